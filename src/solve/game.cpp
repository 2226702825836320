#include "nimber/game.hpp"

#include "core/format.hpp"
#include "solve/game_source.hpp"
#include "solve/moves.hpp"
#include "solve/position_reader.hpp"
#include "solve/rulesets/factories.hpp"
#include "solve/rulesets/function_ruleset.hpp"
#include "solve/sums.hpp"
#include "solve/tables.hpp"

namespace nimber {

struct Game::State {
  State(solve::GameSource given_source, Parameters given_parameters, Options options)
      : source(std::move(given_source)),
        parameters(std::move(given_parameters)),
        budget(std::move(options)),
        planner(make_ruleset(), budget, source.shape) {}

  std::unique_ptr<solve::Ruleset> make_ruleset() {
    const Budget::Question question(budget);
    if (!source.make_ruleset)
      return solve::make_rule_ruleset(source.rule_text, source.name, parameters, budget);
    if (parameters.empty()) return source.make_ruleset(budget);
    throw InputError(
        fmt::format("{} has no parameters; drop {}", source.name, quote(parameters.begin()->first)));
  }

  solve::GameSource source;
  Parameters parameters;
  Budget budget;
  solve::Planner planner;
  solve::FirstMoves first_moves;
};

namespace {

void refuse_negative_copies(const Position& position) {
  for (const Term& term : position) {
    if (term.copies.sign() < 0) throw InputError(fmt::format("a term cannot have {} copies", term.copies));
  }
}

}  // namespace

Game::Game(std::string_view name, const Parameters& parameters, Options options) {
  solve::GameSource source = solve::find_game(name, options);
  state_ = std::make_unique<State>(std::move(source), parameters, std::move(options));
}

Game::Game(std::vector<std::string> argument_names, MoveFunction moves, Options options) {
  solve::GameSource source{.name = "moves",
                           .make_ruleset = std::bind_front(solve::make_function_ruleset,
                                                           std::move(argument_names), std::move(moves))};
  state_ = std::make_unique<State>(std::move(source), Parameters(), std::move(options));
}

Game::Game(std::unique_ptr<State> state) : state_(std::move(state)) {}
Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;
Game::~Game() = default;

Game Game::with(const Parameters& parameters, Options options) const {
  return Game(std::make_unique<State>(state_->source, parameters, std::move(options)));
}

const std::string& Game::name() const { return state_->source.name; }
const std::string& Game::rule_text() const { return state_->source.rule_text; }
const Parameters& Game::parameters() const { return state_->parameters; }
const Options& Game::options() const { return state_->budget.options(); }
std::vector<std::string> Game::argument_names() { return planner().ruleset().argument_names(); }
bool Game::is_misere() { return planner().is_misere(); }
solve::Planner& Game::planner() { return state_->planner; }

Position Game::parse(std::string_view position) {
  solve::PositionReader reader(planner().ruleset(), state_->budget);
  reader.read(position);
  return reader.take();
}

Component Game::component(std::vector<Datum> arguments) {
  return planner().ruleset().at(std::move(arguments));
}

std::string Game::format(const Component& component) { return planner().ruleset().format(component); }

std::string Game::format(const Term& term) {
  std::string text;
  append(text, {&term, 1});
  return text;
}

std::string Game::format(const Position& position) {
  std::string text;
  append(text, position);
  return text;
}

void Game::append(std::string& text, const Component& component) {
  planner().ruleset().append(text, component);
}

void Game::append(std::string& text, std::span<const Term> terms) {
  for (const Term& term : terms) {
    if (&term != terms.data()) text += " + ";
    if (term.copies != 1) text += fmt::format("{}*", term.copies);
    append(text, term.component);
  }
}

std::optional<std::string> Game::draw(const Component& component) {
  return planner().ruleset().draw(component);
}

std::string Game::describe(const Position& position, const Move& move) {
  const Budget::Question question(state_->budget);
  return planner().ruleset().describe(position.at(move.component).component, move);
}

Answer Game::solve(const Position& position) {
  const Budget::Question question(state_->budget);
  refuse_negative_copies(position);
  return solve::solve_sum(planner(), position, state_->first_moves);
}

Winner Game::winner(const Position& position) {
  const Budget::Question question(state_->budget);
  refuse_negative_copies(position);
  return solve::winner_of_sum(planner(), position);
}

void Game::winning_moves(const Position& position, const MoveVisitor& visitor) {
  const Budget::Question question(state_->budget);
  refuse_negative_copies(position);
  solve::winning_moves(planner(), position, visitor);
}

void Game::legal_moves(const Position& position, const MoveVisitor& visitor) {
  const Budget::Question question(state_->budget);
  const MoveVisitor all = [](const Move&) { return true; };
  for (std::size_t i = 0; i < position.size(); ++i) {
    const MoveVisitor numbered = [&](const Move& move) { return visitor({i, move.to, move.wins_at_once}); };
    if (position[i].copies.sign() <= 0) continue;
    if (!solve::for_each_distinct_move(planner(), position[i].component, all, numbered)) return;
  }
}

Table Game::table(const TableRequest& request) {
  const Budget::Question question(state_->budget, std::nullopt);
  return solve::make_table(planner(), request);
}

Summary Game::summary(const TableRequest& request) {
  const Budget::Question question(state_->budget, std::nullopt);
  return solve::make_summary(planner(), request);
}

std::vector<std::string> Game::explain() {
  const Budget::Question question(state_->budget);
  if (solve::SumMethod* method = planner().sum_method()) return {method->explain()};
  std::vector<std::string> sentences;
  for (const auto& method : planner().exact_methods()) sentences.push_back(method->explain());
  return sentences;
}

}  // namespace nimber
