// The mex of one set after another, by stamps, as the baselines use it.
#pragma once

#include <vector>

class Mex {
 public:
  explicit Mex(int bound) : stamp_(bound) {}
  void add(int value) { stamp_[value] = round_; }
  int take() {
    int value = 0;
    while (stamp_[value] == round_) ++value;
    ++round_;
    return value;
  }

 private:
  std::vector<int> stamp_;
  int round_ = 1;
};
