#include "solve/methods/loopy_search_method.hpp"

#include <algorithm>
#include <set>

#include "core/box.hpp"
#include "core/table_builder.hpp"
#include "search/memo/loopy_search.hpp"
#include "solve/rulesets/loopy_graph_method.hpp"

namespace nimber::solve {
namespace {

/// A lone token is given its value too, until about so many arcs have been explored for that.
constexpr std::size_t kMostArcsForValues = 1 << 16;
constexpr const char* kLoopyReason = "retrograde analysis";
constexpr std::string_view kBoardName = "the graph of components";

/// The components that some tokens can reach, in a game that has no `win` move.
class ReachedBoard final : public TokenBoard {
 public:
  /// `list_tokens` passes each token to its argument.
  template <class ListTokens>
  ReachedBoard(search::PositionSpace& space, const ListTokens& list_tokens, Budget& budget)
      : space_(space),
        vertices_(budget),
        numbers_(budget, kBoardName),
        graph_(explore(list_tokens, budget)) {}

  bool holds(const Position& tokens) const {
    return std::ranges::all_of(tokens, [&](const Term& term) { return entry_of(term.component) != 0; });
  }
  const search::Digraph& graph() const override { return graph_; }
  search::Vertex vertex_of(const Component& component) const override { return entry_of(component) - 1; }
  Move move_to(search::Vertex vertex, std::size_t term) const override {
    return {.component = term, .to = space_.position_of(numbers_[vertex])};
  }

 private:
  std::uint32_t entry_of(const Component& component) const {
    return vertices_.find(space_.number_of({{component}}) + 1);
  }

  search::Vertex add(std::uint32_t number) {
    if (const std::uint32_t entry = vertices_.find(number + 1); entry != 0) return entry - 1;
    numbers_.push_back(number);
    vertices_.set(number + 1, static_cast<std::uint32_t>(numbers_.size()));
    return static_cast<search::Vertex>(numbers_.size() - 1);
  }

  template <class ListTokens>
  search::Digraph explore(const ListTokens& list_tokens, Budget& budget) {
    list_tokens([this](const Position& token) { add(space_.number_of(token)); });
    search::ArcList arcs(budget, kBoardName);
    std::vector<std::uint32_t> options;
    for (search::Vertex from = 0; from < numbers_.size(); ++from) {
      budget.report("positions", from);
      budget.tick(8);
      space_.list_options(numbers_[from], options);
      for (const std::uint32_t option : options) arcs.push_back({from, add(option)});
    }
    return {numbers_.size(), arcs.span(), budget};
  }

  search::PositionSpace& space_;
  search::KeyMap vertices_;  // From a number plus 1 to its vertex plus 1.
  GrowingBuffer<std::uint32_t> numbers_;
  search::Digraph graph_;
};

/// A space of positions, and what is known of them.
struct Retrograde {
  Retrograde(std::unique_ptr<search::PositionSpace> positions, bool misere, Budget& budget)
      : space(std::move(positions)), search(*space, misere, budget) {}

  std::unique_ptr<search::PositionSpace> space;
  search::LoopySearch search;
};

bool is_lone(const Position& position) {
  Integer count;
  for (const Term& term : position) count += term.copies;
  return count <= 1;
}

bool has_win_rule(const rules::Kind& kind) { return std::ranges::any_of(kind.rules, &rules::Rule::wins); }

class LoopySearchMethod final : public SumMethod {
 public:
  LoopySearchMethod(const rules::Program& program, Planner& planner)
      : program_(program),
        ruleset_(planner.ruleset()),
        budget_(planner.budget()),
        misere_(planner.is_misere()),
        moves_one_token_(search::moves_one_token(program)),
        has_values_(moves_one_token_ && !misere_ && std::ranges::none_of(program.kinds, has_win_rule)) {}

  std::string explain() override {
    return has_values_
               ? "retrograde analysis of the components: each move leaves at most one, so Smith's values "
                 "decide sums"
               : "retrograde analysis of whole positions: the game is loopy, so values do not add by xor";
  }

  Answer solve(const Position& position, bool with_move) override {
    if (has_values_ && !is_lone(position)) return values_for(position).solve(position, with_move);
    search::LoopySearch& search = search_for(position);
    Answer answer{.winner = search.verdict(position).winner, .reason = kLoopyReason};
    if (has_values_ && answer.winner == Winner::kSecond) answer.value = 0;
    if (!with_move || answer.winner != Winner::kFirst) return answer;
    if (has_values_ && search.arcs_explored() + board_arcs_ <= kMostArcsForValues)
      answer.value = values_for(position).solve(position, true).value;
    // Only a move to a lower rank is sure to end the game.
    std::uint64_t least = 0;
    for_each_winning_move(position, [&](const Move& move, std::uint64_t rank) {
      if (!answer.move || rank < least) std::tie(answer.move, least) = std::pair(move, rank);
      return !move.wins_at_once;
    });
    return answer;
  }

  void winning_moves(const Position& position, const MoveVisitor& visitor) override {
    if (has_values_ && !is_lone(position)) return values_for(position).winning_moves(position, visitor);
    std::set<std::pair<std::size_t, std::uint64_t>> seen;  // A rank belongs to one position alone.
    for_each_winning_move(position, [&](const Move& move, std::uint64_t rank) {
      return !seen.emplace(move.component, rank).second || visitor(move);
    });
  }

  std::optional<Table> table(const TableRequest& request) override {
    if (!request.outcomes && !has_values_) return std::nullopt;
    TableBuilder builder(request.ranges, budget_);
    Position corner(1);
    for (const Range& range : request.ranges) corner[0].component.arguments.emplace_back(range.last);
    const auto list_entries = [&](const auto& visit) { for_each_entry(request.ranges, visit); };
    if (request.outcomes) {
      search::LoopySearch& search = search_for(corner);
      // Entries that are numbered in order lie side by side, where the search would scatter them.
      list_entries([&](const Position& token) { search.meet(token); });
      list_entries([&](const Position& token) {
        builder.push(static_cast<std::uint64_t>(search.verdict(token).winner));
      });
    } else {
      SumMethod& values = make_values(corner, list_entries);
      list_entries([&](const Position& token) { builder.push(values.value(token[0].component)); });
    }
    Table table = std::move(builder).finish();
    table.reason = request.outcomes ? kLoopyReason : "Smith's generalised values of the components";
    return table;
  }

 private:
  static Component sample_of(const Position& position) {
    return position.empty() ? Component{.kind = ~std::uint32_t{0}} : position.front().component;
  }

  Retrograde& tokens(const Position& position) {
    if (!tokens_)
      tokens_.emplace(search::make_token_space(program_, sample_of(position), budget_), misere_, budget_);
    return *tokens_;
  }

  search::LoopySearch& search_for(const Position& position) {
    if (moves_one_token_ && is_lone(position)) return tokens(position).search;
    if (!sums_)
      sums_.emplace(search::make_sum_space(program_, sample_of(position), budget_), misere_, budget_);
    return sums_->search;
  }

  /// The board is kept for as long as it holds the tokens, and so through a whole play.
  SumMethod& values_for(const Position& position) {
    if (values_ && board_->holds(position)) return *values_;
    return make_values(position, [&](const auto& add) {
      for (const Term& term : position) add(Position{{term.component}});
    });
  }

  template <class ListTokens>
  SumMethod& make_values(const Position& sample, const ListTokens& list_tokens) {
    values_.reset();
    board_arcs_ += board_.emplace(*tokens(sample).space, list_tokens, budget_).graph().arc_count();
    values_ = make_loopy_graph_method(*board_, false, budget_);
    return *values_;
  }

  /// Visits each point of a table as a position of one component.
  void for_each_entry(const std::vector<Range>& ranges, const std::function<void(const Position&)>& visit) {
    std::vector<Integer> point = first_point(ranges);
    Position token(1);
    do {
      budget_.tick(8);
      token[0].component.arguments.assign(point.begin(), point.end());
      visit(token);
    } while (step_point(point, ranges));
  }

  void for_each_winning_move(const Position& position,
                             const std::function<bool(const Move&, std::uint64_t)>& visit) {
    search::LoopySearch& search = search_for(position);
    bool go_on = true;
    for (std::size_t index = 0; go_on && index < position.size(); ++index) {
      if (position[index].copies.is_zero()) continue;
      go_on = ruleset_.for_each_move(position[index].component, [&](Move move) {
        move.component = index;
        if (move.wins_at_once) return visit(move, 0);
        const search::LoopySearch::Verdict verdict = search.verdict(after(position, move));
        return verdict.winner != Winner::kSecond || visit(move, verdict.rank);
      });
    }
  }

  const rules::Program& program_;
  Ruleset& ruleset_;
  Budget& budget_;
  bool misere_;
  bool moves_one_token_;
  bool has_values_;
  std::optional<Retrograde> tokens_;
  std::optional<Retrograde> sums_;
  std::optional<ReachedBoard> board_;
  std::unique_ptr<SumMethod> values_;
  std::size_t board_arcs_ = 0;
};

}  // namespace

std::unique_ptr<SumMethod> make_loopy_search_method(const rules::Program& program, Planner& planner) {
  return std::make_unique<LoopySearchMethod>(program, planner);
}

}  // namespace nimber::solve
