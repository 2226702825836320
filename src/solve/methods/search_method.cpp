#include "solve/methods/search_method.hpp"

#include <fmt/format.h>

#include <utility>

#include "search/memo/rule_search.hpp"

namespace nimber::solve {
namespace {

class SearchMethod final : public Method {
 public:
  SearchMethod(std::function<const rules::Program&()> program, Budget& budget, std::uint32_t end_value)
      : program_(std::move(program)), budget_(budget), end_value_(end_value) {}

  std::string explain() override {
    if (!search_) return "search: the rules are evaluated move by move, which suits any game";
    return fmt::format(
        "search: the rules are evaluated move by move, which suits any game; here by {}, into {}",
        search_->uses_native_code() ? "native code" : "the interpreter",
        search_->uses_dense_table() ? "a dense table" : "a hashed memo");
  }

  std::optional<Evaluation> evaluate(const Component& component, Need /*need*/) override {
    const std::optional<std::uint32_t> value = search_for(component).value(component);
    return Evaluation{.value = value, .wins_at_once = !value, .reason = kReason};
  }

  std::optional<Table> table(const TableRequest& request) override {
    Component corner;
    for (const Range& range : request.ranges) corner.arguments.emplace_back(range.last);
    std::optional<Table> table = search_for(corner).table(request.ranges);
    if (table) table->reason = kReason;
    return table;
  }

 private:
  static constexpr std::string_view kReason = "evaluated from the rules";

  search::RuleSearch& search_for(const Component& sample) {
    if (!search_) search_.emplace(program_(), sample, budget_, search::Native::kWhenItPays, end_value_);
    return *search_;
  }

  std::function<const rules::Program&()> program_;
  Budget& budget_;
  std::uint32_t end_value_;
  std::optional<search::RuleSearch> search_;
};

}  // namespace

std::unique_ptr<Method> make_search_method(std::function<const rules::Program&()> program, Budget& budget,
                                           std::uint32_t end_value) {
  return std::make_unique<SearchMethod>(std::move(program), budget, end_value);
}

}  // namespace nimber::solve
