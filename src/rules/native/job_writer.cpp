#include "rules/native/job_writer.hpp"

#include "rules/build.hpp"

namespace nimber::rules {

JobWriter::JobWriter(const NativeRequest& request, Runtime& runtime)
    : request_(request), kind_(request.program->kinds[request.kind]), emitter_(out_, runtime) {}

Name JobWriter::packed_key(int kind, std::span<const Number> arguments) {
  Name key = "0";
  const auto append = [&](int bits, const Name& low) {
    key = out_.value("or i64 {}, {}", out_.value("shl i64 {}, {}", key, bits), low);
  };
  for (std::size_t i = 0; i < arguments.size(); ++i) append(key_bits(kind, i), arguments[i].name);
  append(request_.layout.kind_bits, std::to_string(kind + 1));
  return key;
}

void JobWriter::write_rules(std::span<const Value> arguments, const Name& moved, const Name& wins) {
  emitter_.begin_rule(arguments);
  for (const Rule& stop : kind_.stops) emitter_.passes(stop.clauses, [&] { out_.jump(moved); });
  for (const Rule& rule : kind_.rules)
    if (rule.wins) emitter_.passes(rule.clauses, [&] { out_.jump(wins); });
  for (const Rule& rule : kind_.rules)
    if (!rule.wins) write_rule(rule);
}

void JobWriter::write_rule(const Rule& rule) {
  emitter_.passes(rule.clauses, [&] { write_move(rule.sum); }, &rule.sum);
}

void JobWriter::write_move(const Sum& sum, bool reached) {
  const Name no_move = out_.label();
  begin_move(sum);
  for (const Summand& summand : sum)
    emitter_.passes(summand.clauses, [&] {
      write_term(summand, reached, is_one_component(sum) ? no_move : Assembly::kHandOver);
    });
  end_move();
  out_.start(no_move);
}

void JobWriter::write_term(const Summand& summand, bool reached, const Name& if_negative) {
  Arithmetic& math = emitter_.words();
  const Name out_of_reach = out_.label();
  const Name done = out_.label();
  const Number copies =
      summand.copies ? math.restricted(emitter_.number(*summand.copies), {.least = 0}) : math.constant(1);
  out_.jump_unless(math.is_true(copies), done);
  const Name odd = out_.value("trunc i64 {} to i1", copies.name);
  std::vector<Value> arguments;
  std::vector<Number> integers;
  for (const Expr& argument : summand.arguments)
    if (arguments.emplace_back(emitter_.any_value(argument)).form.is_integer())
      integers.push_back(arguments.back().number);
  if (integers.size() == arguments.size()) {
    for (std::size_t i = 0; i < integers.size() && !reached; ++i)
      out_.expect(in_reach(summand.kind, i, integers[i]), out_of_reach);
    add_term(summand.kind, integers, odd);
    out_.jump(done);
  }
  out_.start(out_of_reach);
  for (const Number& argument : integers)
    out_.jump_unless(math.compare(Op::kGreaterEqual, argument, math.constant(0)), if_negative);
  add_distant_term(summand.kind, arguments, odd);
  out_.start(done);
}

}  // namespace nimber::rules
