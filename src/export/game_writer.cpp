#include "export/game_writer.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "rules/optimise.hpp"

namespace nimber::exporter {
namespace {

/// The hint of the checker, unless a move passes something else.
Type argument_type(const rules::Program& program, int kind, std::size_t index) {
  const rules::Type hint = program.kinds[kind].arguments[index].type;
  bool is_number = hint != rules::Type::kSequence;
  for (const rules::Kind& source : program.kinds) {
    for (const rules::Rule& rule : source.rules) {
      for (const rules::Summand& summand : rule.sum) {
        const rules::Type passed =
            summand.kind == kind ? summand.arguments[index].type : rules::Type::kInteger;
        is_number =
            is_number && (passed == rules::Type::kInteger || (passed == rules::Type::kAny && hint != passed));
      }
    }
  }
  return is_number ? Type::kInt : Type::kValue;
}

/// The lines of an array's initialiser.
std::vector<std::string> rows_of(std::span<const std::int64_t> values) {
  constexpr std::size_t kValuesPerLine = 34;
  std::vector<std::string> rows;
  for (std::size_t first = 0; first < values.size(); first += kValuesPerLine)
    rows.push_back(fmt::format(
        "{},", fmt::join(values.subspan(first, std::min(kValuesPerLine, values.size() - first)), ",")));
  return rows;
}

}  // namespace

GameWriter::GameWriter(const Plan& plan, Code& code, ExpressionWriter& expressions)
    : plan_(plan), program_(plan.contest.program), code_(code), expressions_(expressions) {
  const bool takes_any = plan.engine == Engine::kMemo || plan.engine == Engine::kPositions;
  for (const rules::Kind& kind : program_.kinds) {
    ExpressionWriter::KindName name{code.fresh_name(kind.name)};
    for (std::size_t i = 0; i < kind.arguments.size(); ++i)
      name.types.push_back(takes_any ? argument_type(program_, std::ssize(expressions.kinds), i)
                                     : Type::kInt);
    has_list_arguments_ = has_list_arguments_ || std::ranges::contains(name.types, Type::kValue);
    expressions.kinds.push_back(std::move(name));
  }
}

std::map<std::string, std::string> GameWriter::blanks() const {
  std::size_t arity = 1;
  for (const rules::Kind& kind : program_.kinds) arity = std::max(arity, kind.arguments.size());
  const Period strips = plan_.strips.value_or(Period());
  return {{"strip_values", fmt::format("{}", fmt::join(rows_of(strips.values), "\n      "))},
          {"strip_preperiod", strips.preperiod.to_string()},
          {"strip_period", strips.period.to_string()},
          {"Argument", has_list_arguments_ ? "Value" : "Int"},
          {"is_negative", has_list_arguments_ ? "is_negative_value" : "is_negative"},
          {"small_index", has_list_arguments_ ? "small_index_of_value" : "small_index"},
          {"arity", std::to_string(arity)},
          {"kinds", std::to_string(program_.kinds.size())},
          {"misere", fmt::format("{}", program_.misere)},
          {"loopy", fmt::format("{}", program_.loopy)}};
}

/// `head` holds `{}` where the kind's arguments go.
void GameWriter::open_function(std::string_view head, std::size_t kind) {
  code_.line("");
  code_.begin_scope();
  std::vector<std::string> declarations;
  for (const rules::Argument& argument : program_.kinds[kind].arguments) {
    const std::size_t slot = declarations.size();
    declarations.push_back(
        expressions_.declare(static_cast<int>(slot), argument.name, expressions_.kinds[kind].types[slot]));
  }
  code_.open(fmt::format(fmt::runtime(head), fmt::join(declarations, ", ")));
}

std::string GameWriter::argument_list(std::size_t kind) {
  std::vector<std::string> names;
  for (std::size_t slot = 0; slot < program_.kinds[kind].arguments.size(); ++slot)
    names.push_back(code_.use(expressions_.variables[slot].code));
  return fmt::format("{}", fmt::join(names, ", "));
}

std::string GameWriter::look_up(std::size_t kind, const std::string& arguments) const {
  if (plan_.engine == Engine::kMemo || plan_.engine == Engine::kPositions)
    return fmt::format("look_up({{{}, {{{{{}}}}}}})", kind, arguments);
  return fmt::format("{}({})", plan_.engine == Engine::kTakes ? "look_up_periodic" : "look_up", arguments);
}

bool GameWriter::write_kinds() {
  bool uses_engine = false;
  for (std::size_t kind = 0; kind < program_.kinds.size(); ++kind)
    uses_engine = write_kind(kind) || uses_engine;
  if (uses_engine && plan_.engine != Engine::kGraph && plan_.engine != Engine::kPaper) write_moves();
  if (uses_engine && plan_.engine == Engine::kTakes) write_longest_take();
  return uses_engine;
}

bool GameWriter::write_kind(std::size_t kind) {
  open_function(fmt::format("inline Sum {}({{}})", expressions_.kinds[kind].function), kind);
  const bool is_settled = kind == 0 && plan_.values && write_law(*plan_.values, false);
  if (!is_settled) code_.line(fmt::format("return {};", look_up(kind, argument_list(kind))));
  code_.close();
  return !is_settled || (!plan_.values->formula && plan_.values->period && !is_listed(*plan_.values->period));
}

void GameWriter::write_is_lost(const std::string& name) {
  open_function(fmt::format("bool {}({{}})", name), 0);
  if (!write_law(*plan_.outcomes, true))
    code_.line(fmt::format("return !wins({}({}));", expressions_.kinds[0].function, argument_list(0)));
  code_.close();
}

/// Returns whether the law covers every component.
bool GameWriter::write_law(const Law& law, bool outcomes) {
  std::vector<std::string> signs;
  for (std::size_t slot = 0; slot < program_.kinds[0].arguments.size(); ++slot) {
    const Text& argument = expressions_.variables[slot];
    if (argument.type == Type::kInt) signs.push_back(code_.use(argument.code) + " < 0");
  }
  if (!signs.empty()) {
    code_.line(fmt::format(
        "if ({}) {};", fmt::join(signs, " || "),
        outcomes ? "fail(\"a component has a negative argument\")" : "return negative_component()"));
  }
  const auto write_answer = [&] {
    if (!law.formula && law.period) return write_period(*law.period, outcomes);
    const Text answer = law_text(law, outcomes);
    const char* const line = !outcomes                    ? "return with_value({});"
                             : answer.type == Type::kBool ? "return {};"
                                                          : "return bool({});";
    code_.line(fmt::format(fmt::runtime(line), answer.code));
  };
  law.domain ? code_.block(fmt::format("if ({})", expressions_.truth(*law.domain).code), write_answer)
             : write_answer();
  return !law.domain;
}

Text GameWriter::law_text(const Law& law, bool outcomes) {
  if (law.formula) return outcomes ? expressions_.truth(*law.formula) : expressions_.number(*law.formula);
  std::vector<std::string> operands;
  for (const rules::Expr& operand : law.operands) operands.push_back(expressions_.number(operand).code);
  return {fmt::format("{}({})", law.function, fmt::join(operands, ", ")),
          outcomes ? Type::kBool : Type::kInt};
}

/// Folds the heap back into the first period, whose values are listed or else left to the engine.
void GameWriter::write_period(const Period& period, bool outcomes) {
  const std::string heap = expressions_.variables[0].as(Type::kInt).code;
  const std::string laps = code_.fresh_name("laps");
  const std::string folded = code_.fresh_name("folded");
  const std::string length = integer_text(period.period).at(Level::kAtom);
  code_.line(fmt::format("const Int {} = max({} - {}, 0) / {};", laps, heap,
                         integer_text(period.preperiod).at(Level::kAtom), length));
  code_.line(fmt::format("const Int {} = {} - {} * {};", folded, heap, laps, length));
  std::string value = outcomes ? fmt::format("wins({}({}))", expressions_.kinds[0].function, folded)
                               : fmt::format("value_of({})", look_up(0, folded));
  if (is_listed(period)) {
    const std::string first = code_.fresh_name("kFirstValues");
    code_.open(fmt::format("static const int {}[] =", first));
    for (const std::string& row : rows_of(period.values)) code_.line(row);
    code_.line("};");
    value = fmt::format("{}[int({}.raw)]", first, folded);
  } else if (!outcomes) {
    code_.line(fmt::format("if ({} == 0) return {};", laps, look_up(0, folded)));
  }
  if (outcomes) return code_.line(fmt::format("return !{};", value));
  if (!period.saltus.is_zero())
    value += fmt::format(" + {} * {}", laps, integer_text(period.saltus).at(Level::kAtom));
  code_.line(fmt::format("return with_value({});", value));
}

void GameWriter::write_moves() {
  if (plan_.engine != Engine::kMemo && plan_.engine != Engine::kPositions) {
    open_function("void list_moves({}, Options& options)", 0);
    write_rules(program_.kinds[0]);
    return code_.close();
  }
  code_.line("");
  code_.block("void list_moves(const State& state, Options& options)", [&] {
    for (std::size_t kind = 0; kind < program_.kinds.size(); ++kind) {
      code_.block(fmt::format("if (state.kind == {})", kind), [&] {
        for (std::size_t slot = 0; slot < program_.kinds[kind].arguments.size(); ++slot) {
          const Text held{fmt::format("state.arguments[{}]", slot),
                          has_list_arguments_ ? Type::kValue : Type::kInt};
          expressions_.bind(
              {.slot = static_cast<int>(slot), .name = program_.kinds[kind].arguments[slot].name},
              held.as(expressions_.kinds[kind].types[slot]));
        }
        write_rules(program_.kinds[kind]);
      });
    }
  });
}

void GameWriter::write_rules(const rules::Kind& kind) {
  if (kind.rules.empty()) code_.line("static_cast<void>(options);");
  for (const rules::Rule& stop : kind.stops)
    expressions_.clauses(stop.clauses, [&] { code_.line("return;"); });

  for (const rules::Rule& rule : kind.rules) {
    if (rule.wins) expressions_.clauses(rule.clauses, [&] { code_.line("return options.win();"); });
  }
  for (rules::Rule rule : kind.rules) {
    if (rule.wins) continue;
    rules::clamp_ranges(rule);
    expressions_.clauses(rule.clauses, [&] {
      const std::string plain = expressions_.plain_sum(rule.sum);
      code_.line(fmt::format("options.add({});", plain.empty() ? expressions_.sum(rule.sum) : plain));
    });
  }
}

void GameWriter::write_longest_take() {
  code_.line("");
  code_.block("Int longest_take()", [&] {
    const std::string longest = code_.fresh_name("longest");
    code_.line(fmt::format("Int {};", longest));
    for (const rules::Rule& rule : program_.kinds[0].rules) {
      expressions_.clauses(rule.clauses, [&] {
        code_.line(fmt::format("{0} = max({0}, {1});", longest,
                               expressions_.number(solve::judge::take_of(rule)).code));
      });
    }
    code_.line(fmt::format("return {};", longest));
  });
}

}  // namespace nimber::exporter
