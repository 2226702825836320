#include <gmock/gmock.h>

#include "nimber/types/errors.hpp"
#include "rules/bind.hpp"
#include "rules/moves.hpp"
#include "rules/optimise.hpp"
#include "rules/parse.hpp"
#include "rules/random_rules.hpp"

namespace nimber::rules {
namespace {

Program bound(const std::string& text, const Parameters& values = {}) {
  return rules::bind(parse_program(text), values);
}

/// Each move as its terms, such as "2*H(1)+H(0)", with a space after it.
std::string moves_of(const Program& program, const Component& component) {
  Budget budget({.seconds = 20});
  const Budget::Question question(budget);
  MoveLister lister(program, budget);
  std::string text = lister.wins_at_once(component) ? "win " : "";
  lister.for_each_move(component, [&](const std::vector<Term>& terms) {
    for (const Term& term : terms)
      text += (&term == terms.data() ? "" : "+") + (term.copies == 1 ? "" : term.copies.to_string() + "*") +
              with_kind(program, term.component);
    text += terms.empty() ? "0 " : " ";
    return true;
  });
  return text;
}

std::string moves_of(const std::string& text, int heap) {
  return moves_of(bound(text), Component::heap(heap));
}

std::string refusal_of(const std::string& text) {
  try {
    moves_of(text, 3);
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

std::string repeat(const std::string& text, int times) {
  std::string result;
  while (times-- > 0) result += text;
  return result;
}

TEST(Program, ListsTheMovesThatItsRulesSay) {
  EXPECT_EQ(moves_of("H(n) -> H(n-k) for k in 1..5", 2), "H(1) H(0) ");
  EXPECT_EQ(moves_of("H(n) -> 0; H(n) -> win if n > 1; H(n) -> G(n,'a'); stop G(a,b)", 2), "win 0 G(2,'a') ");
  EXPECT_EQ(moves_of("H(n) -> 0; H(n) -> win; stop H(n) if n == 2", 2), "");
  EXPECT_EQ(moves_of("H(n) -> 0 * H(1/0) + n * (H(0) + H(1) * 3)", 2), "2*H(0)+6*H(1) ");
  EXPECT_EQ(moves_of("H(n) -> sum(H(i) for i in 0..k-1 if i != 1) for k in 0..n", 3),
            "0 H(0) H(0) H(0)+H(2) ");
  EXPECT_EQ(moves_of("H(n) -> (H(0) if k > 1 else 0) for k in 1..2", 3), "0 H(0) ");
  EXPECT_EQ(moves_of("H(5) -> H(0); H(n) -> H(n-1)", 5), "H(0) H(4) ");
  EXPECT_EQ(moves_of("H(n) -> H(n) let n = n - 1 let (n,m) = (n / 2, 0)", 9), "H(4) ");
}

TEST(Program, ReadsAFileHoweverItIsSaved) {
  for (const char* text :
       {"\xEF\xBB\xBF# A game.\r\n\r\nH(n) -> H(n-s)\r\n\tfor s in [1,3]  \r\n",
        "# A game.\rH(n) -> H(n-s)\r for s in [1,3]",
        "\n  # A game.\n  param S = [1,\n3]\n  H(n) -> H(n-s)\n# aside\n     for s in S\n  require S;\n"}) {
    EXPECT_EQ(moves_of(text, 5), "H(4) H(2) ") << text;
    EXPECT_EQ(parse_program(text).description, "A game.");
  }
}

TEST(Program, KeepsTheLinesOfTheJudgeSection) {
  const Program program = parse_program("judge # here\r\n  read n  # size\r\n\r\n    print '#'\r\nH(n) -> 0");
  ASSERT_EQ(program.judge_lines.size(), 2U);
  EXPECT_EQ(program.judge_lines[0].text(), "  read n");
  EXPECT_EQ(program.judge_lines[1].text(), "    print '#'");
  EXPECT_EQ(program.kinds.size(), 1U);
}

TEST(Program, BindsParametersInSteps) {
  const Program open = bound("param L, R = 2 * L; require 1 <= L <= R; H(n) -> H(n-k) for k in L..R");
  EXPECT_EQ(unset_parameters(open).size(), 2U);
  EXPECT_EQ(moves_of(rules::bind(open, {{"L", 2}}), Component::heap(9)), "H(7) H(6) H(5) ");
  EXPECT_THROW(rules::bind(open, {{"L", 2}, {"R", 1}}), InputError);
  EXPECT_THROW(rules::bind(open, {{"Q", 2}}), InputError);
}

TEST(Program, AnErrorShowsItsPlaceAndMend) {
  EXPECT_EQ(
      refusal_of("# é\nH(size) -> H(sise-1)"),
      "rules:2:14: unknown name `sise`\n  H(size) -> H(sise-1)\n               ^~~~\n  did you mean 'size'?");
}

TEST(Program, RefusesWhatItCannotMean) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "no rule"},
      {"H(n) -> H(n-2^k)", "`**` for a power, or `xor`"},
      {"H(n) -> H(n-1\nH(n) -> 0", "never closed"},
      {"H(n) -> H(n-1) if n = 1", "`==`"},
      {"H(n) -> H(n-2k)", "2*k"},
      {"H(n) -> H(n-k) for k in 1..n if k in [1..3]", "write `k in 1..3`"},
      {"H(n) -> H(n-1), H(n-2)", "another move is another rule"},
      {"H(n) -> H(n,1)", "takes 1 argument"},
      {"H(n) -> G(n)", "no rule gives"},
      {"H(n) -> n-1", "not a component"},
      {"H(n) -> H(H(n))", "a value is needed"},
      {"H(n) -> H(n-k)\nfor k in 1..2", "indent"},
      {"H(n) -> H(k) for k in n+1", "range"},
      {"H(n) -> H(k) for k in range(n)", "first..last"},
      {"H(n) -> H(0) if n else H(1)", "parentheses"},
      {"H(n,n) -> 0", "two arguments"},
      {"H(n+1) -> H(n)", "a name or a constant"},
      {"misère\nH(n) -> 0", "ASCII"},
      {"lopy\nH(n) -> 0", "loopy"},
      {"H(n) -> 0; stop G(n)", "no rule mentions"},
      {"param a, a; H(n) -> 0", "twice"},
      {"param Top; H(n) -> H(Top)", "-p Top="},
      {"H(n) -> H(abs(1,2))", "abs(n)"},
      {"H(n) -> H(n-4) + H(0)", "half-open"},
      {"H(n) -> 2 * H(n-4)", "negative"},
      {"H(n) -> (n-4) * H(0)", "copies"},
      {"H(n) -> H(1 / (n-3))", "among the moves of H(3)"},
      {"judge\nH(n) -> 0", "no lines"},
      {"H(n) -> H" + repeat("(", 100'000), "nest"},
      {"H(n) -> H(" + repeat("-", 100'000) + "n)", "operators"},
      {"H(n) -> H(n" + repeat("-1", 100'000) + ")", "operators"},
      {"H(n) -> 0" + repeat(" if n", 100'000), "operators"},
      {"H(n) -> 0 if " + repeat("0 < (", 40) + "n" + repeat(") < 9", 40), "in all"},
      {"H(n) -> (H(0)" + repeat(" + H(0)", 200) + ") * len([n" + repeat(",n", 9000) + "])", "each term"},
      {"H(n" + repeat(",_", 100'000) + ") -> 0", "256 arguments"},
      {"H(n) -> 0 if 'a\\\n'", "never closed"},
      {std::string(kMaxSourceBytes + 1, '#'), "MB"}};
  for (const auto& [text, cause] : cases)
    EXPECT_THAT(refusal_of(text), testing::HasSubstr(cause)) << text.substr(0, 80);
}

std::string optimised_moves(const Program& program, const Component& component) {
  Budget budget;
  return moves_of(optimise(program, budget), component);
}

TEST(Optimise, SkipsTheEmptyPartOfAHugeRange) {
  const Component heap = Component::heap(2);
  EXPECT_EQ(optimised_moves(bound("H(n) -> H(n-k) for k in 1..10**18"), heap), "H(1) H(0) ");
  EXPECT_EQ(optimised_moves(bound("H(n) -> H(j) for j in n-10**18..n-1"), heap), "H(0) H(1) ");
  EXPECT_EQ(optimised_moves(bound("H(n) -> H(i) + H(n-y-i) for y in 2..10**18 for i in 0..n-y"), heap),
            "H(0)+H(0) ");
  EXPECT_EQ(optimised_moves(bound("H(n) -> 2 * H(k) for k in 0..10**18 if 3*k < n + 2"), heap),
            "2*H(0) 2*H(1) ");
}

TEST(Optimise, IndexesKeepTheMovesAndTheirOrder) {
  for (const char* rule :
       {"H(w) for (u,w) in arcs if u == n", "H(w) for (u,w) in arcs if w > 3 and n + 1 == u",
        "H(k) for k in 0..9 if (n,k) in arcs", "H(w) for (u,w) in arcs if u and 12 / u == n",
        "H(sum(w for (u,w) in arcs if (u % 3, 0) == (n, 0)))"}) {
    const Program program =
        bound(std::string("param arcs = [(i*i % 7, i % 9) for i in 0..40]; H(n) -> ") + rule);
    for (int heap = 0; heap < 8; ++heap)
      EXPECT_EQ(optimised_moves(program, Component::heap(heap)), moves_of(program, Component::heap(heap)))
          << rule;
  }
}

TEST(Optimise, KeepsTheMovesOfRandomRules) {
  test::RandomRules random(2);
  for (int trial = 0; trial < 300; ++trial) {
    const std::string text =
        random.game(1) + fmt::format("H(n) -> H({}*k + n - {}) for k in -9..9 if {}*k - n {} {}",
                                     random.below(7) - 3, random.below(20), random.below(7) - 3,
                                     trial % 2 == 0 ? "<" : ">=", random.below(9) - 12);
    const Component heap = Component::heap(random.below(25));
    EXPECT_EQ(optimised_moves(bound(text), heap), moves_of(parse_program(text), heap)) << text;
  }
}

}  // namespace
}  // namespace nimber::rules
