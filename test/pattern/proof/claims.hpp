/// True formulas that the induction must prove.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "pattern/proof/induction.hpp"
#include "rules/bind.hpp"
#include "rules/parse.hpp"

namespace nimber::pattern {

struct WrittenClaim {
  std::string_view rules;
  std::string_view formula;
  bool outcomes = false;
  std::string_view domain;
};

inline constexpr std::string_view kRangeNim = "param L, R; require 1 <= L <= R; H(n) -> H(n-k) for k in L..R";

inline constexpr auto kTrueClaims = std::to_array<WrittenClaim>({
    {"H(n) -> H(m) for m in 0..n-1", "n"},
    {"H(n) -> H(n-k) for k in 3..7", "n % 10 / 3"},
    {"H(n) -> H(n-k) for k in 123456789..987654321", "n % 1111111110 / 123456789"},
    {kRangeNim, "n % (L+R) / L"},
    {kRangeNim, "n % (L+R) < L", true},
    {"param m; H(n) -> H(n-k) for k in 1..m", "n % (m+1)"},
    {"H(n) -> H(n-s) for s in [1,3,4]", "[0,1,0,1,2,3,2][n % 7]"},
    {"H(n) -> H(n-k) for k in 1..2; H(n) -> H(0) if n == 3*10**15",
     "n % 3 if n < 3*10**15 else [3,0,1][n - 3*10**15] if n < 3*10**15+3 else (n+2) % 3"},
    {"param k; require k >= 2; H(n) -> H(n-s) for s in [1,k]",
     "n % 2 if k % 2 else 2 if n % (k+1) == k else n % (k+1) % 2"},
    {"P(x,y) -> P(x-2*i,y+i) for i in 1..x/2; P(x,y) -> P(x+i,y-2*i) for i in 1..y/2", "abs(x-y) <= 1", true},
    {"P(x,y) -> P(x-3*i,y+i) for i in 1..x/3; P(x,y) -> P(x+i,y-3*i) for i in 1..y/3",
     "abs(x-y) <= 1 or abs(x-y) == 2 and x % 2 == 0", true},
    {"P(x,y) -> P(x-k,y) for k in 1..x; P(x,y) -> P(x,y-k) for k in 1..y", "x == y", true},
    {"K(x,y) -> K(x-a,y-b) for (a,b) in [(1,0),(0,1),(1,1)]", "x % 2 == 0 and y % 2 == 0", true},
    {"P(a,b) -> P(i,n-i) for n in [a,b] for i in 1..n-1", "(a % 2 or a == 0) and (b % 2 or b == 0)", true},
    {"C(x,y) -> C(x+a,y+b) for (a,b) in [(-2,1),(-2,-1),(1,-2),(-1,-2)]", "(x | y) / 2 % 2 == 0", true},
    {"H(n) -> H(n-k) for k in 1..2", "n * (n * n % 3) % 3"},
    {"P(x,y) -> P(x-1,y+5); P(x,y) -> P(x,y-1)", "y % 2"},
    {"param N; C(n) -> C(n+k) for k in 1..3 if n+k <= N", "max(N-n,0) % 4"},
    {"misere; H(n) -> H(m) for m in 0..n-1", "n == 1", true},
    {"misere; H(n) -> H(n-k) for k in 1..3", "[1,0,2,3][n % 4]"},
    {"H(n) -> win if n == 2; H(n) -> H(n-k) for k in 1..2; stop H(n) if n == 7",
     "n < 7 and n % 3 == 0 and n != 3 and n != 6 or n == 3 or n == 6 or n >= 7 and n % 3 == 1", true},
    {"H(n) -> H(i) + H(n-i) for i in 1..n-1", "n > 0 and n % 2 == 0"},
    {"H(n) -> H(m) for m in 0..n-1; H(n) -> H(i) + H(n-i) for i in 1..n-1",
     "n+1 if n % 4 == 3 else n-1 if n % 4 == 0 and n > 0 else n"},
    {"H(n) -> H(m) for m in 0..n-1; H(n) -> H(i) + H(j) + H(n-i-j) for i in 1..n for j in 1..n-i-1",
     "n+1 if n % 8 == 7 else n-1 if n % 8 == 0 and n > 0 else n"},
    {"S(n,l,r) -> S(i,l,c) + S(n-1-i,c,r) for i in 0..n-1 for c in 0..1 if (i > 0 or c != l) and (i < n-1 or "
     "c != r)",
     "n % 2 if l == 2 and r == 2 else n if l == 2 or r == 2 else n > 0 and l == r", false,
     "l <= 2 and r <= 2 and (n > 0 or l != r or l == 2)"},
    {"param k; require k % 2 == 0; H(n) -> H(n-1); H(n) -> k * H(n/2) if n > 0 and n % 2 == 0",
     "n if n <= 2 else 1 - n % 2"},
    {"H(n) -> H(n-1); H(n) -> 3 * H(n/2) if n > 0 and n % 2 == 0",
     "[0,1,0,1][n] if n < 4 else 0 if n % 2 else 1 + (bitlen(n & -n) + (n == 3 * (n & -n))) % 2"},
    {"H(n) -> H(n-2**k) for k in 0..bitlen(n)", "n % 3"},
    {"H(n) -> H(n-q) for q in 1..n if len(unique(factors(q))) <= 1", "n % 6"},
    {"H(n) -> H(n-p) for p in 1..n if p == 1 or is_prime(p)", "n % 4"},
    {"H(n) -> H(n-d) for d in divisors(n) if d < n", "n % 2 or n == 0", true},
    {"H(n) -> H(n-k) for k in 1..n if gcd(n,k) == 1", "n % 2 == 0", true},
});

struct ParsedClaim {
  rules::Program program;
  Hypothesis hypothesis;

  explicit ParsedClaim(const WrittenClaim& claim)
      : program(rules::bind(rules::parse_program(std::string(claim.rules)), {})) {
    rules::Scope scope{.program = &program};
    for (const rules::Argument& argument : program.kinds[0].arguments)
      scope.variables.push_back(argument.name);
    const auto parse = [&](std::string_view text) {
      return rules::parse_expression(rules::make_source(std::string(text), "claim"), scope);
    };
    hypothesis = {.formula = parse(claim.formula), .outcomes = claim.outcomes};
    if (!claim.domain.empty()) hypothesis.domain = parse(claim.domain);
  }

  Proof prove(double seconds = 60) const {
    Budget budget;
    return prove_by_induction(program, hypothesis, budget, seconds);
  }
};

}  // namespace nimber::pattern
