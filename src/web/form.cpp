#include "web/form.hpp"

#include "core/format.hpp"
#include "core/text.hpp"

namespace nimber::web {

std::string_view Form::text(std::string_view name) const {
  const auto found = request_.fields.find(name);
  return found == request_.fields.end() ? std::string_view() : found->second;
}

std::optional<std::uint64_t> Form::count(std::string_view name) const {
  if (text(name).empty()) return std::nullopt;
  if (const auto number = Integer::parse(text(name)).to_uint64()) return number;
  throw InputError(fmt::format("{} is no count for {}", quote(text(name)), name));
}

Game Form::game() const {
  Parameters parameters;
  for (const std::string_view setting : split(text("parameters"), ';')) {
    if (trim(setting).empty()) continue;
    const auto parts = split_once(setting, "=");
    if (!parts || parts->second.contains('=')) {
      throw InputError(fmt::format("write the parameters as L=3; R=7, not {}", quote(trim(setting))));
    }
    parameters[std::string(trim(parts->first))] = parse_datum(trim(parts->second), options_);
  }
  Options options = options_;
  options.misere = !text("misere").empty();
  options.guess = !text("guess").empty();
  const std::string_view game = text("game");
  return Game(!game.contains("->") ? trim(game) : game, parameters, std::move(options));
}

std::vector<Range> Form::ranges(Game& game) const {
  const std::size_t arity = game.argument_names().size();
  std::vector<Range> ranges;
  for (const std::string_view word : split(text("ranges"), ' ')) {
    if (word.empty()) continue;
    if (ranges.size() == arity)
      throw InputError(fmt::format("the game has {}; give one range for each", counted(arity, "argument")));
    ranges.push_back(Range::parse(word));
  }
  if (!ranges.empty()) return ranges;
  const Range usual = game.rule_text().empty() ? Range{1, 4}
                      : game.is_misere()       ? Range{0, arity == 1 ? 19 : 5}
                                               : Range{0, arity == 1 ? 239 : 19};
  ranges.assign(arity, usual);
  for (std::size_t i = 2; i < arity; ++i) ranges[i].last = ranges[i].first;
  return ranges;
}

}  // namespace nimber::web
