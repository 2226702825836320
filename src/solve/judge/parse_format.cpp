/// From the lines of a `judge` section to its tree. Indentation gives the blocks.
#include <algorithm>
#include <utility>

#include "core/format.hpp"
#include "core/text.hpp"
#include "rules/build.hpp"
#include "rules/syntax/checker.hpp"
#include "rules/syntax/grammar.hpp"
#include "solve/judge/format.hpp"

namespace nimber::solve::judge {
namespace {

using rules::Expr;
using rules::Lexer;
using rules::Place;
using rules::Token;

constexpr std::size_t kMaxLoopNesting = 16;
constexpr std::size_t kMaxListLevels = 8;

std::size_t indent_of_line(const Place& line) { return rules::indent_of(line.text()); }

void expect_end(const Lexer& lexer) {
  if (lexer.peek().form != Token::Form::kEnd) lexer.unexpected("the end of the line");
}

class FormatParser {
 public:
  /// Only a declared format may set parameters.
  FormatParser(const rules::Program& program, std::vector<Place> lines, bool declared)
      : program_(program),
        lines_(std::move(lines)),
        declared_(declared),
        scope_{.variables = {}, .program = &program, .questions = {"wins", "loses", "draws", "value"}},
        first_ask_without_(program.parameters.size()) {}

  Block parse() {
    Block format = block(0);
    if (next_ < lines_.size())
      fail(lines_[next_], "this line is indented less than the first of its section");
    return format;
  }

 private:
  Block block(std::size_t depth) {
    const std::size_t indent = indent_of_line(lines_[next_]);
    const std::size_t outer_names = scope_.variables.size();
    Block statements;
    while (next_ < lines_.size() && indent_of_line(lines_[next_]) == indent) {
      Place line = lines_[next_++];
      line.begin = Lexer(line, Lexer::Mode::kExpression).peek().begin;
      const auto is_deeper = [&] { return next_ < lines_.size() && indent_of_line(lines_[next_]) > indent; };
      if (!line.text().starts_with("repeat")) {
        while (is_deeper()) line = line.through(lines_[next_++]);
      } else if (!is_deeper()) {
        fail(line, "this loop has no lines", "indent its lines under it");
      }
      statement(line, depth, statements);
      if (is_deeper()) fail(lines_[next_], "this line's indentation matches no line above it");
    }
    // The names go out of sight, and their slots stay taken.
    for (std::size_t slot = outer_names; slot < scope_.variables.size(); ++slot)
      scope_.variables[slot].clear();
    return statements;
  }

  void statement(const Place& line, std::size_t depth, Block& statements) {
    Lexer lexer(line, Lexer::Mode::kExpression);
    if (lexer.accept_word("read")) {
      do statements.push_back(read_item(lexer));
      while (lexer.accept(","));
    } else if (lexer.accept_word("print")) {
      Print print;
      do print.items.push_back(expression(lexer));
      while (lexer.accept(","));
      statements.push_back({std::move(print), line});
    } else if (lexer.accept("let")) {
      const Place name = take_name(lexer);
      lexer.expect("=");
      Expr value = expression(lexer);
      statements.push_back({Let{declare(name), std::move(value)}, line});
    } else if (lexer.accept_word("require")) {
      statements.push_back({Require{expression(lexer)}, line});
    } else if (lexer.accept_word("break")) {
      if (depth == 0) fail(line, "there is no loop to leave here", "put it under `repeat until end`");
      lexer.expect("if", "write `break if n == 0`");
      statements.push_back({Break{expression(lexer)}, line});
    } else if (lexer.accept_word("repeat")) {
      if (depth == kMaxLoopNesting) fail(line, fmt::format("loops may nest {} deep", kMaxLoopNesting));
      statements.push_back({loop(lexer, line, depth), line});
    } else {
      lexer.unexpected("`read`, `let`, `require`, `print`, `repeat` or `break`");
    }
    expect_end(lexer);
  }

  Statement read_item(Lexer& lexer) {
    const std::size_t begin = lexer.peek().begin;
    Read read;
    Place name = take_name(lexer);
    read.words = name.text() == "word" && lexer.peek().form == Token::Form::kName;
    if (read.words) name = take_name(lexer);
    while (lexer.accept("[")) {
      if (read.lengths.size() == kMaxListLevels)
        fail(name, fmt::format("lists may nest {} deep", kMaxListLevels));
      read.lengths.push_back(lexer.at("]") ? std::nullopt : std::optional(expression(lexer)));
      lexer.expect("]");
    }
    if (!read.words) read_bounds(lexer, read);
    read.ends_line = !lexer.at(",");
    read.target = declare(name);
    return {std::move(read), lexer.since(begin)};
  }

  void read_bounds(Lexer& lexer, Read& read) {
    read.least = rules::constant(0);
    if (!lexer.accept("in")) return;
    const rules::Level level = rules::tighter(rules::Level::kRange);
    read.least = expression(lexer, level);
    lexer.expect("..", "give bounds as `in 1..n`, or `in 1..` for no upper one");
    if (!lexer.at(",") && lexer.peek().form != Token::Form::kEnd) read.most = expression(lexer, level);
  }

  Repeat loop(Lexer& lexer, const Place& line, std::size_t depth) {
    Repeat repeat;
    if (!lexer.accept_word("until")) {
      repeat.count = expression(lexer);
    } else if (!lexer.accept_word("end")) {
      lexer.unexpected("`end`", "for a sentinel, write `repeat until end` and under it `break if n == 0`");
    }
    if (lexer.accept_word("as")) repeat.counter = declare(take_name(lexer));
    expect_end(lexer);
    repeat.body = block(depth + 1);
    if (repeat.counter && repeat.counter->is_new) scope_.variables[repeat.counter->slot].clear();
    const auto reads = [](const Statement& inner) { return std::holds_alternative<Read>(inner.action); };
    if (!repeat.count && std::ranges::none_of(repeat.body, reads))
      fail(line, "this loop reads nothing, so it never ends", "put a `read` directly under it");
    return repeat;
  }

  Expr expression(Lexer& lexer, rules::Level level = rules::Level::kChoice) {
    Expr expr = rules::Grammar(lexer, size_).expression(level);
    checker_.begin_statement();
    checker_.check(expr);
    if (!rules::any_part(expr, [](const Expr& part) { return part.op == rules::Op::kAsk; })) return expr;
    for (std::size_t i = 0; i < program_.parameters.size(); ++i) {
      if (!first_ask_without_[i] && !std::ranges::contains(scope_.variables, program_.parameters[i].name))
        first_ask_without_[i] = expr.place;
    }
    return expr;
  }

  static Place take_name(Lexer& lexer) {
    if (lexer.peek().form != Token::Form::kName) lexer.unexpected("a name");
    return lexer.place(lexer.take());
  }

  Target declare(const Place& name) {
    Target target{.name = std::string(name.text())};
    std::vector<std::string>& names = scope_.variables;
    target.slot = static_cast<int>(std::ranges::find(names, target.name) - names.begin());
    target.is_new = target.slot == std::ssize(names);
    if (target.is_new) names.push_back(target.name);
    if (names.size() > rules::kMaxVariables / 2)
      fail(name, fmt::format("a `judge` section is limited to {} names", rules::kMaxVariables / 2));
    const auto parameter = std::ranges::find(program_.parameters, target.name, &rules::Parameter::name);
    if (!declared_ || parameter == program_.parameters.end()) return target;
    target.parameter = static_cast<int>(parameter - program_.parameters.begin());
    if (const std::optional<Place>& early = first_ask_without_[*target.parameter])
      fail(*early, fmt::format("the parameter `{}` is not set yet", target.name), "read it above this line");
    return target;
  }

  const rules::Program& program_;
  std::vector<Place> lines_;
  bool declared_;
  rules::Scope scope_;
  rules::Checker checker_{scope_};
  rules::TextSize size_;
  std::size_t next_ = 0;
  std::vector<std::optional<Place>> first_ask_without_;  // By parameter.
};

std::optional<std::string> default_format(const rules::Program& program) {
  const rules::Kind& kind = program.kinds.front();
  const std::size_t arity = kind.arguments.size();
  const auto lists = std::ranges::count(kind.arguments, rules::Type::kSequence, &rules::Argument::type);
  if (arity == 0 || (lists > 0 && std::cmp_less(lists, arity))) return std::nullopt;
  std::vector<std::string> names;
  for (const rules::Argument& argument : kind.arguments) names.push_back(argument.name);
  return fmt::format(
      "read tests\nrepeat tests\n  read count\n  read components[count]{0}{1}\n"
      "  print 'First' if wins(sum({2}({3}) for {3} in components)) else {4}",
      arity > 1 ? fmt::format("[{}]", arity) : "", lists > 0 ? "[]" : "", kind.name, fmt::join(names, ", "),
      program.loopy ? fmt::format("('Draw' if draws(sum({0}({1}) for {1} in components)) else 'Second')",
                                  kind.name, fmt::join(names, ", "))
                    : "'Second'");
}

}  // namespace

std::optional<Block> parse_format(const rules::Program& program) {
  if (!program.judge_lines.empty()) return FormatParser(program, program.judge_lines, true).parse();
  const std::optional<std::string> text = default_format(program);
  if (!text) return std::nullopt;
  const Place source = rules::make_source(*text, "the default format");
  std::vector<Place> lines;
  for (const std::string_view line : split(source.text(), '\n')) {
    const auto begin = static_cast<std::size_t>(line.data() - source.text().data());
    lines.push_back(source.part(begin, begin + line.size()));
  }
  return FormatParser(program, std::move(lines), false).parse();
}

}  // namespace nimber::solve::judge
