// Games of bench/baselines/rule_games.cpp, with their moves given by a lambda.
// usage: own_states JOB NUMBER...
#include <iostream>
#include <string>
#include <vector>

#include "nimber/state_solver.hpp"

int main(int count, char** words) {
  using Numbers = std::vector<int>;
  const std::string job = words[1];
  Numbers numbers;
  for (int i = 2; i < count; ++i) numbers.push_back(std::stoi(words[i]));
  if (job == "coins") {
    nimber::StateSolver<Numbers> coins([](const Numbers& places, auto& moves) {
      Numbers next = places;
      for (std::size_t i = 0; i < places.size(); next[i] = places[i], ++i)
        while (--next[i] > (i > 0 ? places[i - 1] : 0) && next[i] >= places[i] - 3) moves.to(next);
    });
    std::cout << coins.value(numbers) << '\n';
  } else {
    nimber::StateSolver<int> grundy([](int heap, auto& moves) {
      for (int part = 1; 2 * part < heap; ++part) moves.to_sum({part, heap - part});
    });
    std::cout << grundy.value(numbers.at(0)) << '\n';
  }
}
