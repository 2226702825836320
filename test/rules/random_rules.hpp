/// Random rule text, for tests that hold two ways of evaluating it to the same answers.
#pragma once

#include <fmt/format.h>

#include <map>
#include <random>
#include <string>
#include <vector>

namespace nimber::test {

class RandomRules {
 public:
  explicit RandomRules(unsigned seed) : random_(seed) {}

  int below(int limit) { return static_cast<int>(random_() % static_cast<unsigned>(limit)); }

  /// An integer expression over `names` that cannot fail, but may pass 64 bits on its way.
  std::string number(const std::vector<std::string>& names, int depth) {
    if (depth == 0) return below(3) == 0 ? std::to_string(below(12) - 2) : one_of(names);
    static const std::vector<std::string> kForms{"(@ + @)",
                                                 "(@ - @)",
                                                 "(@ * @)",
                                                 "(@ / (abs(@) + 1))",
                                                 "(@ % (abs(@) + 1))",
                                                 "(@ / 3)",
                                                 "(@ % 4)",
                                                 "(@ / -2)",
                                                 "(@ & @)",
                                                 "(@ | @)",
                                                 "(@ xor @)",
                                                 "(@ >> (@ & 3))",
                                                 "(@ << (@ & 3))",
                                                 "(-@)",
                                                 "(~@)",
                                                 "min(@, @)",
                                                 "max(@, @)",
                                                 "gcd(@, @)",
                                                 "isqrt(abs(@))",
                                                 "bitlen(@)",
                                                 "popcount(@)",
                                                 "is_prime(@)",
                                                 "(@ < @)",
                                                 "(@ <= @ != @)",
                                                 "(not @)",
                                                 "(@ and @)",
                                                 "(@ or @)",
                                                 "(@ if @ else @)",
                                                 "((@) ** 2)",
                                                 "(2 ** (@ & 7))",
                                                 "[3,1,4,1,5][@ % 5]",
                                                 "(@ in [1,2,7])",
                                                 "(@ in 2..9)",
                                                 "((@, @) == (@, 1))",
                                                 "len(divisors(@ % 50))",
                                                 "sum(z * @ for z in 1..@ % 4)",
                                                 "any(z == @ for z in [@, 3])",
                                                 "all(z < @ for z in 0..2)",
                                                 "((@ * 2**61) % 7)",
                                                 "('abca'[@ & 3] == 'a')"};
    return filled(one_of(kForms), [&] { return number(names, below(depth)); });
  }

  /// An expression over an integer `n`, a list of integers `a`, a string `s` and a list of pairs `e`. It may
  /// fail. `type` is # for an integer, or else the letter that names the variable of that type, in upper
  /// case.
  std::string of_sequences(char type, int depth) {
    static const std::map<char, Names> kLeaves{{'#', {"n", "0", "1", "2", "-2", "200"}},
                                               {'A', {"a", "a", "[]", "[3,1,2]"}},
                                               {'S', {"s", "s", "''", "'b'", "'ab'"}},
                                               {'E', {"e", "e", "[(1,2),(0,5)]"}}};
    static const std::map<char, Names> kForms{
        {'#',
         {"len(A)",
          "len(S)",
          "len(E)",
          "sum(A)",
          "nim_sum(A)",
          "gcd(A)",
          "(A + [4])[#%2]",
          "(A + [#])[-1]",
          "max(A)",
          "min(x + # for x in A + [1])",
          "any(A)",
          "all(A)",
          "(# in A)",
          "(S in S)",
          "((#,#) in E)",
          "(A == A)",
          "(A < A)",
          "(S <= S)",
          "(S != S)",
          "(E > E)",
          "(E == E)",
          "(not S)",
          "(# - #)",
          "sum(u*v for (u,v) in E)",
          "all(x <= y for (x,y) in zip(A, A))",
          "len(unique(S))",
          "any(c == 'a' for c in S)",
          "((S + 'b')[0] < (S + 'a')[-1])",
          "(E + [(1,1)])[0][1]"}},
        {'A',
         {"(A + A)",
          "(A * (# % 3))",
          "A[#:]",
          "A[:#]",
          "A[#:#]",
          "A[::-1]",
          "A[::2]",
          "sort(A)",
          "unique(A)",
          "put(A + [0], 0, #)",
          "put(put(a + [0,0], 1, #), -1, #)",
          "put(A, #, 7)",
          "[#, #]",
          "(1..# % 4)",
          "[x - # for x in A if x > #]",
          "(A if # else A)",
          "(A or A)",
          "(A and A)",
          "[v for (u,v) in E]",
          "divisors(abs(#))",
          "factors(abs(#))",
          "(E + [(1,1)])[0]"}},
        {'S',
         {"(S + S)", "((# % 3) * S)", "S[#:]", "S[:#]", "S[::-1]", "S[1::2]", "put(S + 'a', 0, 'c')",
          "put('abc', 1, S)", "(S if # else S)", "(S or S)", "'abc'[# % 3]", "sort(S + 'c')[0]",
          "['x','yz'][# & 1]"}},
        {'E',
         {"(E + E)", "E[#:]", "E[::-1]", "sort(E)", "unique(E)", "zip(A, A)", "product(A, [0,1])",
          "[(u,v) for (u,v) in E if u != #]", "[(v,u) for (u,v) in E]", "[p for p in E if p[0] < #]",
          "put(E + [(0,0)], 0, (#,#))", "(E if # else [])", "([] + E)"}}};
    if (depth == 0) return one_of(kLeaves.at(type));
    std::string text;
    for (const char letter : one_of(kForms.at(type)))
      text += kForms.contains(letter) ? of_sequences(letter, below(depth)) : std::string(1, letter);
    return text;
  }

  /// A game of one kind with `arity` arguments, 1 or 2. Each move lowers the first, so play ends.
  std::string game(int arity) {
    std::string text;
    const std::string head = arity == 1 ? "H(n)" : "H(n,m)";
    const std::vector<std::string> names = arity == 1 ? Names{"n"} : Names{"n", "m"};
    for (int rules = 1 + below(2); rules > 0; --rules) text += head + " -> " + move(names) + "\n";
    if (below(4) == 0) text += fmt::format("{} -> win if {} % 11 == 3\n", head, number(names, 2));
    if (below(4) == 0) text += fmt::format("stop {} if {} % 13 == 5\n", head, number(names, 2));
    return text;
  }

 private:
  using Names = std::vector<std::string>;

  const std::string& one_of(const Names& choices) { return choices[random_() % choices.size()]; }

  template <class Fill>
  static std::string filled(const std::string& form, const Fill& fill) {
    std::string text;
    for (const char letter : form) text += letter == '@' ? fill() : std::string(1, letter);
    return text;
  }

  std::string move(Names names) {
    static const Names kLoops{
        "for k in 1..n",
        "for k in 1..n",
        "for k in 1..n if 2*k < n + 3",
        "for k in [1,2,5] if k <= n",
        "for j in 1..3 for k in j..n-j",
        "for j in 0..5 for k in 1..n if k*(j>>1&1) - (2*k+1)*(j&1)*j < n - 5 and 3 + k*(j-2) <= n",
        "for k in divisors(n)",
        "for k in 1..min(n, 4)",
        "for (k,j) in [(1,0),(3,1)] if k <= n",
        "for j in 1..isqrt(n) let k = j*j"};
    static const Names kSums{"H(n-k#)",
                             "H(n-k-2#)",
                             "H(n-k#) + H(k/2#)",
                             "H(@ % n#)",
                             "(@ & 3) * H(n-k#) + H(@ % k#)",
                             "(n % (k+1)) * H(n/(k+1)#) + (k & 1) * H((n-1)/k#)",
                             "sum(H(n-k+i#) for i in 0..min(k-1,2))",
                             "0"};
    const std::string second = names.size() == 1 ? "" : below(2) == 0 ? ", m" : ", (m + k) % 5";
    names.emplace_back("k");
    std::string text;
    for (const char letter : one_of(kSums)) text += letter == '#' ? second : std::string(1, letter);
    text += " " + one_of(kLoops) + (below(3) == 0 ? "" : below(2) == 0 ? " if @" : " if @ % 3 == 1");
    return filled(text, [&] { return number(names, 1 + below(3)); });
  }

  std::mt19937 random_;
};

}  // namespace nimber::test
