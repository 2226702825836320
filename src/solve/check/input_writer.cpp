#include "solve/check/input_writer.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "rules/build.hpp"
#include "rules/moves.hpp"
#include "rules/sequence.hpp"
#include "solve/judge/tally.hpp"
#include "solve/moves.hpp"
#include "solve/sums.hpp"

namespace nimber::solve::check {
namespace {

constexpr int kDrawsForAVerdict = 40;
constexpr int kDrawsForATest = 100;
constexpr int kMovesToLookAt = 64;
/// The most rounds of a loop that holds lists, and the longest list inside a list.
constexpr int kFew = 10;

template <class Action>
bool block_holds(const judge::Block& block) {
  return std::ranges::any_of(block, [](const judge::Statement& statement) {
    return std::holds_alternative<Action>(statement.action);
  });
}

bool reads_lists(const judge::Block& block) {
  return block_holds<judge::Repeat>(block) ||
         std::ranges::any_of(block, [](const judge::Statement& statement) {
           const auto* read = std::get_if<judge::Read>(&statement.action);
           return read != nullptr && (read->words || !read->lengths.empty());
         });
}

/// A lone component needs no value, which can cost far more than its outcome.
void visit_winning_moves(Planner& planner, const Position& sum, const MoveVisitor& visitor) {
  const bool is_lone = planner.sum_method() == nullptr && sum.size() == 1 && sum[0].copies == 1;
  if (!is_lone) return winning_moves(planner, sum, visitor);
  for_each_move_to_value(planner, sum[0].component, 0, visitor);
}

}  // namespace

InputWriter::InputWriter(const judge::Contest& contest, judge::Games& games, Choices& choices,
                         InputStyle style)
    : contest_(contest),
      games_(games),
      choices_(choices),
      style_(std::move(style)),
      interpreter_(games.budget()),
      wants_loss_(style_.starts_with_loss) {
  interpreter_.answer = [this](int question, const Position& sum) {
    return answer(judge::Question(question), sum);
  };
  find_counts();
}

void InputWriter::find_counts() {
  const auto mark = [this](const std::optional<rules::Expr>& count, bool is_long) {
    if (!count) return;
    rules::any_part(*count, [&](const rules::Expr& part) {
      if (part.op == rules::Op::kVariable)
        count_is_long_.try_emplace(part.slot, true).first->second &= is_long;
      return false;
    });
  };
  judge::for_each_statement(contest_.format, [&](const judge::Statement& statement) {
    if (const auto* loop = std::get_if<judge::Repeat>(&statement.action))
      mark(loop->count, !reads_lists(loop->body));
    if (const auto* read = std::get_if<judge::Read>(&statement.action)) {
      for (std::size_t level = 0; level < read->lengths.size(); ++level)
        mark(read->lengths[level], level == 0);
      if (read->lengths.size() > 1) mark(read->most, true);
    }
  });
}

std::string InputWriter::write() {
  write_test(contest_.format);
  end_line();
  return std::move(text_);
}

bool InputWriter::write_test(const judge::Block& block) {
  if (choices_.is_replay() || writes_sentinel_ || !block_holds<judge::Print>(block)) return write(block);
  const std::size_t first_choice = choices_.next;
  const std::size_t text_size = text_.size();
  const std::vector<Datum> variables = interpreter_.variables;
  bool is_mended = false;
  for (int draw = 1;; ++draw) {
    try {
      asked_.reset();
      const bool goes_on = write(block);
      if (!asked_ || is_loss_ == wants_loss_ || draw >= kDrawsForAVerdict) {
        wants_loss_ = choices_.draw(1) == 1;
        return goes_on;
      }
      is_mended = !is_mended && wants_loss_ && play_winning_move(first_choice);
    } catch (const InputError&) {
      if (draw >= kDrawsForATest) throw;
      is_mended = false;
    }
    choices_.next = first_choice;
    if (!is_mended) choices_.made.resize(first_choice);
    text_.resize(text_size);
    interpreter_.variables = variables;
  }
}

/// Looks for a winning move from one component to one other, and puts that in the place of its numbers.
bool InputWriter::play_winning_move(std::size_t first_choice) {
  const auto is_choice_of = [](const Choice& choice, const Datum& argument) {
    return !choice.is_count && Datum(choice.value) == argument;
  };
  bool is_played = false;
  int moves = 0;
  visit_winning_moves(games_.planner(), *asked_, [&](const Move& move) {
    const Component& from = (*asked_)[move.component].component;
    const auto numbers =
        std::ranges::find_end(std::span(choices_.made).subspan(first_choice), from.arguments, is_choice_of);
    is_played = !numbers.empty() && move.to.size() == 1 && move.to[0].copies == 1 &&
                move.to[0].component.kind == from.kind &&
                std::ranges::all_of(move.to[0].component.arguments, &Datum::is_integer);
    for (std::size_t i = 0; is_played && i < numbers.size(); ++i)
      numbers[static_cast<std::ptrdiff_t>(i)].value = move.to[0].component.arguments[i].integer();
    return !is_played && ++moves < kMovesToLookAt;
  });
  return is_played;
}

Datum InputWriter::answer(judge::Question question, const Position& sum) {
  judge::Tally tally(games_);
  for (const Term& term : sum) {
    if (rules::has_negative_argument(term.component)) throw InputError("a component has a negative argument");
    tally.add(term);
  }
  const Integer result = tally.answer(question);
  asked_ = sum;
  is_loss_ = result.is_zero() != (question == judge::Question::kLoses);
  return result;
}

bool InputWriter::write(const judge::Block& block) {
  games_.budget().poll();
  return std::ranges::all_of(block, [this](const judge::Statement& statement) {
    return std::visit([this](const auto& action) { return write(action); }, statement.action);
  });
}

bool InputWriter::write(const judge::Read& read) {
  set(read.target, write_entries(read, 0, range_of(read)));
  if (read.ends_line) end_line();
  return true;
}

bool InputWriter::write(const judge::Require& require) {
  if (interpreter_.truth(require.condition)) return true;
  throw InputError(fmt::format("the format requires {}", require.condition.place.text()));
}

bool InputWriter::write(const judge::Print& print) {
  for (const rules::Expr& item : print.items) interpreter_.value(item);
  return true;
}

bool InputWriter::write(const judge::Repeat& loop) {
  const Integer count =
      loop.count ? interpreter_.integer(*loop.count) : choices_.take(count_range(!reads_lists(loop.body)));
  const bool needs_sentinel = !loop.count && block_holds<judge::Break>(loop.body);
  const bool was_in_sentinel = writes_sentinel_;
  for (Integer round = 1; round <= count + (needs_sentinel ? 1 : 0); ++round) {
    writes_sentinel_ = was_in_sentinel || round > count;
    if (loop.counter) set(*loop.counter, round);
    if (!write_test(loop.body)) break;
  }
  writes_sentinel_ = was_in_sentinel;
  return true;
}

bool InputWriter::set(const judge::Target& target, Datum value) {
  if (target.parameter) games_.set(*target.parameter, value);
  interpreter_.variables[target.slot] = std::move(value);
  return true;
}

ChoiceRange InputWriter::count_range(bool is_long) const {
  return {.least = 1,
          .usual = is_long ? style_.longest : std::min<Integer>(style_.longest, kFew),
          .is_count = true};
}

/// A count is at least 1, as contests promise. Half of the other items are of a smaller order of magnitude.
ChoiceRange InputWriter::range_of(const judge::Read& read) {
  const Integer least = read.least ? interpreter_.integer(*read.least) : 0;
  const auto count = read.lengths.empty() ? count_is_long_.find(read.target.slot) : count_is_long_.end();
  ChoiceRange range{.least = least, .usual = style_.largest};
  if (count != count_is_long_.end()) {
    range = count_range(count->second);
    range.least = writes_sentinel_ ? least : std::max(least, range.least);
  } else if (choices_.draw(1) == 1) {
    range.usual = (range.usual >> choices_.draw(range.usual.bit_length() / 2).small()) + 1;
    range.usual = std::min(range.usual, style_.largest);
  }
  if (read.most) range.most = interpreter_.integer(*read.most);
  return range;
}

Datum InputWriter::write_entries(const judge::Read& read, std::size_t level, const ChoiceRange& range) {
  if (level == read.lengths.size()) return read.words ? Datum(write_word()) : Datum(write_number(range));
  const std::optional<rules::Expr>& given = read.lengths[level];
  const Integer length = given ? interpreter_.integer(*given) : write_number(count_range(level == 0));
  rules::ListBuilder entries(games_.budget(), length);
  const bool is_innermost = level + 1 == read.lengths.size();
  if (is_innermost && style_.ascends && !read.words && length > 0)
    choices_.prepare_ascending(length.small(), range);
  for (Integer done = 0; done < length; ++done) {
    entries.push(write_entries(read, level + 1, range));
    if (!is_innermost) end_line();
  }
  return std::move(entries).finish();
}

Integer InputWriter::write_number(const ChoiceRange& range) {
  games_.budget().tick();
  Integer number = writes_sentinel_ ? range.least : choices_.take(range);
  text_ += number.to_string() + ' ';
  // The choices and the text each double as they grow, and `judge` reads a copy of the text.
  const auto bytes = static_cast<double>(3 * (text_.size() + sizeof(Choice) * choices_.made.size()));
  if (bytes > static_cast<double>(claim_.bytes())) games_.budget().resize(claim_, 1.1 * bytes, "the input");
  return number;
}

std::string InputWriter::write_word() {
  std::string word;
  for (Integer left = choices_.take(count_range(true)); left > 0; --left) {
    word += static_cast<char>('a' + choices_.take({.most = 2, .usual = 2}).small());
  }
  text_ += word + ' ';
  return word;
}

void InputWriter::end_line() {
  if (text_.ends_with(' ')) text_.back() = '\n';
}

}  // namespace nimber::solve::check
