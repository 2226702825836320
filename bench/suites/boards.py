"""Cram, Chomp and Node Kayles, each from a cold start."""

from harness import Bench


def run(bench: Bench) -> None:
    for board, threads in (("3x14", 1), ("5x8", 1), ("5x9", 1), ("5x9", 2), ("6x7", 2), ("2x1001", 1), ("1x100000", 1)):
        bench.measure(f"solve cram {board} --threads {threads}")
    for bar in ("3x64", "3x200", "10x10", "12x12"):
        bench.measure(f"solve chomp {bar}")
    for graph in ("grid:3x19", "grid:7x8", "petersen:27,2", "queens:11", "path:1000"):
        bench.measure(f"solve node-kayles {graph}")
