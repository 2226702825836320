/// Lists and built-ins. The runtime's function for a built-in has its name, with `_of` where it takes a list.
#include <algorithm>

#include "core/format.hpp"
#include "export/expression_writer.hpp"
#include "rules/builtins.hpp"

namespace nimber::exporter {

std::string ExpressionWriter::list_of(std::span<const rules::Expr> entries) {
  std::vector<std::string> texts;
  for (const rules::Expr& entry : entries) texts.push_back(write(entry).as(Type::kValue).code);
  return fmt::format("make_list({{{}}})", fmt::join(texts, ", "));
}

Text ExpressionWriter::comprehension(const rules::Expr& expr) {
  const auto body = [&] {
    const std::string entries = code_.fresh_name("entries");
    code_.line(fmt::format("List {};", entries));
    clauses(expr.clauses,
            [&] { code_.line(fmt::format("append({}, {});", entries, write(expr.operands[0]).code)); });
    code_.line(fmt::format("return make_list({});", entries));
  };
  return {code_.lambda("Value", body), Type::kValue};
}

/// `sum`, `nim_sum`, `any` and `all` of a comprehension build no list.
Text ExpressionWriter::fold(const rules::Expr& expr) {
  const std::vector<rules::Clause>& loops = expr.operands[0].clauses;
  const rules::Expr& entry = expr.operands[0].operands[0];
  const bool is_any = expr.builtin == rules::Builtin::kAny;
  const auto search = [&] {
    clauses(loops, [&] {
      const Text test = truth(entry);
      code_.line(fmt::format("if ({}) return {};", is_any ? test.code : '!' + test.at(Level::kAtom), is_any));
    });
    code_.line(fmt::format("return {};", !is_any));
  };
  if (is_any || expr.builtin == rules::Builtin::kAll) return {code_.lambda("bool", search), Type::kBool};
  const auto add_up = [&] {
    const std::string total = code_.fresh_name("total");
    const char sign = expr.builtin == rules::Builtin::kSum ? '+' : '^';
    code_.line(fmt::format("Int {};", total));
    clauses(loops, [&] {
      code_.line(fmt::format("{0} = {0} {1} {2};", total, sign, number(entry).at(Level::kSign)));
    });
    code_.line(fmt::format("return {};", total));
  };
  return {code_.lambda("Int", add_up)};
}

Text ExpressionWriter::call(const rules::Expr& expr) {
  using enum rules::Builtin;
  const auto is_one_of = [&](std::initializer_list<rules::Builtin> some) {
    return std::ranges::contains(some, expr.builtin);
  };
  const rules::BuiltinInfo& info = rules::info_of(expr.builtin);
  const std::vector<rules::Expr>& operands = expr.operands;
  if (operands[0].op == rules::Op::kComprehension && is_one_of({kSum, kNimSum, kAny, kAll}))
    return fold(expr);
  const Type type = is_one_of({kAny, kAll, kIsPrime})      ? Type::kBool
                    : info.result == rules::Type::kInteger ? Type::kInt
                                                           : Type::kValue;
  if (info.first_argument == rules::Type::kInteger)
    return {fmt::format("{}({})", info.name, number(operands[0]).code), type};
  if (expr.builtin == kLen) return {fmt::format("len({})", write(operands[0]).code)};
  if (expr.builtin == kPut) {
    const bool from_end = operands[1].op == rules::Op::kConstant && operands[1].constant < Datum(0);
    return {fmt::format("put({}, {}, {}{})", write(operands[0]).code, number(operands[1]).code,
                        write(operands[2]).code, from_end ? ", true" : ""),
            type};
  }
  if (operands.size() == 1 && expr.builtin != kZip)
    return {fmt::format("{}_of({})", info.name, write(operands[0]).code), type};
  std::vector<Text> texts;
  for (const rules::Expr& operand : operands) texts.push_back(write(operand));
  const bool may_be_lists = std::ranges::count(texts, Type::kValue, &Text::type) == std::ssize(texts);
  if (is_one_of({kZip, kProduct}) || (may_be_lists && expr.builtin != kGcd)) {
    std::string entries;
    for (const Text& text : texts) entries += (entries.empty() ? "" : ", ") + text.code;
    return {fmt::format("{}_of(make_list({{{}}}))", info.name, entries), type};
  }
  std::string folded = texts[0].number().code;
  for (const Text& text : std::span(texts).subspan(1))
    folded = fmt::format("{}({}, {})", info.name, folded, text.number().code);
  return {folded};
}

}  // namespace nimber::exporter
