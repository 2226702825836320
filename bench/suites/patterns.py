"""The time to find a pattern of each kind, and to answer a million huge positions by it."""

import random
import shlex

from harness import Bench

ONE_OR_K = "param k; require k >= 2; H(n) -> H(n-s) for s in [1,k]"
HALF = "H(n) -> H(n-k) for k in 1..n/2"
HALVING = "H(n) -> H(n-1); H(n) -> H(n/2) if n > 0 and n % 2 == 0"
BAND = "P(x,y) -> P(x-2*i,y+i) for i in 1..x/2; P(x,y) -> P(x+i,y-2*i) for i in 1..y/2"
DOUBLING = "H(n,m) -> H(n-k,2*k) for k in 1..min(n,m)"
DIVIDING = "H(n) -> H(n/k) for k in [2,3] if n > 0"
NO_PATTERN = "H(n) -> H(n-k) for k in 1..n if gcd(n,k) == 1"
STAIRS = "A(a) -> A(put(put(a,i,a[i]-k), i-1, a[i-1]+k)) for i in 1..len(a)-1 for k in 1..a[i]"


def run(bench: Bench) -> None:
    bench.measure("pattern kayles")
    bench.measure("pattern range-nim")
    for job, rules, flags in (
        ("take 1 or k", ONE_OR_K, ""),
        ("take at most half", HALF, ""),
        ("divide by 2 or 3", DIVIDING, ""),
        ("none to be found", NO_PATTERN, ""),
        ("a band", BAND, "--outcomes"),
        ("a Zeckendorf automaton", DOUBLING, "--outcomes"),
        ("balls on stairs", STAIRS, ""),
    ):
        bench.measure(f"pattern {shlex.quote(rules)} {flags}", job=f"`pattern`, {job}")

    heaps, draw = bench.scratch / "huge-heaps.txt", random.Random(1).randrange
    heaps.write_text("".join(f"{draw(10**18)}\n" for _ in range(10**6)))
    pairs = bench.scratch / "huge-pairs.txt"
    pairs.write_text("".join(f"{draw(10**18)},{draw(10**18)}\n" for _ in range(10**6)))
    for job, rules, positions in (
        ("a formula", "H(n) -> H(n-2**j) for j in 0..bitlen(n)", heaps),
        ("a formula of digits", HALVING, heaps),
        ("a formula, among 10^18 moves", HALF, heaps),
        ("a band, among 10^18 moves", BAND, pairs),
    ):
        bench.measure(f"solve {shlex.quote(rules)} --batch --guess", positions, f"10^6 positions near 10^18 by {job}")

    bench.measure(f"count {shlex.quote(BAND)} 1..1e18 1..1e18", job="`count`, a band over 10^36 positions")
    for last in ("1e4", "1e5", "1e6"):
        bench.measure(f"count subtract:squares 0..{last} --components 3 --unordered")
