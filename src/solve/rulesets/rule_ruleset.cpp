#include "solve/rulesets/rule_ruleset.hpp"

#include <algorithm>
#include <optional>

#include "core/format.hpp"
#include "core/text.hpp"
#include "nimber/types/errors.hpp"
#include "rules/bind.hpp"
#include "rules/literal_reader.hpp"
#include "rules/moves.hpp"
#include "rules/optimise.hpp"
#include "rules/parse.hpp"
#include "solve/methods/loopy_search_method.hpp"
#include "solve/methods/search_method.hpp"
#include "solve/planner.hpp"
#include "solve/rulesets/factories.hpp"

namespace nimber::solve {
namespace {

/// Telling a move in the rule's variables is a courtesy, which looks at this many moves and for this long.
constexpr int kMostMovesToDescribe = 10'000;
constexpr double kDescribingSeconds = 0.02;
/// A huge component's move is among its first, or out of reach.
constexpr int kMostHugeMovesToDescribe = 1000;

bool starts_with_name(std::string_view text) {
  return !text.empty() && (std::isalpha(static_cast<unsigned char>(text[0])) != 0 || text[0] == '_');
}

class RuleRuleset final : public Ruleset {
 public:
  RuleRuleset(rules::Program program, Budget& budget) : program_(std::move(program)), budget_(budget) {}

  Component parse(std::string_view text) override {
    if (const auto size = short_number(text)) return checked(Component::heap(*size));
    text = trim(text);
    if (is_digits(text)) return checked(Component::heap(Integer::parse(text)));
    const auto call = starts_with_name(text) && text.ends_with(')') ? split_once(text, "(") : std::nullopt;
    if (!call) return checked({0, rules::read_literals(text)});
    const std::string_view arguments = trim(call->second.substr(0, call->second.size() - 1));
    return checked(
        {kind_named(trim(call->first)), arguments.empty() ? Datum::List() : rules::read_literals(arguments)});
  }

  std::string format(const Component& component) override {
    std::string text;
    append(text, component);
    return text;
  }

  void append(std::string& text, const Component& component) override {
    const bool is_named = component.kind != 0 || component.arguments.empty();
    if (is_named) text.append(program_.kinds[component.kind].name).push_back('(');
    for (const Datum& argument : component.arguments) {
      if (&argument != component.arguments.data()) text += ',';
      if (argument.is_integer()) {
        append_decimal(text, argument.integer());
      } else {
        text += argument.to_string();
      }
    }
    if (is_named) text += ')';
  }

  std::vector<std::string> argument_names() override { return names_of(program_.kinds.front()); }
  Component at(std::vector<Datum> arguments) override { return checked({0, std::move(arguments)}); }

  bool for_each_move(const Component& component, const MoveVisitor& visitor) override {
    const Loan loan(*this);
    Move move;
    if (loan.lister().wins_at_once(component) && !visitor({.wins_at_once = true})) return false;
    return loan.lister().for_each_move(component, [&](const std::vector<Term>& terms) {
      move.to = terms;
      return visitor(move);
    });
  }

  std::string describe(const Component& from, const Move& move) override {
    if (move.wins_at_once) return "";
    int left = magnitude(from) > kHugeMagnitude ? kMostHugeMovesToDescribe : kMostMovesToDescribe;
    std::string words;
    try {
      const Loan loan(*this);
      const Budget::Slice slice(budget_, kDescribingSeconds);
      loan.lister().for_each_move(from, [&](const std::vector<Term>& terms) {
        if (!std::ranges::is_permutation(terms, move.to)) return --left > 0;
        words = loan.lister().choices();
        return false;
      });
    } catch (const LimitError&) {
      budget_.poll();
    }
    return words;
  }

  bool is_misere() override { return program_.misere; }
  bool is_loopy() override { return program_.loopy; }
  const rules::Program* rules() override { return &program_; }

  std::unique_ptr<Method> make_method(Planner& /*planner*/) override {
    return make_search_method([this]() -> const rules::Program& { return optimised(); }, budget_);
  }
  std::unique_ptr<SumMethod> make_loopy_method(Planner& planner) override {
    return make_loopy_search_method(optimised(), planner);
  }

 private:
  /// A lister for the length of one enumeration: its visitor may start another.
  class Loan {
   public:
    explicit Loan(RuleRuleset& owner) : owner_(owner), index_(owner.lent_) {
      if (index_ == owner.listers_.size())
        owner.listers_.push_back(std::make_unique<rules::MoveLister>(owner.optimised(), owner.budget_));
      ++owner.lent_;
    }
    Loan(const Loan&) = delete;
    Loan& operator=(const Loan&) = delete;
    ~Loan() { --owner_.lent_; }

    rules::MoveLister& lister() const { return *owner_.listers_[index_]; }

   private:
    RuleRuleset& owner_;
    std::size_t index_;
  };

  static std::vector<std::string> names_of(const rules::Kind& kind) {
    std::vector<std::string> names(kind.arguments.size());
    std::ranges::transform(kind.arguments, names.begin(), &rules::Argument::name);
    return names;
  }

  const rules::Program& optimised() {
    if (!optimised_) optimised_ = rules::optimise(program_, budget_);
    return *optimised_;
  }

  std::uint32_t kind_named(std::string_view name) const {
    std::vector<std::string> names(program_.kinds.size());
    std::ranges::transform(program_.kinds, names.begin(), &rules::Kind::name);
    const auto found = std::ranges::find(names, name);
    if (found == names.end())
      throw InputError(
          fmt::format("the game has no kind {}; it has {}", quote(name), fmt::join(names, ", ")));
    return static_cast<std::uint32_t>(found - names.begin());
  }

  Component checked(Component component) const {
    const rules::Kind& kind = program_.kinds[component.kind];
    const std::size_t arity = kind.arguments.size();
    if (arity > 1 && component.arguments.size() == 1 && component.arguments[0].is_list() &&
        component.arguments[0].list().size() == arity)
      component.arguments = Datum::List(component.arguments[0].list());
    if (component.arguments.size() != arity)
      throw InputError(fmt::format(
          "{} has {}, but {}({}) takes {}; join arguments with commas, and components with spaces",
          rules::with_kind(program_, component), counted(component.arguments.size(), "argument"), kind.name,
          fmt::join(names_of(kind), ","), arity));
    if (rules::has_negative_argument(component))
      throw InputError(fmt::format("{} has a negative argument; arguments start at 0",
                                   rules::with_kind(program_, component)));
    return component;
  }

  rules::Program program_;
  Budget& budget_;
  std::optional<rules::Program> optimised_;
  std::vector<std::unique_ptr<rules::MoveLister>> listers_;
  std::size_t lent_ = 0;
};

}  // namespace

std::unique_ptr<Ruleset> make_rule_ruleset(rules::Program program, Budget& budget) {
  return std::make_unique<RuleRuleset>(std::move(program), budget);
}

std::unique_ptr<Ruleset> make_rule_ruleset(std::string text, std::string origin, const Parameters& parameters,
                                           Budget& budget) {
  return make_rule_ruleset(
      rules::bind(rules::parse_program(std::move(text), std::move(origin)), parameters, budget), budget);
}

}  // namespace nimber::solve
