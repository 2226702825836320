"""How closely each command keeps to --time and --memory, on a job that is far too large."""

import os
import resource
import shlex
import subprocess
import time

from harness import NIMBER, Bench, Timing

SECONDS = 1
MEGABYTES = 100
TOLERANCE = 1.2
ADDRESS_SPACE = 4 << 30
SWAPS = "'H(a,b) -> H(b,a-k) for k in 1..a if k & b'"

# `<` names the standard input.
JOBS = [
    "table officers 0..1e9 --summary",
    "table hex:0.3F7 0..1e8 --summary",
    "table kayles 0..9e7 --format csv",
    "table subtract:squares 0..1e9 --summary",
    "solve kayles 1e18 --moves all",
    "solve 'H(n) -> H(n+1)' 1",
    "solve 'H(n) -> H(3*n)' 1",
    "solve 'H(n) -> H(n-1) if is_prime(2**n-1)' 216091",
    "solve 'H(a) -> H(a+[k]) for k in 0..1' [1]",
    "solve \"H(s) -> H(s+c) for c in 'ab'\" \"'a'\"",
    "solve 'loopy; H(n) -> H(n+1); H(n) -> H(n/2)' 5",
    "solve set-nim -p S=@numbers 1e9",
    "solve nim - < numbers",
    "solve nim --batch < numbers",
    "solve kayles 200 100 --length",
    "solve graph:arcs 1",
    "solve hackenbush:arcs 1",
    "solve cram 9x9",
    "solve cram 1000x1000 --options",
    "solve chomp 40x40",
    "solve node-kayles queens:32",
    "solve officers 1000 --misere",
    "solve chomp 500x500 --misere",
    "quotient octal:0.007",
    f"pattern {SWAPS}",
    "check ruler --value 'n & -n' --limit 1e12",
    "count nim 1..1e6 --components 1e6 --unordered --mod 1000000007",
    "judge officers < contest",
    "play cram 9x9 --second",
    "plot officers 0..5e7 -o picture.png",
    "plot wythoff 0..2000 0..2000 -o picture.svg --width 8000 --height 8000",
    "dot graph:arcs",
    "survey 'octal:0.00?' --limit 1e9 --each 100",
    "survey range-nim --grid L=1..1000 --grid R=1..1000",
]


def write_inputs(bench: Bench) -> None:
    subprocess.run(
        "seq 2e7 > numbers; seq 2 20000001 | paste - numbers > arcs", shell=True, cwd=bench.scratch, check=True
    )
    (bench.scratch / "contest").write_text("1 1 10000000000\n")


def cap_the_process() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (ADDRESS_SPACE, ADDRESS_SPACE))
    resource.setrlimit(resource.RLIMIT_CPU, (10 * SECONDS, 10 * SECONDS))


def measure(bench: Bench, job: str) -> None:
    words, _, source = job.partition(" < ")
    command = [str(NIMBER), *shlex.split(words), f"--time={SECONDS}", f"--memory={MEGABYTES}M"]
    peak = bench.scratch / "peak"
    with open(bench.scratch / source if source else os.devnull) as stdin:
        start = time.perf_counter()
        done = subprocess.run(
            ["/usr/bin/time", "--quiet", "--format=%M", f"--output={peak}", *command],
            stdin=stdin,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            cwd=bench.scratch,
            preexec_fn=cap_the_process,
            text=True,
        )
    timing = Timing(time.perf_counter() - start, int(peak.read_text()) / 1024, done.stderr)
    # That no pattern shows in the time allowed is an answer.
    ends_well = done.returncode == 3 or (done.returncode == 0 and job.startswith("pattern"))
    holds = ends_well and timing.seconds <= TOLERANCE * SECONDS and timing.megabytes <= TOLERANCE * MEGABYTES
    limits = [f"out of {name}" for name in ("time", "memory") if f"--{name}" in done.stderr]
    limit = limits[0] if limits else f"exit {done.returncode}"
    bench.row(f"`{job}`", timing, limit if holds else f"**not held**: exit {done.returncode}")


def run(bench: Bench) -> None:
    write_inputs(bench)
    for job in JOBS:
        measure(bench, job)
