#include "search/memo/accelerator.hpp"

#include <gtest/gtest.h>

#include "nimber/types/errors.hpp"
#include "rules/bind.hpp"
#include "rules/literal_reader.hpp"
#include "rules/moves.hpp"
#include "rules/optimise.hpp"
#include "rules/parse.hpp"
#include "rules/random_rules.hpp"

namespace nimber::search {
namespace {

/// The keys of the terms of a component's moves, by native code and by the interpreter. None where that
/// fails.
struct BothListers {
  using Keys = std::optional<std::vector<Key>>;

  BothListers(const std::string& text, const Component& sample)
      : written(rules::bind(rules::parse_program(text), {})), keys(program, sample, budget) {}

  Keys native(const Component& component) {
    std::vector<Word> words(1000);
    rules::NativeCall call{.top = words.data(), .limit = words.data() + words.size()};
    if (accelerator.list_moves(keys.key_of(component), call) != rules::NativeResult::kDone)
      return std::nullopt;
    words.resize(static_cast<std::size_t>(call.top - words.data()));
    for (Word& word : words) word >>= rules::kWordFlagBits;
    return words;
  }

  Keys interpreted(const Component& component) try {
    std::vector<Key> found;
    rules::MoveLister(written, budget).for_each_move(component, [&](const Position& terms) {
      for (const Term& term : terms) found.push_back(keys.key_of(term.component));
      return true;
    });
    return found;
  } catch (const InputError&) {
    return std::nullopt;
  }

  Budget budget;
  rules::Program written;
  rules::Program program = rules::optimise(written, budget);
  StateKeys keys;
  CellStore store{keys, budget};
  Accelerator accelerator{program, keys, store, Native::kAlways, budget};
};

Component component_from(std::string_view text) { return {0, rules::read_literals(text)}; }

class NativeLister : public testing::Test {
  void SetUp() override {
    if (!rules::has_native_compiler()) GTEST_SKIP() << "LLVM is not installed";
  }
};

TEST_F(NativeLister, AgreesWithTheInterpreterOnRandomSequences) {
  const std::vector<Component> components{component_from("1, [2,0,5], 'abc', [[1,2],[0,1]]"),
                                          component_from("0, [], '', []"),
                                          component_from("2, [7], 'b', [[3,3]]"),
                                          component_from("3, [1,1,-4,300,2], 'abab', [[2,1],[1,2],[2,1]]")};
  test::RandomRules random(9);
  int listed = 0;
  int faultless = 0;
  for (int trial = 0; trial < 30; ++trial) {
    std::string text;
    for (const char type : {'#', 'A', 'A', 'S', 'E'})
      text += fmt::format("H(n,a,s,e) -> T({})\n", random.of_sequences(type, 1 + trial % 3));
    SCOPED_TRACE(text);
    BothListers listers(text + "stop T(x)", components[0]);
    for (const Component& component : components) {
      const BothListers::Keys native = listers.native(component);
      const BothListers::Keys expected = listers.interpreted(component);
      if (native) {
        ASSERT_EQ(native, expected) << rules::with_kind(listers.program, component);
      }
      listed += native ? 1 : 0;
      faultless += expected ? 1 : 0;
    }
  }
  EXPECT_GT(listed, faultless * 8 / 10);
}

TEST_F(NativeLister, TakesTheUsualIdiomsWithoutHandingOver) {
  const std::vector<std::pair<const char*, const char*>> games{
      {"A(a) -> A(sort(put(put(a,i,a[i]-k), i-1, a[i-1]+k))) for i in 1..len(a)-1 for k in 1..a[i]",
       "[1,2,300]"},
      {"H(n,used) -> H(n-k, [u for u in sort(used + [k]) if u <= n-k]) for k in 1..n if k not in used",
       "9,[2]"},
      {"W(s) -> W(s[:i]) + W(s[i+1:]) for i in 1..len(s)-2 if s[i-1] == s[i+1] and 'XX' not in put(s,i,'X')",
       "'ababa'"},
      {"G(e) -> G([(u,v) for (u,v) in e if u not in [a,b]]) for (a,b) in e", "[[0,1],[1,2],[3,0]]"},
      {"W(c,left) -> W(w[-1], [v for v in left if v != w]) for w in left if w[0] == c",
       "'a',['ab','ba','aa']"},
      {"B(b) -> B(put(b,i,put(b[i],j,'x'))) for i in 0..1 for j in 0..1 if b[i][j] == '.'", "['.x','..']"},
      {"param arcs = [(k % 7, k) for k in 1..40]; T(v) -> T(w) for (u,w) in arcs if u == v and (w,u) not in "
       "arcs",
       "3"},
      {"param next = [[1], [], [0,1,3], [2]]; T(v) -> T(w) + T(x) for w in next[v] for x in next[w]", "2"},
      {"P(a,b) -> P(a/d, b) + P(isqrt(a), b/d) for d in divisors(b % 100)",
       "9223372030926249000,999999999999999912"}};
  for (const auto& [text, arguments] : games) {
    const Component component = component_from(arguments);
    BothListers listers(text, component);
    EXPECT_EQ(listers.native(component), listers.interpreted(component).value()) << text;
  }
}

}  // namespace
}  // namespace nimber::search
