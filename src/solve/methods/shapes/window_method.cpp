/// Nim, and taking from a window of amounts, by their closed form.
#include "core/format.hpp"
#include "solve/methods/shapes/closed_form_method.hpp"
#include "theorems/window.hpp"

namespace nimber::solve {
namespace {

std::string window_reason(const shapes::Window& window) {
  if (window.most) return "the theorem on taking between L and R: heap n has the value (n % (L+R)) / L";
  if (window.least > 1) return "the theorem on taking at least L: heap n has the value n / L";
  return "Bouton's theorem: a Nim heap's value is its size";
}

class WindowMethod final : public ClosedFormMethod {
 public:
  WindowMethod(Planner& planner, const shapes::Window& window)
      : ClosedFormMethod(planner, window_reason(window)), window_(window) {}

  bool moves_to(const Component& component, const Integer& target, const MoveVisitor& visitor) override {
    theorems::for_each_window_option(window_, size_at(component), target, [&](const Integer& heap) {
      budget().tick();
      return offer_heap(visitor, heap);
    });
    return true;
  }

  std::optional<std::uint64_t> xor_of_heaps(std::span<const std::uint64_t> heaps) override {
    return theorems::xor_of_window_values(window_, heaps);
  }

  std::optional<ProvedPeriod> period(const PeriodRequest& request) override {
    if (window_.most) return ProvedPeriod{0, window_.least + *window_.most, 0, reason()};
    if (request.outcomes) return ProvedPeriod{window_.least, 1, 0, reason()};
    return ProvedPeriod{0, window_.least, 1, reason()};
  }

  std::optional<ProvedFormula> formula(bool outcomes) override {
    std::string text = heap_name();
    if (window_.most) text += fmt::format(" % {}", window_.least + *window_.most);
    if (outcomes) {
      text += window_.least == 1 ? " == 0" : fmt::format(" < {}", window_.least);
    } else if (window_.least > 1) {
      text = fmt::format("{} / {}", window_.most ? "(" + text + ")" : text, window_.least);
    }
    return ProvedFormula{text, reason()};
  }

 private:
  Integer value(const Integer& heap) const override { return theorems::window_value(window_, heap); }

  shapes::Window window_;
};

}  // namespace

std::unique_ptr<Method> make_window_method(Planner& planner, const shapes::Window& window) {
  return std::make_unique<WindowMethod>(planner, window);
}

}  // namespace nimber::solve
