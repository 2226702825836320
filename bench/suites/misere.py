"""Misère quotients and misère play."""

from harness import Bench


def run(bench: Bench) -> None:
    bench.measure("quotient octal:0.07 --max-heap 33")
    bench.measure("quotient kayles")
    bench.measure("quotient octal:0.4107")
    bench.measure("solve kayles 1e18 5 --misere")
    bench.measure("solve dawson-kayles 100 --misere")
    bench.measure("table grundy 0..80 --misere")
    bench.measure("table kayles 0..1e7 --misere --outcomes --summary")
    bench.measure("table subtract:1,3,4 0..1e7 --misere --summary")
    bench.measure("table wythoff 0..500 0..500 --misere --summary")
    bench.measure("solve cram 4x6 --misere")
