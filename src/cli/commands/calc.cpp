/// `nimber calc`: arithmetic in the field of nimbers.
#include <algorithm>
#include <array>
#include <limits>

#include "cli/command.hpp"
#include "cli/standard_streams.hpp"
#include "cli/terminal.hpp"
#include "core/format.hpp"
#include "core/json_writer.hpp"
#include "core/text.hpp"
#include "nimber/types/nimber.hpp"
#include "report/sink.hpp"

namespace nimber::cli {
namespace {

using Operands = std::span<const Integer>;
constexpr std::size_t kAnyNumber = std::numeric_limits<std::size_t>::max();

struct Operation {
  std::string_view name;
  std::size_t least;
  std::size_t most;
  Nimber (*apply)(Operands);
};

template <class Combine>
Nimber fold_nimbers(Operands numbers) {
  Nimber result(numbers[0]);
  for (const Integer& number : numbers.subspan(1)) result = Combine()(result, Nimber(number));
  return result;
}

constexpr std::array<Operation, 6> kOperations{{
    {"add", 2, kAnyNumber, fold_nimbers<std::plus<>>},
    {"mul", 2, kAnyNumber, fold_nimbers<std::multiplies<>>},
    {"div", 2, 2, fold_nimbers<std::divides<>>},
    {"pow", 2, 2, [](Operands numbers) { return power(Nimber(numbers[0]), numbers[1]); }},
    {"inv", 1, 1, [](Operands numbers) { return inverse(Nimber(numbers[0])); }},
    {"sqrt", 1, 1, [](Operands numbers) { return sqrt(Nimber(numbers[0])); }},
}};

const Operation& find_operation(std::string_view name) {
  std::vector<std::string> names;
  for (const Operation& operation : kOperations) {
    if (operation.name == lower_case(name)) return operation;
    names.emplace_back(operation.name);
  }
  throw InputError(fmt::format("{} is no operation; use one of {}", quote(name), fmt::join(names, ", ")));
}

/// Numbers stand apart by spaces, commas or semicolons.
void append_numbers(std::string_view text, std::vector<Integer>& numbers) {
  const auto separates = [](char letter) { return is_space(letter) || letter == ',' || letter == ';'; };
  while (!text.empty()) {
    const auto length = static_cast<std::size_t>(std::ranges::find_if(text, separates) - text.begin());
    if (length > 0) numbers.push_back(Integer::parse(text.substr(0, length)));
    text.remove_prefix(std::min(length + 1, text.size()));
  }
}

void append_result(const Operation& operation, Operands numbers, bool as_json, std::string& text) {
  if (numbers.size() < operation.least || numbers.size() > operation.most) {
    throw InputError(fmt::format("'{}' takes {}{}, not {}", operation.name,
                                 counted(operation.least, "number"),
                                 operation.most == kAnyNumber ? " or more" : "", numbers.size()));
  }
  const Nimber result = operation.apply(numbers);
  if (as_json) {
    JsonWriter(text).begin_object().key("value").decimal(result.value()).end_object();
  } else {
    text += result.value().to_string();
  }
  text += '\n';
}

int run_calc(const Arguments& arguments) {
  arguments.expect_operands(1, kAnyNumber);
  const Operation& operation = find_operation(arguments.operands()[0]);
  const bool as_json = arguments.has("json");
  report::Sink sink(write_out);
  std::vector<Integer> numbers;
  if (arguments.operands().size() > 1) {
    for (const std::string& word : arguments.operands().subspan(1)) numbers.push_back(Integer::parse(word));
    append_result(operation, numbers, as_json, sink.text);
  } else {
    const auto answer_line = [&](std::string_view line) {
      numbers.clear();
      append_numbers(line, numbers);
      append_result(operation, numbers, as_json, sink.text);
      sink.spill();
    };
    for_each_input_line(answer_line, std::nullopt, &sink);
  }
  sink.flush();
  return 0;
}

Command calc_command() {
  return {.name = "calc",
          .operands = "add|mul|div|pow|inv|sqrt [NUMBER...]",
          .summary = "Nimber arithmetic on the numbers given, or on each line of standard input.",
          .flags = {{"json", "", "print each result as a JSON object"}},
          .has_common_flags = false,
          .examples = {"nimber calc mul 3141 5926", "nimber calc inv 2^100", "nimber calc mul < pairs.txt"},
          .run = run_calc};
}

const Registration kCalcCommand(calc_command);

}  // namespace
}  // namespace nimber::cli
