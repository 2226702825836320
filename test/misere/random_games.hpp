/// Random game trees, with their misère values straight from the definition.
#pragma once

#include <algorithm>
#include <map>
#include <random>
#include <set>
#include <vector>

#include "misere/forms.hpp"

namespace nimber::misere {

class RandomGames {
 public:
  /// Numbers of games, with repeats.
  using Games = std::vector<std::size_t>;
  /// Games 0, 1 and 2 are the Nim heaps of those sizes.
  static constexpr std::size_t kTwo = 2;

  RandomGames(unsigned seed, std::size_t count, Forms& forms) : random_(seed) {
    options_ = {{}, {{}}, {{}, {1}}};
    while (options_.size() < count) {
      // Without options, it stands for a game whose every move loses at once.
      std::vector<Games> options(random_() % 16 == 0 ? 0 : 1 + random_() % 3);
      for (Games& option : options) option = random_sum(random_() % 4 == 0 ? 2 : 1);
      options_.push_back(options);
    }
    for (const std::vector<Games>& options : options_) {
      std::vector<Sum> sums;
      sums.reserve(options.size());
      for (const Games& option : options) sums.push_back(sum_of(option));
      sums_.push_back(forms.add(sums, !sums_.empty()));
    }
  }

  Games random_sum(std::size_t size) {
    Games games(size);
    for (std::size_t& game : games) game = random_() % options_.size();
    return games;
  }

  Sum sum_of(const Games& games) const {
    Sum sum;
    for (const std::size_t game : games) sum.add(sums_[game]);
    return sum;
  }

  std::uint64_t value(Games games) {
    std::erase(games, 0);
    std::ranges::sort(games);
    if (games.empty()) return 1;
    if (const auto known = values_.find(games); known != values_.end()) return known->second;
    std::set<std::uint64_t> reached;
    for (std::size_t index = 0; index < games.size(); ++index) {
      for (const Games& option : options_[games[index]]) {
        Games after = games;
        after[index] = 0;
        after.append_range(option);
        reached.insert(value(after));
      }
    }
    std::uint64_t mex = 0;
    while (reached.contains(mex)) ++mex;
    return values_[games] = mex;
  }

 private:
  std::mt19937 random_;
  std::vector<std::vector<Games>> options_;
  std::vector<Sum> sums_;
  std::map<Games, std::uint64_t> values_;
};

}  // namespace nimber::misere
