"""Tables of the shapes other than two-way splits, and their period proofs."""

import random

from harness import Bench

KNIGHT_RAYS = "W(a,b) -> W(a-k*x,b-k*y) for x,y in [(0,1),(1,0),(1,2),(2,1)] for k in 1..a+b"


def run(bench: Bench) -> None:
    summary = "--summary --json"
    bench.compare(f"table subtract:squares 0..4e6 {summary}", "textbook squares 4000000")
    bench.compare(f"table split3 0..6000 {summary}", "textbook split3 6000")
    bench.compare(f"table paper 2..2500 2..2500 {summary}", "textbook paper 2500")
    bench.compare(f"table wythoff 0..2000 0..2000 {summary}", "textbook wythoff 2000")

    bench.measure(f"table subtract:squares 0..4e6 --threads 1 {summary}")
    bench.measure(f"table subtract:squares 0..1e8 --outcomes {summary}")
    for takes, last in (("triangular", "2e6"), ("primes", "1e6"), ("fibonacci", "1e8")):
        bench.measure(f"table subtract:{takes} 0..{last} {summary}")
    takes = ",".join(map(str, random.Random(1).sample(range(1, 10**5), 500)))
    bench.measure(f"table subtract:{takes} 0..4e6 {summary}", job="500 random takes below 10^5, heaps to 4e6")

    for game, heaps in (
        ("subtract:1..100000,200000", "0..1e6"),
        ("subtract:2,5,7", f"1e18..{10**18 + 10**7}"),
        ("subtract:3..7", "0..1e8"),
        ("lasker", "0..1e8"),
    ):
        bench.measure(f"table {game} {heaps} {summary}")

    bench.measure(f"table wythoff 0..9 0..1e6 {summary}")
    bench.measure(f"table '{KNIGHT_RAYS}' 0..2000 0..2000 {summary}", job="four rays, 2001 by 2001")
    bench.measure(f"table hex:0.F6 0..20000 {summary}")

    sums, draw = bench.scratch / "sums.txt", random.Random(2).randrange
    sums.write_text("".join(f"{side},{side + 3} 1,2\n" for side in range(1500)))
    bench.measure("solve wythoff --batch", sums, "`solve wythoff --batch`, 1,500 sums of rising size")
    sums.write_text("".join(f"{draw(16000)} {draw(16000)}\n" for _ in range(2000)))
    bench.measure("solve grundy --batch", sums, "`solve grundy --batch`, 2,000 pairs of heaps under 16,000")

    bench.measure("pattern subtract:13,24,42,53,66 --outcomes")
    bench.measure("solve allbut:4,9,26,30 1e18")
    bench.measure("solve hex:0.28 1e18")
    bench.measure("solve hex:0.3F 1e18")
