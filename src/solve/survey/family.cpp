/// The games of a family, in an order that depends on nothing else, so that shards agree.
#include <algorithm>

#include "core/budget.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "nimber/survey.hpp"

namespace nimber {
namespace {

/// Keeps a list of games within the family's limit and the budget.
class FamilyRoom {
 public:
  explicit FamilyRoom(Budget& budget) : budget_(budget) {}

  /// Call before the list grows to `size`.
  void fit(std::size_t size, std::size_t parameters = 0) {
    constexpr std::size_t kBytesAGame = 256;
    constexpr std::size_t kBytesAParameter = 192;
    if (size > Family::kMostGames) {
      throw InputError(fmt::format(
          "the family has more than {} games; survey it in parts, such as one for each first digit",
          with_commas(Family::kMostGames)));
    }
    budget_.tick(64);
    budget_.resize(claim_, static_cast<double>(size * (kBytesAGame + parameters * kBytesAParameter)),
                   "the list of games");
  }

 private:
  Budget& budget_;
  Claim claim_;
};

/// Before the point, a digit can only allow splitting without taking.
std::vector<std::string> codes_like(const std::string& name, bool is_hexadecimal, FamilyRoom& room) {
  std::vector<std::string> codes{name};
  for (std::size_t place = 0; (place = name.find('?', place)) != std::string::npos; ++place) {
    const std::string_view all = place < name.find('.') ? "048C" : "0123456789ABCDEF";
    const std::string_view digits = is_hexadecimal ? all : all.substr(0, all.size() / 2);
    room.fit(codes.size() * digits.size());
    std::vector<std::string> filled;
    for (std::string& code : codes) {
      for (const char digit : digits) filled.push_back(code.replace(place, 1, 1, digit));
    }
    codes = std::move(filled);
  }
  return codes;
}

/// By size, and then in the order of a dictionary.
std::vector<std::string> sets_up_to(const Family& family, std::string_view head, FamilyRoom& room) {
  std::vector<std::vector<std::uint64_t>> sets{{}};
  std::vector<std::string> names;
  for (std::size_t i = 0; i < sets.size() && sets[i].size() < family.most_takes; ++i) {
    for (std::uint64_t take = sets[i].empty() ? 1 : sets[i].back() + 1; take <= family.largest_take; ++take) {
      sets.push_back(sets[i]);
      sets.back().push_back(take);
      names.push_back(fmt::format("{}:{}", head, fmt::join(sets.back(), ",")));
      room.fit(names.size());
    }
  }
  return names;
}

std::vector<std::string> names_in(const Family& family, FamilyRoom& room) {
  const auto parts = split_once(family.name, ":");
  const std::string head = parts ? lower_case(parts->first) : "";
  if (head == "octal" || head == "hex") return codes_like(family.name, head == "hex", room);
  if ((head == "subtract" || head == "allbut") && parts->second == "*") return sets_up_to(family, head, room);
  return {family.name};
}

std::vector<Parameters> points_of(const std::map<std::string, std::vector<Datum>>& grid, FamilyRoom& room) {
  std::vector<Parameters> points(1);
  for (const auto& [name, values] : grid) {
    room.fit(points.size() * values.size(), grid.size());
    std::vector<Parameters> extended;
    for (const Parameters& point : points) {
      for (const Datum& value : values) extended.emplace_back(point).emplace(name, value);
    }
    points = std::move(extended);
  }
  return points;
}

/// Where the game takes none of the points, the fault is the user's, and is reported.
std::vector<Parameters> points_taken_by(const Game& game, std::vector<Parameters> points, Budget& budget) {
  std::optional<InputError> refusal;
  std::erase_if(points, [&](const Parameters& point) {
    budget.poll();
    try {
      game.with(point, game.options());
      return false;
    } catch (const InputError& error) {
      if (!refusal) refusal = error;
      return true;
    }
  });
  if (points.empty() && refusal) throw InputError(*refusal);
  return points;
}

}  // namespace

std::vector<SurveyGame> survey_games(const Family& family, const Options& options) {
  if (family.shard < 1 || family.shard > family.shards) {
    throw InputError(
        fmt::format("there is no shard {0} of {1}; they are numbered 1 to {1}", family.shard, family.shards));
  }
  Budget budget(options);
  const Budget::Question question(budget, std::nullopt);
  FamilyRoom for_names(budget);
  FamilyRoom for_points(budget);
  const std::vector<std::string> names = names_in(family, for_names);
  if (names.empty()) return {};
  const std::vector<Parameters> points =
      points_taken_by(Game(names.front(), {}, options), points_of(family.grid, for_points), budget);
  std::vector<SurveyGame> games;
  for (std::size_t i = family.shard - 1; i < names.size() * points.size(); i += family.shards) {
    games.push_back({names[i / points.size()], points[i % points.size()]});
  }
  return games;
}

}  // namespace nimber
