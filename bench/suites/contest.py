"""Contest input, graphs from files, and exported programs at their problems' limits."""

import random
import subprocess
from collections.abc import Iterable
from pathlib import Path

from harness import ROOT, Bench

draw = random.Random(1).randrange


def written(bench: Bench, lines: Iterable[str], name: str = "input.txt") -> Path:
    path = bench.scratch / name
    with path.open("w") as file:
        file.writelines(f"{line}\n" for line in lines)
    return path


def numbers(count: int, least: int, most: int) -> str:
    return " ".join(str(draw(least, most + 1)) for _ in range(count))


def generated(bench: Bench, *parts: str) -> Path:
    """A large input, from the parts that bench/contest_input.cpp describes."""
    path = bench.scratch / "large.txt"
    with path.open("w") as file:
        subprocess.run([bench.compiled(ROOT / "bench/contest_input.cpp", "-O2"), *parts], stdout=file, check=True)
    return path


def run_judges(bench: Bench) -> None:
    for game, head in (("nim", "1 10000000"), ("range-nim", "10000000 1234567 7654321")):
        source = generated(bench, head, "numbers 10000000 1000000000")
        bench.compare(f"judge {game}", f"textbook judge-{game}", source, f"`judge {game}`, 10^7 heaps")
    source = generated(bench, "1000000 5000000 100000", "arcs 5000000 0 %d %d", "numbers 100000 1000000")
    bench.compare("judge graph", "textbook judge-graph", source, "`judge graph`, 5 * 10^6 arcs")
    source = generated(bench, f"numbers 2000000 {10**18}")
    bench.measure("judge wythoff", source, "`judge wythoff`, 10^6 pairs up to 10^18")
    rules = ["param L, R", "H(n) -> H(n-k) for k in L..R", "judge", " repeat until end", "  read L, more, a[3]"]
    window = written(bench, [*rules, "  let R = L + more", "  print wins(sum(H(x) for x in a))"], "window.game")
    source = generated(bench, "numbers 5000000 1000000000")
    bench.measure(f"judge {window}", source, "`judge`, 10^6 tests of 3 heaps, each with its own L and R")
    rules = ["param a, b", "H(n) -> H(n/a) + H(n/b) if n", "H(n) -> H(n/a/b) if n", "judge", " repeat until end"]
    dividing = written(bench, [*rules, "  read a, b, n", "  print wins(H(n))"], "dividing.game")
    source = written(bench, (f"{numbers(2, 2, 1000)} {draw(10**4)}" for _ in range(10**5)))
    bench.measure(f"judge {dividing}", source, "`judge`, 10^5 tests of a game that divides, each with its own divisors")


def run_graphs(bench: Bench) -> None:
    for job, tokens, parts in (
        ("10^7 arcs, acyclic", "1", ["arcs 10000000 0 %d %d"]),
        ("10^7 arcs with cycles, two tokens", "1 2", ["arcs 10000000 1000 %d %d"]),
        ("the same as CSV with named vertices", "v1 v2", ["arcs 10000000 1000 v%d,v%d"]),
        ("the same with long names", "vertex_1 vertex_2", ["arcs 10000000 1000 vertex_%d,vertex_%d"]),
        ("the same as DOT", "v1 v2", ["digraph {", "arcs 10000000 1000 v%d -> v%d;", "}"]),
        ("a path of 10^7 arcs", "1", ["path 10000000"]),
    ):
        bench.measure(f"solve graph:{generated(bench, *parts)} {tokens}", job=f"`solve graph:FILE`, {job}")


def run_exports(bench: Bench) -> None:
    arcs = [f"{high} {draw(1, high)}" for high in (draw(2, 2001) for _ in range(6000))]
    inputs = {
        "nim": ["10", *(f"10000 {numbers(10**4, 1, 10**4)}" for _ in range(10))],
        "split3": ["1000000", numbers(10**6, 1, 10**9)],
        "range-nim": ["200000 1234567 7654321", numbers(2 * 10**5, 1, 10**9)],
        "wythoff": [numbers(2 * 10**5, 0, 10**9)],
        "graph": ["2000 6000 2000", *arcs, numbers(2000, 1, 2000)],
        "set-nim": ["100", numbers(100, 1, 10**4), "100", numbers(100, 1, 10**4)],
        "paper": [f"{width} {height}" for width in range(2, 201) for height in range(2, 201)],
        "fibonacci-nim": ["100000", *(f"1 {numbers(1, 1, 10**18)} {draw(9)}" for _ in range(10**5))],
        "turning-corners": ["100", *(f"1000 {numbers(2000, 1, 10**9)}" for _ in range(100))],
    }
    for game, lines in inputs.items():
        program = bench.compiled(written(bench, [bench.nimber(f"export {game}").output], f"{game}.cpp"), "-O2")
        source = written(bench, lines)
        timing = bench.time([program], source)
        if timing.output != bench.nimber(f"judge {game}", source).output:
            raise RuntimeError(f"the export of {game} disagrees with `judge`")
        bench.row(f"the export of `{game}`, {len(source.read_text().split()):,} numbers", timing)


def run(bench: Bench) -> None:
    run_judges(bench)
    run_graphs(bench)
    run_exports(bench)
