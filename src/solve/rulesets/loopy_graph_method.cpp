/// Sums of tokens on a graph with cycles.
///
/// In normal play Smith's values decide: finite ones add by xor, one infinite token wins only by moving to
/// the xor of the rest, and two draw. In misère play the graph of whole positions is analysed instead.
#include "solve/rulesets/loopy_graph_method.hpp"

#include <algorithm>
#include <tuple>

#include "search/graph/loopy_values.hpp"
#include "search/graph/token_sums.hpp"

namespace nimber::solve {
namespace {

class LoopyGraphMethod final : public SumMethod {
 public:
  LoopyGraphMethod(const TokenBoard& tokens, bool misere, Budget& budget)
      : tokens_(tokens), misere_(misere), budget_(budget) {}

  std::string explain() override {
    return "The graph has a cycle, so retrograde analysis finds wins, losses and draws; in normal play, "
           "Smith's "
           "values decide sums.";
  }

  Answer solve(const Position& position, bool with_move) override {
    Analysis analysis = analyse(position, with_move);
    if (!analysis.wins.empty()) analysis.answer.move = to_move(std::ranges::min(analysis.wins));
    return analysis.answer;
  }

  std::optional<Integer> value(const Component& component) override {
    if (misere_) return std::nullopt;
    values().find_values();
    return values().value(tokens_.vertex_of(component));
  }

  /// Within a term, the move that makes the most progress comes first.
  void winning_moves(const Position& position, const MoveVisitor& visitor) override {
    std::vector<Slide> wins = analyse(position, true).wins;
    std::ranges::sort(wins, {},
                      [](const Slide& slide) { return std::tie(slide.term, slide.rank, slide.to); });
    wins.erase(std::unique(wins.begin(), wins.end()), wins.end());
    for (const Slide& slide : wins) {
      if (!visitor(to_move(slide))) return;
    }
  }

 private:
  /// A move to a loss. The least is the one that makes progress.
  struct Slide {
    std::int64_t rank;
    std::size_t term;
    search::Vertex to;
    friend auto operator<=>(const Slide&, const Slide&) = default;
  };
  struct Analysis {
    Answer answer;
    std::vector<Slide> wins;
  };

  Move to_move(const Slide& slide) const { return tokens_.move_to(slide.to, slide.term); }

  search::LoopyValues& values() {
    if (!values_) values_.emplace(tokens_.graph(), misere_, budget_);
    return *values_;
  }

  Analysis analyse(const Position& position, bool with_moves) {
    Integer count;
    for (const Term& term : position) count += term.copies;
    if (count == 1) return analyse_lone(position, with_moves);
    return misere_ ? analyse_whole(position, count) : analyse_by_values(position);
  }

  /// The moves for which `rank_of(arc)` gives a rank.
  template <class RankOf>
  std::vector<Slide> slides(const Position& position, const RankOf& rank_of) const {
    std::vector<Slide> found;
    for (std::size_t term = 0; term < position.size(); ++term) {
      if (position[term].copies.is_zero()) continue;
      const search::Vertex from = tokens_.vertex_of(position[term].component);
      for (const search::Vertex to : tokens_.graph().successors(from)) {
        budget_.tick();
        if (const std::optional<std::int64_t> rank = rank_of(search::Arc{from, to}))
          found.push_back({*rank, term, to});
      }
    }
    return found;
  }

  static std::optional<std::int64_t> rank_of_loss(const search::LoopyValues& values, search::Vertex vertex) {
    return values.value(vertex) == 0U ? std::optional<std::int64_t>(values.rank(vertex)) : std::nullopt;
  }

  /// The outcome takes linear time. The value is added where that is not much more work.
  Analysis analyse_lone(const Position& position, bool with_value) {
    constexpr std::uint64_t kStepsForValue = 50'000'000;
    const auto token = std::ranges::find(position, Integer(1), &Term::copies);
    const search::Vertex vertex = tokens_.vertex_of(token->component);
    Answer answer{.winner = values().winner(vertex), .reason = "retrograde analysis of the graph"};
    if (with_value && answer.winner == Winner::kFirst) values().find_values(kStepsForValue);
    if (!misere_) answer.value = values().value(vertex);
    return {answer, slides(position, [&](search::Arc arc) { return rank_of_loss(values(), arc.to); })};
  }

  Analysis analyse_by_values(const Position& position) {
    values().find_values();
    Integer infinite;
    std::uint32_t total = 0;
    for (const Term& term : position) {
      const std::optional<std::uint32_t> value = values().value(tokens_.vertex_of(term.component));
      if (!value) infinite += term.copies;
      if (value && term.copies.is_odd()) total ^= *value;
    }
    const auto rank_of = [&](search::Arc arc) -> std::optional<std::int64_t> {
      const std::optional<std::uint32_t> before = values().value(arc.from);
      if (infinite != (before ? 0 : 1) || values().value(arc.to) != (total ^ before.value_or(0)))
        return std::nullopt;
      return std::int64_t{values().rank(arc.to)} - (before ? values().rank(arc.from) : 0);
    };
    Analysis analysis{{.reason = "Smith's generalised values of the tokens"}, slides(position, rank_of)};
    if (infinite.is_zero()) analysis.answer.value = total;
    analysis.answer.winner = !analysis.wins.empty() ? Winner::kFirst
                             : infinite.is_zero()   ? Winner::kSecond
                                                    : Winner::kDraw;
    return analysis;
  }

  Analysis analyse_whole(const Position& position, const Integer& count) {
    const Claim claim = budget_.claim(4 * sizeof(search::Vertex) * count.to_double(), "the list of tokens");
    std::vector<search::Vertex> vertices;
    for (const Term& term : position)
      vertices.insert(vertices.end(), term.copies.small(), tokens_.vertex_of(term.component));
    const search::TokenSums sums(tokens_.graph(), std::move(vertices), budget_);
    const search::LoopyValues outcomes(sums.graph(), true, budget_);
    return {{.winner = outcomes.winner(0), .reason = "retrograde analysis of the whole position"},
            slides(position, [&](search::Arc arc) { return rank_of_loss(outcomes, sums.after(arc)); })};
  }

  const TokenBoard& tokens_;
  bool misere_;
  Budget& budget_;
  std::optional<search::LoopyValues> values_;
};

}  // namespace

std::unique_ptr<SumMethod> make_loopy_graph_method(const TokenBoard& tokens, bool misere, Budget& budget) {
  return std::make_unique<LoopyGraphMethod>(tokens, misere, budget);
}

}  // namespace nimber::solve
