// Whole positions, for misere and loopy play. $misere and $loopy are filled in from the rules.

//: Sum
// Values do not add here, so a sum is the list of its components.
struct Sum {
  std::vector<State> parts;
};
void operator+=(Sum& a, const Sum& b) {
  require(a.parts.size() + b.parts.size() < 1000000, "a sum is too long for this program");
  a.parts.insert(a.parts.end(), b.parts.begin(), b.parts.end());
}
Sum operator+(Sum a, const Sum& b) { return a += b, a; }
Sum operator*(Int copies, const Sum& one) {
  require(copies > 0, "a negative number of copies");
  Sum sum;
  for (Int left = copies; left > 0; left = left - 1) sum += one;
  return sum;
}
bool has_negative(const Sum& sum) {
  return std::any_of(sum.parts.begin(), sum.parts.end(), [](const State& part) { return part.negative(); });
}

//: look_up
Sum look_up(const State& state) { return {{state}}; }

//: Options
struct Options {
  std::vector<Sum> moves;
  bool has_win = false;

  void win() { has_win = true; }
  void add(const Sum& move) {
    if (has_negative(move)) return require(move.parts.size() == 1, "a move leaves a sum with a negative argument");
    require(moves.size() < 5000000, "a component has too many moves for this program");
    moves.push_back(move);
  }
};

//: wins loses draws list_moves forget
// Retrograde analysis: a position is won if a move leads to a loss, and lost once all lead to wins.
// Whatever is left over when no more follows is a draw.
const bool kMisere = $misere, kLoopy = $loopy;
const std::size_t kMostParts = 5000000;
enum Outcome { kDraw, kWin, kLoss };
struct Node {
  Outcome outcome = kDraw;
  std::size_t open_moves = 0;
  std::vector<Node*> sources;
};
std::map<std::vector<State>, Node> nodes;
std::vector<std::pair<const std::vector<State>, Node>*> unexplored;
std::size_t stored_parts = 0;
void forget() { nodes.clear(), unexplored.clear(), stored_parts = 0; }
void list_moves(const State& state, Options& options);

Node& node_of(Sum sum) {
  spend(Raw(100 + 10 * sum.parts.size()));
  std::sort(sum.parts.begin(), sum.parts.end());
  const auto [found, is_new] = nodes.emplace(sum.parts, Node());
  if (is_new) unexplored.push_back(&*found), stored_parts += sum.parts.size() + 1;
  require(stored_parts < kMostParts, "the positions have more than kMostParts components");
  return found->second;
}
void decide(Node& first, Outcome outcome) {
  first.outcome = outcome;
  for (std::vector<Node*> decided{&first}; !decided.empty();) {
    const Node& node = *decided.back();
    decided.pop_back();
    for (Node* source : node.sources) {
      if (source->outcome != kDraw || (node.outcome == kWin && --source->open_moves > 0)) continue;
      source->outcome = node.outcome == kWin ? kLoss : kWin;
      decided.push_back(source);
    }
  }
}
void explore(const std::vector<State>& parts, Node& node) {
  bool has_move = false, has_winning_move = false;
  for (std::size_t i = 0; i < parts.size() && !has_winning_move; ++i) {
    Options options;
    list_moves(parts[i], options);
    has_move = has_move || !options.moves.empty();
    has_winning_move = options.has_win;
    Sum rest{parts};
    rest.parts.erase(rest.parts.begin() + std::ptrdiff_t(i));
    for (const Sum& move : options.moves) {
      Node& next = node_of(rest + move);
      has_winning_move = has_winning_move || next.outcome == kLoss;
      if (next.outcome == kDraw) next.sources.push_back(&node), ++node.open_moves;
    }
  }
  if (has_winning_move || (kMisere && !has_move)) return decide(node, kWin);
  if (node.open_moves == 0) decide(node, kLoss);
}
Outcome outcome_of(const Sum& sum) {
  require(!has_negative(sum), "a component has a negative argument");
  Node& node = node_of(sum);
  while (node.outcome == kDraw && !unexplored.empty()) {
    auto& [parts, next] = *unexplored.back();
    unexplored.pop_back();
    explore(parts, next);
  }
  require(kLoopy || node.outcome != kDraw, "the moves form a cycle");
  return node.outcome;
}
bool wins(const Sum& sum) { return outcome_of(sum) == kWin; }
bool loses(const Sum& sum) { return outcome_of(sum) == kLoss; }
bool draws(const Sum& sum) { return outcome_of(sum) == kDraw; }
