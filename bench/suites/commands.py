"""Start-up, batches, output formats and counts."""

import random
from pathlib import Path

from harness import Bench, in_time_units


def beside_printing(bench: Bench, arguments: str, words: str, job: str, stdin: Path | None = None) -> None:
    """Fails unless each line starts alike. The rest may differ, as a position may have several winning moves."""
    ours, theirs = bench.nimber(arguments, stdin), bench.baseline(f"printing {words}", stdin)
    starts = [[line.split()[:2] for line in each.output.splitlines()[:100_000]] for each in (ours, theirs)]
    if starts[0] != starts[1]:
        raise RuntimeError(f"`{arguments}` disagrees with `printing {words}`")
    bench.row(job, ours, f"{theirs.seconds / ours.seconds:.1f}x `printing` ({in_time_units(theirs.seconds)})")


def time_batches(bench: Bench) -> None:
    heaps, draw = bench.scratch / "heaps.txt", random.Random(1).randrange
    for game, digits in (("nim", 18), ("kayles", 18), ("kayles", 3)):
        heaps.write_text("".join(f"{draw(10**digits)}\n" for _ in range(10**6)))
        sizes = f"10^6 heaps below 10^{digits}"
        beside_printing(bench, f"solve {game} --batch", game, f"`solve {game} --batch`, {sizes}", heaps)
        bench.measure(f"solve {game} --batch --json", heaps, "the same with `--json`")
    bench.measure("solve kayles -", heaps, "`solve kayles -`, the same heaps as one position")
    heaps.write_text("".join(f"{draw(10**100)}\n" for _ in range(10**5)))
    bench.measure("solve kayles --batch", heaps, "`solve kayles --batch`, 10^5 heaps below 10^100")


def time_formats(bench: Bench) -> None:
    for last in (10**6, 10**7):
        arguments = f"table kayles 0..{last} --format csv"
        beside_printing(bench, arguments, f"csv {last}", f"`{arguments}`")
    for name in ("text", "json", "bfile", "npy"):
        bench.measure(f"table kayles 0..1e7 --format {name}")


def run(bench: Bench) -> None:
    bench.measure("solve nim 3 4 5")
    bench.measure("solve kayles 1e18")
    bench.measure("solve split3 1e1000 7")

    time_batches(bench)
    time_formats(bench)
    for heap in ("1e6", "1e7"):
        bench.measure(f"solve kayles {heap} --moves all")

    bench.measure("count dawson-kayles 1..1e6")
    bench.measure("count subtract:squares 0..1e5 --components 3 --unordered")
    bench.measure("count 'H(n) -> H(n-d) for d in divisors(n) if d < n' 1..123456787654321 --components 3 --guess")
    bench.measure("count subtract:2,3,5,7 0..10000018 --components 200 --mod 1e9")
