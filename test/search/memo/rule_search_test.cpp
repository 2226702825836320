#include "search/memo/rule_search.hpp"

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "core/vector_target.hpp"
#include "nimber/types/errors.hpp"
#include "rules/bind.hpp"
#include "rules/optimise.hpp"
#include "rules/parse.hpp"
#include "rules/random_rules.hpp"

namespace nimber::search {
namespace {

using Value = std::optional<std::uint32_t>;

/// The definition: a recursive mex over the rules as they were written.
class LiteralValues {
 public:
  explicit LiteralValues(const std::string& text) : program_(rules::parse_program(text)) {}

  Value of(const Component& component) {
    if (const auto found = known_.find(component); found != known_.end()) return found->second;
    if (lister_.wins_at_once(component)) return known_[component] = std::nullopt;
    std::vector<Position> moves;
    lister_.for_each_move(component, [&](const Position& terms) { return moves.push_back(terms), true; });
    std::set<Value> options;
    for (const Position& terms : moves) options.insert(of(terms));
    std::uint32_t mex = 0;
    while (options.contains(mex)) ++mex;
    return known_[component] = mex;
  }

 private:
  Value of(const Position& terms) {
    std::uint32_t sum = 0;
    for (const Term& term : terms) {
      const Value value = of(term.component);
      if (!value) return std::nullopt;
      if (term.copies.is_odd()) sum ^= *value;
    }
    return sum;
  }

  Budget budget_;
  rules::Program program_;
  rules::MoveLister lister_{program_, budget_};
  std::map<Component, Value> known_;
};

struct Searched {
  Searched(const std::string& text, const Component& sample, Native native, Options options = {})
      : budget(with_notices_failing(std::move(options))),
        program(rules::optimise(rules::bind(rules::parse_program(text), {}), budget)),
        search(program, sample, budget, native) {}

  static Options with_notices_failing(Options options) {
    if (rules::has_native_compiler())
      options.on_notice = [](std::string_view notice) { ADD_FAILURE() << notice; };
    return options;
  }

  Budget budget;
  rules::Program program;
  RuleSearch search;
};

/// Holds a table, and a search down from the table's far corner, to the definition.
void expect_literal_values(const std::string& text, const std::vector<Range>& ranges, Native native) {
  SCOPED_TRACE(text);
  LiteralValues literal(text);
  Component corner;
  for (const Range& range : ranges) corner.arguments.emplace_back(range.last);
  const Table table = Searched(text, corner, native).search.table(ranges).value();
  const Table by_one_thread = Searched(text, corner, native, {.threads = 1}).search.table(ranges).value();
  Searched downward(text, corner, native);
  for (std::size_t i = table.size(); i-- > 0;) {
    const std::vector<Integer> point = table.point(i);
    const Component component{0, {point.begin(), point.end()}};
    ASSERT_EQ(table[i], std::optional<Integer>(literal.of(component))) << "entry " << i;
    ASSERT_EQ(by_one_thread[i], table[i]) << "entry " << i;
    ASSERT_EQ(downward.search.value(component), literal.of(component)) << "entry " << i;
  }
}

void expect_random_rules_agree(unsigned seed, int count, int last, Native native) {
  test::RandomRules random(seed);
  for (int trial = 0; trial < count; ++trial) {
    if (trial % 3 == 2)
      expect_literal_values(random.game(2), {{0, last / 3}, {0, 3}}, native);
    else
      expect_literal_values(random.game(1), {{0, last}}, native);
  }
}

TEST(RuleSearch, TheInterpreterAgreesWithTheDefinition) {
  expect_random_rules_agree(3, 100, 30, Native::kNever);
}

TEST(RuleSearch, NativeCodeAgreesWithTheDefinition) { expect_random_rules_agree(4, 9, 140, Native::kAlways); }

TEST(RuleSearch, TheSieveAgreesOnEveryVectorTarget) {
  const VectorTarget best = vector_target();
  for (const VectorTarget target : supported_vector_targets()) {
    set_vector_target(target);
    expect_literal_values(
        "H(n) -> H(n-k) + H(k/2) for k in 1..n if (k*5 & n) % 3 == 1 and (k-n) / 7 % 5 != 2\n"
        "H(n) -> (n%m) * H(n/m+1) + (m-n%m) * H(n/m) for m in 2..n",
        {{0, 200}}, Native::kAlways);
  }
  set_vector_target(best);
}

TEST(RuleSearch, StraightRunsAgreeOnEveryVectorTarget) {
  const VectorTarget best = vector_target();
  for (const VectorTarget target : supported_vector_targets()) {
    set_vector_target(target);
    expect_literal_values(
        "P(x,y) -> P(x,i) + P(x/2,y-2-i) for i in 0..y-2; P(x,y) -> P(x-1,y/2-k) for k in 0..y",
        {{0, 1}, {0, 130}}, Native::kAlways);
  }
  set_vector_target(best);
}

TEST(RuleSearch, ThreadsShareLoopsThatAreEmptyNegativeOrNested) {
  for (
      const char* text :
      {"H(n) -> H(k+n/2) for k in -(n/2)..n/2-70 if k % 5 != 1; H(n) -> win if n % 37 == 36; stop H(n) if n "
       "== 99",
       "H(n) -> H(i) + H(j) for i in 150-n..n-1 if i >= 0 for j in [i/2, i/3]; H(n) -> H(n-k) for k in [1,4]",
       "H(n) -> H((n-k) >> 1) + H((3*k-n) / -4 + n) for k in n/2..n+9 if k < n and k & 2",
       "H(n) -> H(n/2) for k in 2**62..2**62+n if k % 7 == 5; H(n) -> H(k) for k in 0..n-1 if is_prime(n-k)"})
    expect_literal_values(text, {{0, 300}}, Native::kAlways);
}

TEST(RuleSearch, ASearchThatTurnsToRowsAgreesWithTheTable) {
  constexpr int kLast = 18000;
  const char* text = "H(n) -> H(n-k) + H(k/2) for k in 1..n if (k*5 & n) % 7 == 1";
  const Table table =
      Searched(text, Component::heap(kLast), Native::kAlways).search.table({{0, kLast}}).value();
  Searched downward(text, Component::heap(kLast), Native::kAlways);
  for (int heap = kLast; heap >= 0; --heap)
    ASSERT_EQ(table[heap], Integer(downward.search.value(Component::heap(heap)).value())) << heap;
}

TEST(RuleSearch, FindsItsOwnOrder) {
  for (const Native native : {Native::kNever, Native::kAlways}) {
    expect_literal_values("H(n) -> H(n+k) for k in 1..4 if n + k <= 90", {{0, 60}}, native);
    expect_literal_values("P(x,y) -> P(x-2*i,y+i) for i in 1..x/2; P(x,y) -> P(x+i,y-2*i) for i in 1..y/2",
                          {{2, 15}, {0, 15}}, native);
    expect_literal_values("A(n) -> B(n,[1]) + A(n/2) if n; B(n,a) -> A(n-k) for k in a + [3]", {{0, 40}},
                          native);
  }
}

TEST(RuleSearch, NativeCodeFollowsAnyOrderThroughTablesOfSeveralKinds) {
  for (const char* text :
       {"A(n) -> B(i,n-i) + A(n-1-i) for i in 0..n-1; B(x,y) -> A(x/2); B(x,y) -> B(x+1,y-2); B(x,y) -> win "
        "if x == 3*y+7",
        "A(n) -> A(n+k) for k in 1..70 if n + k <= 150; A(n) -> Z() + A(n+1) if n < 99; Z() -> 0",
        "A(n) -> A((n*37+k) % 211) for k in 1..40 if (n*37+k) % 211 * 5 % 211 < n * 5 % 211"})
    expect_literal_values(text, {{0, 110}}, Native::kAlways);
}

TEST(RuleSearch, ListsStringsAndBigIntegersAreStates) {
  for (const Native native : {Native::kNever, Native::kAlways})
    expect_literal_values(
        "H(n) -> L(n % 5, [n, -n*2**57]) + S('ab' * (n % 3) + 'é' * (n % 2)) + M([n % 3, 'a', [2**70]]) + "
        "W(n << 58, -n*0)\n"
        "H(n) -> G([]) + G([(0,n % 4), (1,2)]) + W(n << 70, 3)\n"
        "L(n,a) -> L(n-k, sort(a + [k])[1:]) for k in 1..2 if a[0] % 3 != k\n"
        "S(s) -> S(s[:i]) + S(s[i+1:]) for i in 0..len(s)-1 if s[i] != 'b'\n"
        "M(m) -> M(m[1:]) if m; M(m) -> M(m[:1]) if len(m) > 1\n"
        "G(e) -> G(e + [(len(e), k)]) for k in 0..2 if len(e) < 4 and all(v != k for (u,v) in e)\n"
        "W(a,b) -> W(a >> 20 * k, b+1) if a for k in 1..2",
        {{0, 24}}, native);
}

TEST(RuleSearch, AnEndValueOfOneGivesMisereValues) {
  Budget budget;
  const rules::Program program = rules::parse_program(
      "H(n) -> H(n-k) for k in [2,3,7]; H(n) -> 0 if n % 9 == 4; stop H(n) if n == 20\n"
      "H(n) -> H(k) for k in 0..n-1 if k % 30 == 29");
  std::vector<std::uint32_t> expected;
  for (std::size_t n = 0; n < 100; ++n) {
    std::set<std::uint32_t> options;
    for (const std::size_t k : {2, 3, 7})
      if (k <= n && n != 20) options.insert(expected[n - k]);
    if (n % 9 == 4) options.insert(1);
    for (std::size_t k = 29; k < n; k += 30) options.insert(expected[k]);
    for (expected.push_back(options.empty() ? 1 : 0); options.contains(expected[n]);) ++expected[n];
  }
  for (const Native native : {Native::kNever, Native::kAlways}) {
    const Table table = RuleSearch(program, Component::heap(99), budget, native, 1).table({{0, 99}}).value();
    RuleSearch downward(program, Component::heap(99), budget, native, 1);
    for (std::size_t n = expected.size(); n-- > 0;) {
      EXPECT_EQ(table[n], Integer(expected[n])) << n;
      EXPECT_EQ(downward.value(Component::heap(n)), expected[n]) << n;
    }
  }
}

TEST(RuleSearch, NativeCodeHandsBigIntegersOver) {
  expect_literal_values(
      "H(n) -> H(n-k) for k in 1..3 if n * 2**60 * k % 5 != 1; H(n) -> H(n * 2**70) if n == 9; stop H(n) if "
      "n > 99",
      {{0, 30}}, Native::kAlways);
}

TEST(RuleSearch, ASweepIgnoresFaultsThatPlayCannotReach) {
  const Component heap = Component::heap(30'000);
  Searched game("H(n) -> H(n-2*k) for k in 1..3 if 1 / (n % 1000 - 777) < 9", heap, Native::kAlways);
  EXPECT_EQ(game.search.value(heap), 15'000U % 4);
  EXPECT_TRUE(game.search.uses_dense_table());
  EXPECT_THROW(game.search.value(Component::heap(777)), InputError);
}

TEST(RuleSearch, DepthIsNoLimit) {
  const Component start{0, {200'001, 0}};
  EXPECT_EQ(Searched("H(n,t) -> H(n-1,(t*7+n)%1000003)", start, Native::kWhenItPays).search.value(start), 1U);
}

TEST(RuleSearch, PrintsACycleAndStaysUsable) {
  for (const Native native : {Native::kNever, Native::kAlways}) {
    Searched game("H(n) -> H(n-1); H(n) -> 2 * H(7) if n == 5", Component::heap(9), native);
    EXPECT_THAT([&] { game.search.table({{0, 9}}); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("H(5) -> H(7) -> H(6) -> H(5)")));
    EXPECT_EQ(game.search.value(Component::heap(3)), 1U);
    EXPECT_THROW(game.search.value(Component::heap(6)), InputError);
  }
}

TEST(RuleSearch, PrintsTheEndsOfALongCycle) {
  for (const Native native : {Native::kNever, Native::kAlways})
    EXPECT_THAT(
        [&] {
          Searched("H(n) -> H((n+1) % 500)", Component::heap(0), native).search.value(Component::heap(0));
        },
        testing::ThrowsMessage<InputError>(testing::AllOf(
            testing::HasSubstr("500 moves"), testing::HasSubstr("H(4) -> H(5) -> ... -> H(495) -> H(496)"),
            testing::HasSubstr("H(499) -> H(0)\n"))));
}

TEST(RuleSearch, AnEndlessGameEndsAtALimit) {
  const Component start = Component::heap(2);
  for (const char* text : {"H(n) -> H(n+1)", "H(n) -> H([n])", "H(n) -> H([n,n])", "H(n) -> H(n*n)",
                           "H(n) -> H(k) for k in 0..10**18"})
    EXPECT_THROW(Searched(text, start, Native::kWhenItPays, {.memory = 2 << 20}).search.value(start),
                 LimitError)
        << text;
  const Component list{0, {Datum(Datum::List{1})}};
  for (const char* text : {"H(a) -> H([a])", "H(a) -> H([a,a])", "H(a) -> H(a * 99)"})
    EXPECT_THROW(Searched(text, list, Native::kAlways, {.memory = 120 << 20}).search.value(list), LimitError)
        << text;
  Searched busy("H(n) -> 0 for i in 1..10**6 for j in 1..10**6 if i * j % 7 == 9 * n", start, Native::kAlways,
                {.seconds = 0.1});
  const Budget::Question question(busy.budget);
  EXPECT_THROW(busy.search.value(start), LimitError);
}

}  // namespace
}  // namespace nimber::search
