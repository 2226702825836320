#include "solve/misere/heap_quotient.hpp"

#include <utility>

#include "core/format.hpp"

namespace nimber::solve {

HeapQuotient::HeapQuotient(Planner& planner, ComponentForms& components, std::size_t most_order)
    : planner_(planner),
      components_(components),
      builder_(components.forms(), most_order, planner.budget()),
      reach_(misere::Reach::of(planner.shape())) {}

void HeapQuotient::grow(const std::optional<Integer>& last_heap) {
  while (!period_ && !(last_heap && covers(*last_heap))) {
    std::optional<misere::Sum> heap = components_.sum_of(planner_.ruleset().at({heaps_.size()}));
    planner_.budget().report("heaps", heaps_.size());
    if (heap) builder_.include(*heap);
    heaps_.push_back(std::move(heap));
    if (heaps_.size() >= next_look_ || last_heap == heaps_.size() - 1) look_for_period();
  }
}

std::optional<misere::Element> HeapQuotient::element(const Integer& heap) const {
  const auto& sum = heaps_[period_ ? period_->reduce(heap) : static_cast<std::size_t>(heap.small())];
  return sum ? builder_.element(*sum) : std::nullopt;
}

std::string HeapQuotient::reason() const {
  if (!period_) {
    return fmt::format("the misère quotient of heaps up to {}, of order {}", heaps_.size() - 1,
                       monoid().order());
  }
  return fmt::format(
      "the misère quotient, of order {}, has period {} from heap {} by the periodicity theorem of Plambeck "
      "and Siegel, checked to heap {}",
      monoid().order(), period_->length, period_->start, heaps_.size() - 1);
}

void HeapQuotient::look_for_period() {
  if (!reach_) return;
  next_look_ = heaps_.size() + heaps_.size() / 16;
  std::vector<misere::Element> elements;
  elements.reserve(heaps_.size());
  for (std::size_t heap = 0; heap < heaps_.size(); ++heap) elements.push_back(element(heap).value());
  period_ = misere::proved_period(elements, *reach_, planner_.budget());
}

}  // namespace nimber::solve
