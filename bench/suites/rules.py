"""Rules without a special shape, beside hand-written C++."""

import random
import shlex

from harness import ROOT, Bench

DISJOINT_BITS = "H(n) -> H(n-k) + H(k/2) for k in 1..n if (k*5 & n) % 3 == 1"
HOP = (
    "Row(m) -> Row(m xor 1 << i xor 1 << i-d) for i in 1..24 for d in 1..min(2,i)" " if m >> i & 1 and not m >> i-d & 1"
)
TOKENS = "param arcs; T(v) -> T(w) for (u,w) in arcs if u == v"


COINS = "A(a) -> A(put(a,i,a[i]-d)) for i in 0..len(a)-1 for d in 1..3 if a[i]-d > (a[i-1] if i else 0)"
SORTED = "A(a) -> A(sort(put(put(a,i,a[i]-1),j,a[j]-1))) for i in 1..len(a)-1 for j in 0..i-1 if a[j]"
JUMPS = "R(s) -> R(put(put(s,i,'.'),i-d,'x')) for i in 1..len(s)-1 if s[i] == 'x' for d in 1..min(2,i) if s[i-d] == '.'"
MATCHING = "G(e) -> G([(u,v) for (u,v) in e if u not in [a,b] and v not in [a,b]]) for (a,b) in e"
SPARSE = "P(a,b) -> P(a/d,b) if a and b for d in [2,3,5]; P(a,b) -> P(a,b/d) if a and b for d in [2,3,5]"
DEEP = "H(n,t) -> H(n-1,(t*7+n)%1000003)"
TRANSFER = "P(x,y) -> P(x-2*i,y+i) for i in 1..x/2; P(x,y) -> P(x+i,y-2*i) for i in 1..y/2"
THREE_HEAPS = "T(x,y,z) -> T(x-k*(m&1), y-k*(m>>1&1), z-k*(m>>2)) for m in 1..7 for k in 1..max(x,y,z)"
INTERVALS = "param s; S(l,r) -> S(l,i-1) + S(i+1,r) for i in l+1..r-1 if s[i-1] == s[i+1]"
TWO_KINDS = "A(n) -> B(i) + A(n-1-i) for i in 0..n-1; B(n) -> A(n-k*k) for k in 1..isqrt(n)"
DIVISORS = "H(n) -> H(n-d) for d in divisors(n) if 1 < d < n"
COPRIME = "H(n) -> H(n-k) for k in 1..n if gcd(n,k) == 1"
LOOPY = "loopy; param N; H(n) -> H(m) if n % 11 for m in [n/2, (3*n+1) % N, (n*n+5) % N]"

Comparison = tuple[str, list[str], str]
"""What the job is, nimber's arguments, and those of `rule_games`."""


def coins(count: int, last: int) -> Comparison:
    places = range(last - count + 1, last + 1)
    return f"a list: {count} coins on {last} cells", ["solve", COINS, str(list(places))], f"coins {spaced(places)}"


def sorted_heaps(count: int, size: int) -> Comparison:
    heaps = [size] * count
    return f"a sorted list: {count} heaps of {size}", ["solve", SORTED, str(heaps)], f"sorted {spaced(heaps)}"


def no_repeats(size: int) -> Comparison:
    arguments = ["solve", "examples/games/no-repeats.game", f"{size},[]"]
    return f"a number and a list: no-repeats, {size}", arguments, f"no-repeats {size}"


def jumps(cells: int) -> Comparison:
    row = "." * (cells // 2) + "x" * (cells - cells // 2)
    return f"a string: jumps on {cells} cells", ["solve", JUMPS, f"'{row}'"], f"jumps {row}"


def matching(size: int) -> Comparison:
    edges = [[u, v] for u in range(size) for v in (u + 1, u + 3) if v < size]
    return f"a list of pairs: matching on {size} vertices", ["solve", MATCHING, str(edges)], f"matching {size}"


def sparse(digits: int) -> Comparison:
    size = 10**digits
    return f"two sparse numbers of 10^{digits}", ["solve", SPARSE, f"{size},{size}"], f"sparse {size} {size}"


def deep(moves: int) -> Comparison:
    return f"a game {moves:,} moves deep", ["solve", DEEP, f"{moves},0"], f"deep {moves}"


def intervals(size: int) -> Comparison:
    word = "".join("ab"[i * i // 7 % 2] for i in range(size))
    arguments = ["solve", INTERVALS, "-p", f"s='{word}'", f"0,{size - 1}"]
    return f"intervals of a word of {size:,} letters", arguments, f"intervals {size}"


def table(name: str, game: str, last: int, arity: int = 1, *options: str) -> Comparison:
    arguments = ["table", game, *[f"0..{last}"] * arity, "--summary", *options]
    return f"the table `{name}`, to {last:,}", arguments, f"{name} {last}"


def knight(last: int) -> Comparison:
    return table("knight", "examples/games/knight.game", last, 2, "-p", f"size={last}")


def loopy(size: int) -> Comparison:
    arguments = ["table", LOOPY, "-p", f"N={size}", f"0..{size - 1}", "--outcomes", "--summary"]
    return f"outcomes of {size:,} loopy positions", arguments, f"loopy {size}"


def spaced(numbers: range | list[int]) -> str:
    return " ".join(map(str, numbers))


def untuned_games() -> list[Comparison]:
    return [
        coins(8, 22),
        sorted_heaps(7, 17),
        no_repeats(76),
        jumps(20),
        matching(21),
        sparse(8),
        coins(6, 16),
        deep(2000000),
        intervals(1500),
        knight(4000),
        table("transfer", TRANSFER, 600, 2),
        table("three-heaps", THREE_HEAPS, 120, 3),
        table("two-kinds", TWO_KINDS, 40000),
        table("divisors", DIVISORS, 500000),
        table("coprime", COPRIME, 6000),
        loopy(1000000),
    ]


def run(bench: Bench) -> None:
    bench = Bench(bench.scratch, most_runs=2)
    bench.measure("solve examples/games/bowling.game 30")
    for job, game, last in [
        ("equal-parts", "examples/games/equal-parts.game", 60000),
        ("disjoint-bits", DISJOINT_BITS, 80000),
        ("hop", HOP, 2**24 - 1),
    ]:
        command = f"table {shlex.quote(game)} 0..{last} --summary --json"
        bench.compare(command, f"textbook {job} {last}", job=f"the rules `{job}`, to {last:,}")
    bench.compare("solve examples/games/multiples.game 2147483647 --json", "textbook multiples 31")
    for job, arguments, baseline in untuned_games():
        bench.compare(shlex.join([*arguments, "--json"]), f"rule_games {baseline}", job=job)

    libraries = [str(ROOT / f"build/src/{layer}/libnimber_{layer}.a") for layer in ("search", "rules", "core")]
    flags = ["-O2", f"-I{ROOT / 'include'}", *libraries, "-lgmp", "-lfmt", "-ltbb", "-lnauty"]
    program = bench.compiled(ROOT / "bench/programs/own_states.cpp", *flags)
    for job, words in [("a list of 8 coins", coins(8, 22)[2]), ("Grundy's game, 20,000", "grundy 20000")]:
        ours, theirs = bench.time([program, *words.split()]), bench.baseline(f"rule_games {words}")
        if ours.output != theirs.output:
            raise RuntimeError(f"`own_states {words}` disagrees with its baseline")
        bench.row(f"`StateSolver`, {job}", ours, f"{theirs.seconds / ours.seconds:.1f}x `rule_games`")

    arcs, draw = bench.scratch / "arcs.txt", random.Random(1).randrange
    arcs.write_text(str([[v, v + 1 + draw(9)] for v in range(100000) for _ in range(3)]))
    bench.measure(f"solve '{TOKENS}' -p arcs=@{arcs} 0", job="a token on 300,000 arcs, given as a parameter")
