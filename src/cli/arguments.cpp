/// The values of a command's flags, the common ones above all.
#include <charconv>
#include <cmath>

#include "cli/command.hpp"
#include "cli/standard_streams.hpp"
#include "cli/terminal.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "nimber/parameter_file.hpp"
#include "solve/planner.hpp"
#include "solve/position_reader.hpp"

namespace nimber::cli {
namespace {

/// A positive number and the unit after it, in lower case.
std::optional<std::pair<double, std::string>> read_measure(std::string_view text) {
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || !std::isfinite(number) || number <= 0) return std::nullopt;
  return std::pair(number, lower_case(trim(text.substr(static_cast<std::size_t>(end - text.data())))));
}

std::uint64_t read_bytes(std::string_view text) {
  constexpr double kMostBytes = 1e18;
  if (const auto measure = read_measure(text)) {
    double scale = 1;
    for (const std::string prefix : {"", "k", "m", "g", "t"}) {
      const std::string& unit = measure->second;
      if (unit == prefix || unit == prefix + "b" || unit == prefix + "ib") {
        return static_cast<std::uint64_t>(std::min(measure->first * scale, kMostBytes));
      }
      scale *= 1024;
    }
  }
  throw InputError(fmt::format("--memory: {} is no size; write one such as 500M or 4G", quote(text)));
}

}  // namespace

Arguments::Arguments(std::string_view command, std::vector<std::string> operands, Given given)
    : command_(command), operands_(std::move(operands)), given_(std::move(given)) {}

void Arguments::expect_operands(std::size_t least, std::size_t most) const {
  if (operands_.size() >= least && operands_.size() <= most) return;
  for (const Command& command : Registration::commands()) {
    if (command.name != command_) continue;
    const std::string cause =
        operands_.size() < least ? "too few words" : quote(operands_[most]) + " is one word too many";
    throw InputError(fmt::format("{}; write `nimber {} {}`, as in\n  {}", cause, command_, command.operands,
                                 command.examples.at(0)));
  }
}

std::optional<std::string> Arguments::text(std::string_view flag) const {
  const auto found = given_.find(flag);
  return found == given_.end() ? std::nullopt : std::optional(found->second.back());
}

std::optional<Integer> Arguments::integer(std::string_view flag, const Integer& least) const {
  const std::optional<std::string> given = text(flag);
  if (!given) return std::nullopt;
  try {
    Integer number = Integer::parse(*given);
    if (number < least) throw InputError(fmt::format("{} is too small; the least is {}", number, least));
    return number;
  } catch (const InputError& error) {
    throw InputError(fmt::format("--{}: {}", flag, error.what()));
  }
}

std::optional<std::uint64_t> Arguments::count(std::string_view flag, std::uint64_t least) const {
  const std::optional<Integer> number = integer(flag, least);
  if (!number) return std::nullopt;
  if (!number->is_small())
    throw InputError(fmt::format("--{}: {} is too large; stay below 2^63", flag, quote(*text(flag))));
  return number->to_uint64();
}

std::optional<double> Arguments::seconds(std::string_view flag) const {
  const std::optional<std::string> given = text(flag);
  if (!given) return std::nullopt;
  const std::map<std::string, double> units{{"", 1},   {"s", 1},    {"ms", 1e-3},
                                            {"m", 60}, {"h", 3600}, {"d", 86400}};
  const auto measure = read_measure(*given);
  if (measure && units.contains(measure->second)) return measure->first * units.at(measure->second);
  throw InputError(
      fmt::format("--{}: {} is no length of time; write seconds, or 90m or 2h", flag, quote(*given)));
}

Options Arguments::options() const {
  constexpr std::uint64_t kMostThreads = 1 << 16;
  constexpr double kLongestDeadline = 1e9;
  Options options{.misere = has("misere"),
                  .guess = has("guess"),
                  .threads = static_cast<unsigned>(std::min(count("threads", 1).value_or(0), kMostThreads)),
                  .on_progress = show_progress,
                  .should_stop = was_interrupted};
  options.on_notice = [](std::string_view remark) {
    clear_progress();
    fmt::print(stderr, "nimber: {}\n", remark);
  };
  options.seconds = seconds("time");
  if (options.seconds) {
    const std::chrono::duration<double> span(std::min(*options.seconds, kLongestDeadline));
    static const auto start = std::chrono::steady_clock::now();
    options.deadline = start + std::chrono::duration_cast<std::chrono::nanoseconds>(span);
  }
  if (const auto memory = text("memory")) options.memory = read_bytes(*memory);
  return options;
}

Parameters Arguments::parameters(std::string_view flag) const {
  Parameters parameters;
  const auto found = given_.find(flag);
  if (found == given_.end()) return parameters;
  for (const std::string& setting : found->second) {
    const auto parts = split_once(setting, "=");
    if (!parts)
      throw InputError(fmt::format("--{} {} lacks a value; write NAME=VALUE", flag, quote(setting)));
    const std::string name(trim(parts->first));
    const std::string_view value = trim(parts->second);
    if (parameters.contains(name))
      throw InputError(fmt::format("--{} sets {} twice; keep one", flag, quote(name)));
    try {
      parameters[name] = value.starts_with('@') ? read_parameter_file(std::string(value.substr(1)), options())
                                                : parse_datum(value, options());
    } catch (const InputError& error) {
      throw InputError(fmt::format("--{} {}: {}", flag, name, error.what()));
    }
  }
  return parameters;
}

Game Arguments::game() const {
  expect_operands(1, SIZE_MAX);
  return Game(operands_[0], parameters(), options());
}

Position Arguments::position(Game& game) const {
  solve::PositionReader reader(game.planner().ruleset(), game.planner().budget());
  const auto read = [&](std::string_view text) { reader.read(text); };
  for (const std::string& operand : operands().subspan(1))
    operand == "-" ? for_each_input_line(read, game.options().memory) : read(operand);
  return reader.take();
}

std::vector<Range> Arguments::ranges() const {
  std::vector<Range> ranges;
  for (const std::string& operand : operands().subspan(1)) ranges.push_back(Range::parse(operand));
  return ranges;
}

}  // namespace nimber::cli
