/// Clauses as loops and tests, and sums as statements.
#include <algorithm>

#include "core/format.hpp"
#include "export/expression_writer.hpp"
#include "rules/build.hpp"

namespace nimber::exporter {
namespace {

/// The entries of a list that is written out or constant; else none.
std::vector<rules::Expr> written_entries(const rules::Expr& list) {
  if (list.op == rules::Op::kList) return list.operands;
  std::vector<rules::Expr> entries;
  if (list.op != rules::Op::kConstant || !list.constant.is_list()) return entries;
  for (const Datum& entry : list.constant.list()) {
    if (!entry.is_integer()) return {};
    entries.push_back(rules::constant(entry));
  }
  return entries;
}

}  // namespace

std::string ExpressionWriter::declare(int slot, std::string_view name, Type type) {
  variables[slot] = {code_.fresh_name(name), std::max(type, Type::kInt)};
  return code_.declaration(fmt::format("const {}", type_name(type)), variables[slot].code);
}

void ExpressionWriter::bind(const rules::Binder& binder, const Text& value) {
  if (binder.parts.empty())
    return code_.line(fmt::format("{} = {};", declare(binder.slot, binder.name, value.type), value.code));
  for (std::size_t i = 0; i < binder.parts.size(); ++i)
    bind(binder.parts[i],
         {fmt::format("unpack({}, {}, {})", value.code, i, binder.parts.size()), Type::kValue});
}

void ExpressionWriter::open_loop(const rules::Clause& clause) {
  const rules::Expr& source = clause.expr;
  Text entries;
  if (source.op == rules::Op::kRange) {
    entries = {
        fmt::format("range({}, {})", number(source.operands[0]).code, number(source.operands[1]).code)};
  } else {
    std::vector<Text> texts;
    for (const rules::Expr& entry : written_entries(source)) texts.push_back(write(entry));
    if (texts.empty() || std::ranges::contains(texts, Type::kValue, &Text::type)) {
      entries = {fmt::format("items({})", write(source).code), Type::kValue};
    } else {
      for (const Text& text : texts) entries.code += (entries.code.empty() ? "" : ", ") + text.code;
      entries.code = fmt::format("std::initializer_list<Int>{{{}}}", entries.code);
    }
  }
  code_.begin_scope();
  const rules::Binder& binder = clause.binder;
  const auto head = [&](std::string declaration) {
    // By reference, since copying a `Value` is not free.
    if (entries.type == Type::kValue) declaration.insert(declaration.rfind(' '), "&");
    return fmt::format("for ({} : {})", declaration, entries.code);
  };
  if (binder.parts.empty()) return code_.open(head(declare(binder.slot, binder.name, entries.type)));
  const std::string row = code_.fresh_name("row");
  code_.open(head(fmt::format("const {} {}", type_name(entries.type), row)));
  bind(binder, {row, Type::kValue});
}

void ExpressionWriter::clauses(std::span<const rules::Clause> clauses, const Body& body) {
  if (clauses.empty()) return body();
  const rules::Clause& clause = clauses.front();
  const auto rest = [&] { this->clauses(clauses.subspan(1), body); };
  if (clause.form == rules::Clause::Form::kIf)
    return code_.block(fmt::format("if ({})", truth(clause.expr).code), rest);
  if (clause.form == rules::Clause::Form::kLet) {
    bind(clause.binder, write(clause.expr));
    return rest();
  }
  open_loop(clause);
  rest();
  code_.close();
}

std::string ExpressionWriter::arguments(const rules::Summand& summand) {
  std::vector<std::string> texts;
  for (std::size_t i = 0; i < summand.arguments.size(); ++i) {
    const Text text = write(summand.arguments[i]);
    texts.push_back(kinds[summand.kind].types[i] == Type::kValue ? text.code : text.number().code);
  }
  return fmt::format("{}", fmt::join(texts, ", "));
}

std::string ExpressionWriter::plain_sum(const rules::Sum& sum) {
  if (std::ranges::any_of(sum,
                          [](const rules::Summand& term) { return term.copies || !term.clauses.empty(); }))
    return "";
  std::vector<std::string> terms;
  for (const rules::Summand& term : sum)
    terms.push_back(fmt::format("{}({})", kinds[term.kind].function, arguments(term)));
  return terms.empty() ? "Sum()" : fmt::format("{}", fmt::join(terms, " + "));
}

void ExpressionWriter::add_term(const rules::Summand& summand, const std::string& total) {
  const std::string component = fmt::format("{}({})", kinds[summand.kind].function, arguments(summand));
  if (!summand.copies) return code_.line(fmt::format("{} += {};", total, component));
  const std::string count = number(*summand.copies).code;
  code_.begin_scope();
  const std::string copies = code_.fresh_name("copies");
  code_.open(fmt::format("if (const Int {} = {})", copies, count));
  code_.line(fmt::format("{} += {} * {};", total, copies, component));
  code_.close();
}

std::string ExpressionWriter::sum(const rules::Sum& sum) {
  std::string total = code_.fresh_name("parts");
  code_.line(fmt::format("Sum {};", total));
  for (const rules::Summand& summand : sum) clauses(summand.clauses, [&] { add_term(summand, total); });
  return total;
}

}  // namespace nimber::exporter
