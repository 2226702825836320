"""Times whole processes, alone or beside a baseline, and prints a Markdown row for each."""

import json
import os
import shlex
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
NIMBER = ROOT / "build/nimber"


@dataclass
class Timing:
    seconds: float
    megabytes: float
    output: str


def in_time_units(seconds: float) -> str:
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


class Bench:
    def __init__(self, scratch: Path, most_runs: int = 5) -> None:
        self.scratch = scratch
        """A folder for generated inputs."""
        self.most_runs = most_runs

    def time(self, command: list[str], stdin: Path | None = None, env: dict[str, str] | None = None) -> Timing:
        """The least wall time of up to `most_runs` runs within two seconds, and the peak memory of the first."""
        output, peak = self.scratch / "output", self.scratch / "peak"
        measured = ["/usr/bin/time", "--format=%M", f"--output={peak}", *command]
        times: list[float] = []
        while len(times) < self.most_runs and sum(times) < 2:
            with open(stdin or os.devnull) as source, output.open("w") as sink:
                start = time.perf_counter()
                words = command if times else measured
                subprocess.run(words, stdin=source, stdout=sink, cwd=ROOT, env=os.environ | (env or {}), check=True)
                times.append(time.perf_counter() - start)
        with output.open(errors="replace") as printed:
            return Timing(min(times), int(peak.read_text()) / 1024, printed.read(1 << 24).strip())

    def nimber(self, arguments: str, stdin: Path | None = None, env: dict[str, str] | None = None) -> Timing:
        return self.time([str(NIMBER), *shlex.split(arguments)], stdin, env)

    def compiled(self, source: Path, *flags: str) -> str:
        """Builds a C++ program once, and returns its path."""
        program = self.scratch / source.stem
        if not program.exists():
            subprocess.run(["g++", "-std=c++23", source, *flags, "-o", program], check=True)
        return str(program)

    def baseline(self, words: str, stdin: Path | None = None) -> Timing:
        """Runs a program of bench/baselines: `textbook paper 2500` or `rare_values 0.6 1048576`."""
        name, *arguments = words.split()
        flags = ["-O3", "-march=native"] if name == "rare_values" else ["-O2"]
        return self.time([self.compiled(ROOT / f"bench/baselines/{name}.cpp", *flags), *arguments], stdin)

    def row(self, job: str, timing: Timing, beside: str = "") -> None:
        job = job.replace("|", r"\|")
        print(f"| {job} | {in_time_units(timing.seconds)} | {timing.megabytes:.0f} MB | {beside} |", flush=True)

    def measure(self, arguments: str, stdin: Path | None = None, job: str = "") -> Timing:
        timing = self.nimber(arguments, stdin)
        self.row(job or f"`{arguments}`", timing)
        return timing

    def compare(self, arguments: str, baseline: str, stdin: Path | None = None, job: str = "") -> None:
        """Times both, and fails unless the baseline prints nimber's sum, value or verdicts."""
        ours, theirs = self.nimber(arguments, stdin), self.baseline(baseline, stdin)
        fields = json.loads(ours.output) if "--json" in arguments else {"value": ours.output}
        if str(fields.get("sum", fields.get("value"))) != theirs.output:
            raise RuntimeError(f"`{arguments}` disagrees with `{baseline}`")
        beside = f"{theirs.seconds / ours.seconds:.1f}x `{baseline.split()[0]}` ({in_time_units(theirs.seconds)})"
        self.row(job or f"`{arguments}`", ours, beside)
