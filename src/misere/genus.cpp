#include "misere/genus.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace nimber::misere {
namespace {

constexpr std::size_t kBytesPerGenus = 256;

/// The misère values of a game that has a move.
std::vector<std::uint64_t> values_from(const std::vector<Genus>& options) {
  std::size_t settled = 0;
  for (const Genus& option : options) settled = std::max(settled, option.misere_values.size());
  std::vector<std::uint64_t> values;
  const auto alternates = [&](std::size_t at) { return values[at] == (values[at - 1] ^ 2); };
  MexSet seen;
  while (values.size() < settled + 3 || !alternates(values.size() - 1) || !alternates(values.size() - 2)) {
    for (const Genus& option : options) seen.add(option.misere_value(values.size()));
    if (!values.empty()) {
      seen.add(values.back());
      seen.add(values.back() ^ 1);
    }
    values.push_back(seen.take());
  }
  while (values.size() > 1 && alternates(values.size() - 1)) values.pop_back();
  return values;
}

}  // namespace

Genus Genus::of_tame(const Traits& traits) {
  if (!traits.fickle) return {traits.normal_value, {traits.normal_value}};
  return {traits.normal_value, {traits.normal_value ^ 1, traits.normal_value ^ 2}};
}

std::uint64_t Genus::misere_value(std::size_t twos) const {
  const std::size_t last = misere_values.size() - 1;
  return twos <= last ? misere_values[twos] : misere_values[last] ^ ((twos - last) % 2 * 2);
}

std::string Genus::to_string() const {
  std::vector<std::uint64_t> shown = misere_values;
  shown.push_back(misere_value(shown.size()));
  if (std::ranges::max(shown) < 10) return fmt::format("{}^{}", normal_value, fmt::join(shown, ""));
  return fmt::format("{}^({})", normal_value, fmt::join(shown, ","));
}

std::optional<Genus> GenusFinder::find(const Sum& sum, std::uint64_t most_moves) {
  std::vector<Sum> pending{sum};
  while (!pending.empty()) {
    const Sum top = pending.back();
    if (recall(top)) {
      pending.pop_back();
      continue;
    }
    const std::size_t depth = pending.size();
    std::vector<Genus> options;
    for (std::size_t part = 0; part < top.size(); ++part) {
      for (std::size_t index = 0; index < forms_.option_count(top[part].form); ++index) {
        if (most_moves-- == 0) return std::nullopt;
        budget_.tick(16 + top.size());
        Sum option = top.after_move(part, forms_.option(top[part].form, index));
        if (auto genus = recall(option)) {
          options.push_back(std::move(*genus));
        } else {
          pending.push_back(std::move(option));
        }
      }
    }
    if (pending.size() > depth) continue;
    budget_.resize(claim_, static_cast<double>(claim_.bytes() + kBytesPerGenus), "the table of genera");
    known_.emplace(top.key(), Genus{forms_.traits(top).normal_value, values_from(options)});
  }
  return recall(sum);
}

std::optional<Genus> GenusFinder::recall(const Sum& sum) const {
  if (const Traits traits = forms_.traits(sum); traits.tame) return Genus::of_tame(traits);
  const auto found = known_.find(sum.key());
  return found == known_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace nimber::misere
