"""The nimber field and the classical theorems."""

import random
from typing import Callable

from harness import ROOT, Bench


def run(bench: Bench) -> None:
    libraries = [str(ROOT / "build/src/core/libnimber_core.a"), "-lgmp", "-lfmt", "-ltbb"]
    program = bench.compiled(ROOT / "bench/programs/nim_product.cpp", "-O2", f"-I{ROOT / 'include'}", *libraries)
    for way, command in (("in bulk", [program]), ("one by one", [program, "singly"])):
        timing = bench.time(command)
        bench.row(f"10^8 nim products of 64 bits, {way}", timing, f"{timing.seconds * 10:.1f} ns each")

    pairs, draw = bench.scratch / "pairs.txt", random.Random(1).randrange
    pairs.write_text("".join(f"{draw(2**64)} {draw(2**64)}\n" for _ in range(10**6)))
    bench.measure("calc mul", pairs, "`calc mul`, 10^6 lines")
    bench.measure("calc mul 3^600000 5^400000")

    graph = bench.scratch / "bush.txt"
    shapes: dict[str, Callable[[int], tuple[int, int]]] = {
        "a random tree": lambda edge: (draw(edge + 1), edge + 1),
        "a random graph": lambda edge: (draw(500_000) if edge else 0, draw(500_000)),
        "a ring": lambda edge: (edge, (edge + 1) % 999_999),
    }
    for shape, ends in shapes.items():
        graph.write_text("".join("{} {}\n".format(*ends(edge)) for edge in range(999_999)))
        bench.measure(f"solve hackenbush:{graph} 0", job=f"`solve hackenbush`, {shape} of 10^6 edges")

    bench.measure("solve turning-corners 1e18,1e17 1e16,1e19")
    pairs.write_text("".join(f"{draw(10**18)} {draw(10**18)}\n" for _ in range(20_000)))
    bench.measure("solve turnips --batch", pairs, "`solve turnips --batch`, 20,000 pairs of heads under 10^18")
    for game in ("ruler 1..1e7", "turnips 1..1e7", "euclid 1..3000 1..3000"):
        bench.measure(f"table {game} --summary")
    bench.measure("table rugs 1..3000 1..3000 --summary")
