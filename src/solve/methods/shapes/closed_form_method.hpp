/// A method whose theorem gives the value of one heap by a formula, and a period with or without a saltus.
#pragma once

#include <limits>
#include <optional>
#include <string>
#include <utility>

#include "heap/sequence/sequence_period.hpp"
#include "solve/methods/shapes/shape_methods.hpp"

namespace nimber::solve {

class ClosedFormMethod : public Method {
 public:
  ClosedFormMethod(Planner& planner, std::string reason) : planner_(planner), reason_(std::move(reason)) {}

  std::string explain() override { return "The values have a closed form, by " + reason_ + "."; }

  std::optional<Evaluation> evaluate(const Component& component, Need /*need*/) override {
    if (!has_shape(component)) return std::nullopt;
    return Evaluation{.value = value(size_at(component)), .status = Status::kProved, .reason = reason_};
  }

  std::optional<Table> table(const TableRequest& request) override {
    const ProvedPeriod proved = *period({.outcomes = request.outcomes});
    const auto entry = [&](const Integer& heap) {
      return request.outcomes ? value(heap).sign() : value(heap);
    };
    // A period past 64 bits is stood in for by one that no table gets to the end of.
    heap::SequencePeriod steps{.length = std::numeric_limits<std::int64_t>::max()};
    if ((proved.preperiod + proved.period).is_small())
      steps = {*proved.preperiod.to_uint64(), *proved.period.to_uint64(), *proved.saltus.to_uint64()};
    return with_status(heap::tabulate_periodic(request.ranges[0], steps, entry, budget()), Status::kProved,
                       reason_);
  }

 protected:
  virtual Integer value(const Integer& heap) const = 0;

  Budget& budget() const { return planner_.budget(); }
  const std::string& reason() const { return reason_; }
  std::string heap_name() const { return planner_.ruleset().argument_names().at(0); }

 private:
  Planner& planner_;
  std::string reason_;
};

}  // namespace nimber::solve
