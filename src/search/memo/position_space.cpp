#include "search/memo/position_space.hpp"

#include <algorithm>

#include "nimber/types/errors.hpp"
#include "rules/build.hpp"
#include "search/graph/digraph.hpp"
#include "search/memo/move_stack.hpp"
#include "search/memo/tabler.hpp"

namespace nimber::search {
namespace {

/// The handle of each position, by its number.
class Handles {
 public:
  explicit Handles(Budget& budget) : handles_(budget, "the positions met so far") {}

  /// Returns the new position's number plus 1, so that a cell can hold it.
  Cell add(Key handle) {
    if (handles_.size() == kMaxGraphSize) throw LimitError("a graph cannot hold more than 2*10^9 positions");
    handles_.push_back(handle);
    return static_cast<Cell>(handles_.size());
  }
  Key operator[](std::uint32_t number) const { return handles_[number]; }

 private:
  GrowingBuffer<Key> handles_;
};

class TokenSpace final : public PositionSpace {
 public:
  TokenSpace(const rules::Program& program, const Component& sample, Budget& budget, Native native)
      : budget_(budget),
        keys_(program, sample, budget),
        store_(keys_, budget),
        tabler_(keys_, store_, budget),
        accelerator_(program, keys_, store_, native, budget),
        moves_(program, keys_, accelerator_, budget),
        handles_(budget) {}

  std::uint32_t number_of(const Position& position) override {
    const auto token = std::ranges::find(position, Integer(1), &Term::copies);
    return number_of(token == position.end() ? rules::kEmptyKey : keys_.key_of(token->component));
  }

  Position position_of(std::uint32_t number) override {
    Position position(handles_[number] == rules::kEmptyKey ? 0 : 1);
    for (Term& token : position) keys_.assign(handles_[number], token.component);
    return position;
  }

  bool list_options(std::uint32_t number, std::vector<std::uint32_t>& options) override {
    options.clear();
    moves_.cut(0);
    if (handles_[number] == rules::kEmptyKey) return true;
    if (!moves_.push_moves(handles_[number])) return false;
    for (const Word word : moves_.from(0)) options.push_back(number_of(word >> rules::kWordFlagBits));
    return true;
  }

 private:
  std::uint32_t number_of(Key key) {
    budget_.tick();
    Cell cell = store_.find(key);
    if (cell == rules::kUnknownCell) {
      tabler_.observe(key, 0);
      store_.set(key, cell = handles_.add(key));
    }
    return cell - 1;
  }

  Budget& budget_;
  StateKeys keys_;
  CellStore store_;
  Tabler tabler_;
  Accelerator accelerator_;
  MoveStack moves_;
  Handles handles_;
};

class SumSpace final : public PositionSpace {
 public:
  SumSpace(const rules::Program& program, const Component& sample, Budget& budget)
      : budget_(budget),
        keys_(program, sample, budget),
        lister_(program, budget),
        positions_(budget),
        handles_(budget) {}

  std::uint32_t number_of(const Position& position) override {
    next_.arguments.clear();
    for (const Term& term : position) add(keys_.key_of(term.component), term.copies);
    return number_of_next();
  }

  Position position_of(std::uint32_t number) override {
    positions_.assign(handles_[number], current_);
    Position position(current_.arguments.size() / 2);
    for (std::size_t i = 0; i < position.size(); ++i) {
      keys_.assign(key_at(current_, 2 * i), position[i].component);
      position[i].copies = current_.arguments[2 * i + 1].integer();
    }
    return position;
  }

  bool list_options(std::uint32_t number, std::vector<std::uint32_t>& options) override {
    options.clear();
    const Position position = position_of(number);
    for (const Term& term : position)
      if (lister_.wins_at_once(term.component)) return false;
    for (std::size_t i = 0; i < position.size(); ++i) {
      lister_.for_each_move(position[i].component, [&](const std::vector<Term>& terms) {
        next_ = current_;
        add(key_at(current_, 2 * i), -1);
        for (const Term& term : terms) add(keys_.key_of(term.component), term.copies);
        options.push_back(number_of_next());
        return true;
      });
    }
    return true;
  }

 private:
  static Key key_at(const Component& multiset, std::size_t index) {
    return static_cast<Key>(multiset.arguments[index].integer().small());
  }

  void add(Key key, const Integer& copies) {
    std::vector<Datum>& pairs = next_.arguments;
    std::size_t index = 0;
    while (index < pairs.size() && key_at(next_, index) < key) index += 2;
    budget_.tick(pairs.size());
    const auto place = [&] { return pairs.begin() + static_cast<std::ptrdiff_t>(index); };
    if (index == pairs.size() || key_at(next_, index) != key) pairs.insert(place(), {key, 0});
    pairs[index + 1] = pairs[index + 1].integer() + copies;
    if (pairs[index + 1].integer().is_zero()) pairs.erase(place(), place() + 2);
  }

  std::uint32_t number_of_next() {
    const std::uint32_t place = positions_.place_of(next_);
    if (positions_.cell(place) == rules::kUnknownCell) positions_.set_cell(place, handles_.add(place));
    return positions_.cell(place) - 1;
  }

  Budget& budget_;
  StateKeys keys_;
  rules::MoveLister lister_;
  /// Each position is stored like a component, whose arguments are keys, ascending, and their copies in turn.
  rules::ComponentRecords positions_;
  Handles handles_;
  Component current_;
  Component next_;
};

}  // namespace

bool moves_one_token(const rules::Program& program) {
  return std::ranges::all_of(program.kinds, [](const rules::Kind& kind) {
    return std::ranges::all_of(kind.rules, [](const rules::Rule& rule) {
      return rule.sum.empty() || rules::is_one_component(rule.sum);
    });
  });
}

std::unique_ptr<PositionSpace> make_token_space(const rules::Program& program, const Component& sample,
                                                Budget& budget, Native native) {
  return std::make_unique<TokenSpace>(program, sample, budget, native);
}

std::unique_ptr<PositionSpace> make_sum_space(const rules::Program& program, const Component& sample,
                                              Budget& budget) {
  return std::make_unique<SumSpace>(program, sample, budget);
}

}  // namespace nimber::search
