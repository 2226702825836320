/// Reads statements, then checks them together, so that a name may be used above its declaration.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "rules/build.hpp"
#include "rules/builtins.hpp"
#include "rules/parse.hpp"
#include "rules/syntax/checker.hpp"
#include "rules/syntax/grammar.hpp"
#include "rules/syntax/literals.hpp"

namespace nimber::rules {
namespace {

constexpr std::size_t kMaxNames = 4096;
constexpr std::string_view kRuleMend = "a rule looks like `H(n) -> H(n-k) for k in 1..3`";

/// A rule or, without a target, a stop, before its names are resolved.
struct BareRule {
  Expr head;
  std::optional<Expr> target;
  std::vector<Clause> clauses;
  Place place;
};

std::string leading_comment(std::string_view text) {
  std::string comment;
  const auto skip = [&](std::string_view bytes) {
    text.remove_prefix(std::min(text.find_first_not_of(bytes), text.size()));
  };
  for (skip(" \t\r\n"); text.starts_with('#'); skip(" \t")) {
    skip("# \t");
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    comment += comment.empty() ? "" : "\n";
    comment += line.substr(0, line.find_last_not_of(" \t") + 1);
    text.remove_prefix(
        std::min(text.size(), line.size() + (text.substr(line.size()).starts_with("\r\n") ? 2 : 1)));
  }
  return comment;
}

/// Records how `expr` uses the arguments of its rule.
void note_argument_types(const Expr& expr, std::vector<Argument>& arguments);

void note_type(const Expr& expr, Type type, std::vector<Argument>& arguments) {
  if (expr.op != Op::kVariable || std::cmp_greater_equal(expr.slot, arguments.size())) return;
  Type& known = arguments[static_cast<std::size_t>(expr.slot)].type;
  known = std::max(known, type);
}

template <class Node>
void note_types_within(const Node& node, std::vector<Argument>& arguments) {
  for (const Clause& clause : node.clauses)
    if (clause.form == Clause::Form::kFor || !clause.binder.parts.empty())
      note_type(clause.expr, Type::kSequence, arguments);
  for_each_child(node, [&](const Expr& child) { note_argument_types(child, arguments); });
}

void note_argument_types(const Expr& expr, std::vector<Argument>& arguments) {
  for (std::size_t i = 0; i < expr.operands.size(); ++i)
    note_type(expr.operands[i], operand_type(expr, i), arguments);
  note_types_within(expr, arguments);
}

class ProgramParser {
 public:
  explicit ProgramParser(const Place& text) : lexer_(text, Lexer::Mode::kProgram), grammar_(lexer_, size_) {
    program_.place = text;
    program_.description = leading_comment(text.text());
  }

  Program parse() && {
    while (lexer_.peek().form != Token::Form::kEnd) {
      if (lexer_.peek().form != Token::Form::kBreak) read_statement();
      if (lexer_.peek().form == Token::Form::kBreak)
        lexer_.take();
      else if (lexer_.peek().form != Token::Form::kEnd)
        lexer_.unexpected("the end of the statement", mend_for_leftover());
    }
    for (const BareRule& rule : rules_)
      if (rule.target) declare_kind(rule.head);
    if (program_.kinds.empty()) fail(program_.place.part(0, 0), "the game has no rule", kRuleMend);
    for (const BareRule& rule : rules_)
      if (!rule.target) declare_stopped_kind(rule.head);
    for (Expr& requirement : program_.requirements) Checker(scope_).check(requirement);
    for (BareRule& rule : rules_) add_rule(std::move(rule));
    return std::move(program_);
  }

 private:
  [[nodiscard]] std::string_view mend_for_leftover() const {
    if (lexer_.at(","))
      return "another move is another rule, after `;`; the parts of one move are joined by `+`; a list is "
             "written [1,3,4]";
    return "a clause starts with `for`, `let` or `if`; a new rule starts after `;` or on an unindented line";
  }

  void read_statement() {
    grammar_.begin_statement();
    if (lexer_.at_word("judge")) {
      const Place heading = lexer_.place(lexer_.peek());
      if (!program_.judge_lines.empty()) fail(heading, "the game already has a `judge` section");
      program_.judge_lines = lexer_.take_block();
      if (program_.judge_lines.empty()) fail(heading, "`judge` has no lines", "indent its lines under it");
    } else if (lexer_.accept_word("param")) {
      do read_parameter();
      while (lexer_.accept(","));
    } else if (lexer_.accept_word("require")) {
      program_.requirements.push_back(grammar_.expression());
    } else if (lexer_.accept_word("misere")) {
      program_.misere = true;
    } else if (lexer_.accept_word("loopy")) {
      program_.loopy = true;
    } else {
      read_rule();
    }
  }

  void read_parameter() {
    if (lexer_.peek().form != Token::Form::kName) lexer_.unexpected("the name of a parameter");
    Parameter declared;
    declared.place = lexer_.place(lexer_.take());
    declared.name = declared.place.text();
    if (std::ranges::contains(program_.parameters, declared.name, &Parameter::name))
      fail(declared.place, fmt::format("the parameter `{}` is declared twice", declared.name));
    if (program_.parameters.size() == kMaxNames)
      fail(declared.place, fmt::format("a game is limited to {} parameters", kMaxNames));
    if (lexer_.accept("=")) {
      declared.default_value = grammar_.expression();
      Checker(scope_).check(*declared.default_value);
    }
    program_.parameters.push_back(std::move(declared));
  }

  void read_rule() {
    const std::size_t begin = lexer_.peek().begin;
    const bool stop = lexer_.accept_word("stop");
    if (lexer_.at("for") || lexer_.at("let") || lexer_.at("if"))
      fail(lexer_.place(lexer_.peek()), "this clause belongs to no rule",
           "indent it to continue the line above");
    if (lexer_.peek().form != Token::Form::kName) lexer_.unexpected("a rule", kRuleMend);
    BareRule& rule = rules_.emplace_back();
    rule.head = grammar_.expression(Level::kAtom);
    if (rule.head.op != Op::kCall)
      fail(
          rule.head.place, fmt::format("`{:.40}` starts no statement", rule.head.place.text()),
          mend_for_name(rule.head.name, {"param", "require", "misere", "loopy", "stop", "judge"}, kRuleMend));
    if (!stop) {
      if (!lexer_.accept("->"))
        fail(lexer_.place(lexer_.peek()), "expected `->` after the component", kRuleMend);
      rule.target = grammar_.expression(Level::kOr);
    }
    rule.clauses = grammar_.clauses();
    rule.place = lexer_.since(begin);
  }

  void declare_kind(const Expr& head) {
    if (find_builtin(head.name) != nullptr)
      fail(head.place, fmt::format("`{}` is a built-in function", head.name), "give the kind another name");
    if (std::cmp_greater(head.operands.size(), kMaxVariables))
      fail(head.place, fmt::format("a kind is limited to {} arguments", kMaxVariables),
           "hold them in a list");
    auto kind = std::ranges::find(program_.kinds, head.name, &Kind::name);
    if (kind == program_.kinds.end()) {
      if (program_.kinds.size() == kMaxNames)
        fail(head.place, fmt::format("a game is limited to {} kinds", kMaxNames));
      kind = program_.kinds.insert(kind, {head.name, std::vector<Argument>(head.operands.size()), {}, {}});
    }
    if (kind->arguments.size() != head.operands.size())
      fail(head.place, fmt::format("the number of arguments of `{}` is {} in its first rule, and {} here",
                                   head.name, kind->arguments.size(), head.operands.size()));
    for (std::size_t i = 0; i < head.operands.size(); ++i) {
      std::string& name = kind->arguments[i].name;
      const std::string& spelled = head.operands[i].name;
      const bool fresh = !spelled.empty() && spelled != "_" &&
                         !std::ranges::contains(kind->arguments, spelled, &Argument::name);
      if (name.empty() || name == unnamed(i)) name = fresh ? spelled : unnamed(i);
    }
  }

  static std::string unnamed(std::size_t index) { return fmt::format("_{}", index + 1); }

  /// A kind with stops and no rules is a dead end, or else a slip of the pen.
  void declare_stopped_kind(const Expr& head) {
    const auto mentions = [&](const BareRule& rule) {
      return rule.target && any_part(*rule.target, [&](const Expr& part) { return part.name == head.name; });
    };
    if (!std::ranges::contains(program_.kinds, head.name, &Kind::name) &&
        std::ranges::none_of(rules_, mentions))
      fail(head.place, fmt::format("no rule mentions `{}`", head.name), "check its spelling");
    declare_kind(head);
  }

  /// Declares the head's names. A constant there, as in `H(0)`, becomes a filter, which is returned.
  std::vector<Clause> declare_head(const Expr& head, const Kind& kind) {
    std::vector<Clause> filters;
    for (std::size_t i = 0; i < head.operands.size(); ++i) {
      const Expr& argument = head.operands[i];
      if (argument.op != Op::kVariable && argument.op != Op::kConstant)
        fail(argument.place, "left of `->`, an argument is a name or a constant",
             "test it with `if` after the move");
      if (argument.op == Op::kVariable && argument.name != "_" &&
          std::ranges::count(head.operands, argument.name, &Expr::name) > 1)
        fail(argument.place, fmt::format("two arguments are named `{}`", argument.name),
             "name them apart, and compare them with `if`");
      Binder binder{.slot = -1, .name = argument.name, .parts = {}, .place = argument.place};
      checker_.declare(binder, Type::kAny);
      if (argument.op == Op::kConstant)
        filters.emplace_back().expr =
            binary(Op::kEqual, variable(binder.slot, kind.arguments[i].name, Type::kAny), argument);
    }
    return filters;
  }

  void add_rule(BareRule bare) {
    Kind& kind = *std::ranges::find(program_.kinds, bare.head.name, &Kind::name);
    checker_.begin_statement();
    Rule rule{.clauses = declare_head(bare.head, kind), .wins = false, .sum = {}, .place = bare.place};
    checker_.check(bare.clauses);
    std::ranges::move(bare.clauses, std::back_inserter(rule.clauses));
    rule.wins = bare.target && bare.target->op == Op::kVariable && bare.target->name == "win";
    if (bare.target && !rule.wins) rule.sum = checker_.to_sum(std::move(*bare.target));
    note_types_within(rule, kind.arguments);
    (bare.target ? kind.rules : kind.stops).push_back(std::move(rule));
  }

  Lexer lexer_;
  TextSize size_;
  Grammar grammar_;
  Program program_;
  Scope scope_{.variables = {}, .program = &program_, .questions = {}};
  Checker checker_{scope_};
  std::vector<BareRule> rules_;
};

}  // namespace

Program parse_program(std::string text, std::string name) {
  return ProgramParser(make_source(std::move(text), std::move(name))).parse();
}

}  // namespace nimber::rules
