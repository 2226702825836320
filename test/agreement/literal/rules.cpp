#include "agreement/literal/rules.hpp"

#include <algorithm>
#include <cctype>
#include <memory>

#include "agreement/literal/expression.hpp"
#include "agreement/literal/operations.hpp"

namespace nimber::agreement {
namespace {

/// Appends its terms to a position.
using Summand = std::function<void(Variables&, Position&)>;

bool has_negative_argument(const Term& term) {
  return std::ranges::any_of(term.component.arguments, [](const Datum& argument) {
    return argument.is_integer() && argument.integer() < 0;
  });
}

class LiteralRules {
 public:
  LiteralRules(std::string_view text, Parameters parameters)
      : reader_(text), parameters_(std::move(parameters)) {
    while (!reader_.peek().empty()) {
      if (reader_.accept("param")) {
        read_parameters();
      } else if (reader_.accept("require")) {
        reader_.expression();
      } else if (!reader_.accept(";") && !reader_.accept("loopy")) {
        read_rule();
      }
    }
    start_ = reader_.variables(parameters_);
  }

  std::vector<Move> moves(const Component& from) const {
    std::vector<Move> found;
    bool is_stopped = false;
    for (const Rule& stop : stops_) for_each_pass(stop, from, [&](Variables&) { is_stopped = true; });
    if (is_stopped) return found;
    for (const Rule& rule : rules_) {
      for_each_pass(rule, from, [&](Variables& variables) {
        Move move{.wins_at_once = rule.wins};
        if (!rule.wins) rule.sum(variables, move.to);
        if (std::ranges::none_of(move.to, has_negative_argument)) return found.push_back(std::move(move));
        if (move.to.size() > 1) throw Unplayable("a sum has a negative part");
        if (!rule.is_one_component) throw Unfit("the only part of a sum is negative");
      });
    }
    return found;
  }

 private:
  struct Rule {
    std::uint32_t kind = 0;
    /// For each argument its slot, and the constant that it must equal, if any.
    std::vector<std::pair<std::size_t, std::optional<Datum>>> arguments;
    bool wins = false;
    bool is_one_component = true;
    Summand sum;
    Clauses clauses;
  };

  template <class Body>
  void for_each_pass(const Rule& rule, const Component& from, const Body& body) const {
    if (rule.kind != from.kind) return;
    Variables variables = start_;
    for (std::size_t i = 0; i < rule.arguments.size(); ++i) {
      const auto& [slot, constant] = rule.arguments[i];
      if (constant && *constant != from.arguments.at(i)) return;
      variables.values[slot] = from.arguments.at(i);
    }
    rule.clauses(variables, [&] { body(variables); });
  }

  void read_parameters() {
    do {
      const std::string name = reader_.take();
      if (!reader_.accept("=")) continue;
      const Expression fallback = reader_.expression();
      Variables variables = reader_.variables(parameters_);
      parameters_.emplace(name, fallback(variables));
    } while (reader_.accept(","));
  }

  std::uint32_t read_kind() {
    const std::string name = reader_.take();
    reader_.expect("(");
    if (!std::ranges::contains(kinds_, name)) kinds_.push_back(name);
    return static_cast<std::uint32_t>(std::ranges::find(kinds_, name) - kinds_.begin());
  }

  void read_rule() {
    const bool stops = reader_.accept("stop");
    Rule rule{.kind = read_kind()};
    do {
      const std::string word = reader_.take();
      const bool is_constant = std::isdigit(word[0]) != 0;
      rule.arguments.emplace_back(reader_.slot(word),
                                  is_constant ? std::optional<Datum>(Integer::parse(word)) : std::nullopt);
    } while (reader_.accept(","));
    reader_.expect(")");
    if (!stops) {
      reader_.expect("->");
      rule.wins = reader_.accept("win");
      if (!rule.wins) rule.sum = read_sum(rule);
    }
    rule.clauses = reader_.clauses();
    (stops ? stops_ : rules_).push_back(std::move(rule));
  }

  Summand read_sum(Rule& rule) {
    if (!reader_.sees_kind()) rule.is_one_component = false;
    Summand first = read_summand(rule);
    if (!reader_.accept("+")) return first;
    rule.is_one_component = false;
    return [first, rest = read_sum(rule)](Variables& variables, Position& terms) {
      first(variables, terms);
      rest(variables, terms);
    };
  }

  Summand read_summand(Rule& rule) {
    if (reader_.peek(1) != "*" && reader_.accept("0")) return [](Variables&, Position&) {};
    if (reader_.accept("sum")) {
      reader_.expect("(");
      const Summand inner = read_sum(rule);
      const Clauses passes = reader_.clauses();
      reader_.expect(")");
      return [inner, passes](Variables& variables, Position& terms) {
        passes(variables, [&] { inner(variables, terms); });
      };
    }
    const Expression multiplicity = reader_.sees_kind() ? nullptr : reader_.product();
    if (multiplicity) reader_.expect("*");
    const std::uint32_t kind = read_kind();
    return [multiplicity, kind, arguments = reader_.arguments(")")](Variables& variables, Position& terms) {
      const Integer copies = multiplicity ? number_of(multiplicity(variables)) : 1;
      if (copies < 0) throw Unfit("a multiplicity is negative");
      if (copies > 0) terms.push_back({{kind, evaluate_all(arguments, variables)}, copies});
    };
  }

  ExpressionReader reader_;
  Parameters parameters_;
  std::vector<std::string> kinds_;
  std::vector<Rule> rules_;
  std::vector<Rule> stops_;
  Variables start_;
};

}  // namespace

MoveFunction literal_moves(std::string_view rules, Parameters parameters) {
  return std::bind_front(&LiteralRules::moves, std::make_shared<LiteralRules>(rules, std::move(parameters)));
}

}  // namespace nimber::agreement
