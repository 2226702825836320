"""Recognising shapes, proofs by induction, and making test files."""

from harness import Bench


def run(bench: Bench) -> None:
    bench.measure("solve 'R(n) -> R(i) + R(n-k-i) for k in 1..2 for i in 0..n-k' 1e18")
    bench.measure("check range-nim --value 'n % (L+R) / L'")
    bench.measure("check lasker --value 'n+1 if n % 4 == 3 else n-1 if n % 4 == 0 and n > 0 else n'")
    for limit in ("1e5", "1e6", "1e7"):
        bench.measure(f"check ruler --value 'n & -n' --limit {limit}")
    bench.measure(
        "check 'P(x,y) -> P(x-3*i,y+i) for i in 1..x/3; P(x,y) -> P(x+i,y-3*i) for i in 1..y/3'"
        " --losing 'abs(x-y) + x % 2 <= 2'",
        job="`check`, a band with a parity",
    )
    for cases in (20, 200, 2000):
        bench.measure(f"check 'H(n) -> H(n) if 0' --program 'read t; yes Second | head -$t' --cases {cases}")
    bench.measure(
        f"check nim --tests {bench.scratch / 'tests'} --largest 1e9 --longest 1e4",
        job="`check nim --tests`, up to 10^4 heaps of 10^9",
    )
