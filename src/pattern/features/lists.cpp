/// What the known solutions of games on lists are made of, written in the rule language.
///
/// In a template, {a} stands for the list, and {x}, {y} and {i} for names that no variable has.
#include <algorithm>
#include <string>
#include <string_view>

#include "core/format.hpp"
#include "pattern/features/features.hpp"
#include "rules/parse.hpp"

namespace nimber::pattern {
namespace {

struct Template {
  std::string text;
  int cost = 0;
};

constexpr int kLargestModulus = 6;

std::vector<Template> summaries() {
  return {
      {"len({a})", 1},
      {"sum({a})", 1},
      {"min({a})", 1},
      {"max({a})", 1},
      {"nim_sum({a})", 1},
      {"{a}[0]", 2},
      {"{a}[-1]", 2},
      {"gcd({a})", 3},
      {"len(unique({a}))", 3},
      {"sum({x} == {y} for {y} in [min({a})] for {x} in {a})", 2},
      {"sum({x} == {y} for {y} in [max({a})] for {x} in {a})", 2},
      {"sum({x} % 2 for {x} in {a})", 2},
      {"sum({x} > 0 for {x} in {a})", 2},
      {"sum({x} == 1 for {x} in {a})", 3},
      {"sum({x} > 1 for {x} in {a})", 3},
      {"sum({x} / 2 for {x} in {a})", 3},
      {"sum({i} * {a}[{i}] for {i} in 0..len({a})-1)", 3},
      {"sum({a}[::2])", 3},
      {"sum({a}[1::2])", 3},
      {"sum({a}[::-2])", 3},
      {"sum({a}[-2::-2])", 3},
      {"sort({a})[len({a}) / 2]", 4},
      {"sort([0] + {a})[-2]", 4},
      {"min([{i} for {i} in 0..len({a})-1 if {a}[{i}] != 1] + [len({a}) - 1])", 3},
      {"min([{i} for {i} in 0..len({a})-1 if {a}[len({a})-1-{i}] != 1] + [len({a}) - 1])", 4},
      {"sum({a}[{i}] > {y} for {i} in 0..len({a})-1 for {y} in {a}[{i}+1:])", 4},
      {"nim_sum([{i} * ({a}[{i}] % 2) for {i} in 0..len({a})-1])", 3},
      {"nim_sum([({i} + 1) * ({a}[{i}] % 2) for {i} in 0..len({a})-1])", 3},
      {"nim_sum([(len({a}) - 1 - {i}) * ({a}[{i}] % 2) for {i} in 0..len({a})-1])", 3},
      {"nim_sum([{x} - 1 for {x} in {a}])", 3},
      {"nim_sum([{x} / 2 for {x} in {a}])", 3},
      {"nim_sum([bitlen({x}) for {x} in {a}])", 4},
      {"nim_sum([bitlen({x} & -{x}) for {x} in {a}])", 4},
  };
}

/// The list itself, and the gaps between its entries: from a wall at 0 or -1, for entries that may or may
/// not be equal, ascending or descending.
std::vector<Template> views() {
  return {
      {"{a}", 0},
      {"[{y} - {x} for ({x},{y}) in zip([0] + {a}, {a})]", 1},
      {"[{y} - {x} - 1 for ({x},{y}) in zip([0] + {a}, {a})]", 1},
      {"[{y} - {x} - 1 for ({x},{y}) in zip([-1] + {a}, {a})]", 1},
      {"[{x} - {y} for ({x},{y}) in zip({a}, {a}[1:] + [0])]", 1},
      {"[{y} - {x} for ({x},{y}) in zip([0] + sort({a}), sort({a}))]", 2},
      {"[{y} - {x} - 1 for ({x},{y}) in zip([0] + sort({a}), sort({a}))]", 2},
      {"[{y} - {x} - 1 for ({x},{y}) in zip([-1] + sort({a}), sort({a}))]", 2},
  };
}

std::vector<Template> templates(const std::vector<std::string>& moduli) {
  std::vector<Template> all = summaries();
  for (const auto& [view, cost] : views()) {
    for (const std::string_view part : {"", "[::2]", "[1::2]", "[::-2]", "[-2::-2]"}) {
      all.push_back({fmt::format("nim_sum({}{})", view, part), cost + 2});
      for (const std::string& modulus : moduli)
        all.push_back(
            {fmt::format("nim_sum([{{i}} % {} for {{i}} in {}{}])", modulus, view, part), cost + 4});
    }
  }
  for (const std::string& modulus : moduli) {
    all.push_back(
        {fmt::format(
             "sum(sum({{x}} >> {{i}} & 1 for {{x}} in {{a}}) % {} for {{i}} in 0..bitlen(max({{a}})))",
             modulus),
         4});
    all.push_back({fmt::format("sum({{x}} % {} for {{x}} in {{a}})", modulus), 4});
  }
  return all;
}

std::string unused_name(std::string name, const std::vector<std::string>& names) {
  while (std::ranges::contains(names, name)) name += name[0];
  return name;
}

}  // namespace

std::vector<Feature> list_features(const Samples& samples, std::size_t slot) {
  std::vector<std::string> moduli;
  for (std::size_t other = 0; other < samples.names.size(); ++other) {
    if (samples.rows[0].point[other].is_integer()) moduli.push_back("(" + samples.names[other] + " + 1)");
  }
  for (int modulus = 2; modulus <= kLargestModulus; ++modulus) moduli.push_back(std::to_string(modulus));
  const std::string x = unused_name("x", samples.names);
  const std::string y = unused_name("y", samples.names);
  const std::string i = unused_name("i", samples.names);
  std::vector<Feature> features;
  for (const auto& [text, cost] : templates(moduli)) {
    const std::string filled = fmt::format(fmt::runtime(text), fmt::arg("a", samples.names[slot]),
                                           fmt::arg("x", x), fmt::arg("y", y), fmt::arg("i", i));
    features.push_back(
        {rules::parse_expression(rules::make_source(filled, "pattern"), {samples.names}), cost});
  }
  return features;
}

}  // namespace nimber::pattern
