"""Recognising shapes, proofs by induction, and making test files."""

from harness import Bench


def run(bench: Bench) -> None:
    bench.measure("solve 'R(n) -> R(i) + R(n-k-i) for k in 1..2 for i in 0..n-k' 1e18")
    bench.measure("check range-nim --value 'n % (L+R) / L'")
    bench.measure("check lasker --value 'n+1 if n % 4 == 3 else n-1 if n % 4 == 0 and n > 0 else n'")
    for limit in ("1e5", "1e6", "1e7"):
        bench.measure(f"check ruler --value 'n & -n' --limit {limit}")
    bench.measure("check wythoff --losing 'min(a,b) == (abs(a-b) + isqrt(5*(a-b)**2)) / 2' --limit 1000")
    bench.measure(
        f"check nim --tests {bench.scratch / 'tests'} --largest 1e9 --longest 1e4",
        job="`check nim --tests`, up to 10^4 heaps of 10^9",
    )
