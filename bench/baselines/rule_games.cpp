// Baseline: the memoised brute force that a user would write for each game of bench/suites/rules.py.
// usage: rule_games JOB NUMBER...      a table prints the sum of its values; any other job, one value
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <iostream>
#include <map>
#include <numeric>
#include <string>
#include <unordered_map>
#include <vector>

#include "mex.hpp"

namespace {

using Numbers = std::vector<int>;
using Grid = std::vector<std::vector<int>>;

/// For values below 64, in recursive functions.
struct SmallMex {
  void add(int value) { seen |= std::uint64_t{1} << value; }
  int take() const { return __builtin_ctzll(~seen); }
  std::uint64_t seen = 0;
};

struct ListHash {
  std::size_t operator()(const Numbers& list) const {
    std::size_t hash = 0;
    for (int entry : list) hash = hash * 1000003 + entry + 1;
    return hash;
  }
};
using ListMemo = std::unordered_map<Numbers, int, ListHash>;

int coins(const Numbers& a) {
  static ListMemo memo;
  if (auto found = memo.find(a); found != memo.end()) return found->second;
  SmallMex mex;
  Numbers next = a;
  for (std::size_t i = 0; i < a.size(); next[i] = a[i], ++i)
    for (int step = 1; step <= 3 && a[i] - step > (i ? a[i - 1] : 0); ++step)
      next[i] = a[i] - step, mex.add(coins(next));
  return memo[a] = mex.take();
}

int sorted_heaps(const Numbers& a) {
  static ListMemo memo;
  if (auto found = memo.find(a); found != memo.end()) return found->second;
  SmallMex mex;
  for (std::size_t i = 0; i < a.size(); ++i)
    for (std::size_t j = 0; j < i; ++j) {
      if (a[j] == 0) continue;
      Numbers next = a;
      --next[i], --next[j];
      std::sort(next.begin(), next.end());
      mex.add(sorted_heaps(next));
    }
  return memo[a] = mex.take();
}

int no_repeats(int n, const Numbers& used) {
  static std::map<std::pair<int, Numbers>, int> memo;
  if (auto found = memo.find({n, used}); found != memo.end()) return found->second;
  SmallMex mex;
  for (int k = 1; k <= n; ++k) {
    if (std::count(used.begin(), used.end(), k)) continue;
    Numbers next;
    for (int u : used)
      if (u <= n - k) next.push_back(u);
    if (k <= n - k) next.insert(std::lower_bound(next.begin(), next.end(), k), k);
    mex.add(no_repeats(n - k, next));
  }
  return memo[{n, used}] = mex.take();
}

int jumps(std::string& s) {
  static std::unordered_map<std::string, int> memo;
  if (auto found = memo.find(s); found != memo.end()) return found->second;
  SmallMex mex;
  for (std::size_t i = 1; i < s.size(); ++i)
    for (std::size_t d = 1; d <= 2 && d <= i; ++d) {
      if (s[i] != 'x' || s[i - d] != '.') continue;
      std::swap(s[i], s[i - d]);
      mex.add(jumps(s));
      std::swap(s[i], s[i - d]);
    }
  return memo[s] = mex.take();
}

using Edges = std::vector<std::pair<int, int>>;

int matching(const Edges& edges) {
  static std::map<Edges, int> memo;
  if (auto found = memo.find(edges); found != memo.end()) return found->second;
  SmallMex mex;
  for (auto [a, b] : edges) {
    Edges next;
    for (auto [u, v] : edges)
      if (u != a && u != b && v != a && v != b) next.emplace_back(u, v);
    mex.add(matching(next));
  }
  return memo[edges] = mex.take();
}

int matching_job(int n) {
  Edges edges;
  for (int u = 0; u < n; ++u)
    for (int v : {u + 1, u + 3})
      if (v < n) edges.emplace_back(u, v);
  return matching(edges);
}

int sparse(long a, long b) {
  static std::map<std::pair<long, long>, int> memo;
  if (a == 0 || b == 0) return 0;
  if (auto found = memo.find({a, b}); found != memo.end()) return found->second;
  SmallMex mex;
  for (int d : {2, 3, 5}) mex.add(sparse(a / d, b)), mex.add(sparse(a, b / d));
  return memo[{a, b}] = mex.take();
}

int deep(long n, long t) {
  static std::unordered_map<long, int> memo;
  if (n == 0) return 0;
  const long key = n << 20 | t;
  if (auto found = memo.find(key); found != memo.end()) return found->second;
  const int value = deep(n - 1, (t * 7 + n) % 1000003) == 0;
  return memo[key] = value;
}

/// The sum over the square 0..last of a game on two numbers that stay below `bound`.
template <class Moves>
long pair_table(int last, int bound, Moves moves) {
  Grid g(bound, std::vector<int>(bound, -1));
  const auto value = [&](auto& self, int x, int y) -> int {
    if (g[x][y] >= 0) return g[x][y];
    SmallMex mex;
    moves(x, y, [&](int a, int b) { mex.add(g[a][b] >= 0 ? g[a][b] : self(self, a, b)); });
    return g[x][y] = mex.take();
  };
  long sum = 0;
  for (int x = 0; x <= last; ++x)
    for (int y = 0; y <= last; ++y) sum += value(value, x, y);
  return sum;
}

long knight(int last) {
  return pair_table(last, last + 1, [last](int x, int y, auto move) {
    for (auto [a, b] : {std::pair{-2, 1}, {-2, -1}, {1, -2}, {-1, -2}})
      if (x + a >= 1 && x + a <= last && y + b >= 1 && y + b <= last) move(x + a, y + b);
  });
}

long transfer(int last) {
  const int bound = 2 * last + 1;
  Grid g(bound, std::vector<int>(bound, -1));
  Mex mex(2 * bound);
  const auto value = [&](auto& self, int x, int y) -> void {
    if (g[x][y] >= 0) return;
    for (int i = 1; 2 * i <= x; ++i)
      if (g[x - 2 * i][y + i] < 0) self(self, x - 2 * i, y + i);
    for (int i = 1; 2 * i <= y; ++i)
      if (g[x + i][y - 2 * i] < 0) self(self, x + i, y - 2 * i);
    for (int i = 1; 2 * i <= x; ++i) mex.add(g[x - 2 * i][y + i]);
    for (int i = 1; 2 * i <= y; ++i) mex.add(g[x + i][y - 2 * i]);
    g[x][y] = mex.take();
  };
  long sum = 0;
  for (int x = 0; x <= last; ++x)
    for (int y = 0; y <= last; ++y) value(value, x, y), sum += g[x][y];
  return sum;
}

long three_heaps(int last) {
  const int side = last + 1;
  Numbers g(side * side * side);
  Mex mex(8 * side);
  for (int x = 0, at = 0; x <= last; ++x)
    for (int y = 0; y <= last; ++y)
      for (int z = 0; z <= last; ++z, ++at) {
        for (int m = 1; m < 8; ++m) {
          const int most = std::min({m & 1 ? x : last, m & 2 ? y : last, m & 4 ? z : last});
          const int step = (m & 1) * side * side + (m >> 1 & 1) * side + (m >> 2);
          for (int k = 1; k <= most; ++k) mex.add(g[at - k * step]);
        }
        g[at] = mex.take();
      }
  return std::accumulate(g.begin(), g.end(), 0L);
}

int intervals(int n) {
  std::string s(n, 'a');
  for (long i = 0; i < n; ++i) s[i] = "ab"[i * i / 7 % 2];
  Grid g(n + 1, Numbers(n + 1));
  Mex mex(4 * n);
  for (int l = n - 1; l >= 0; --l)
    for (int r = l; r < n; ++r) {
      for (int i = l + 1; i < r; ++i)
        if (s[i - 1] == s[i + 1]) mex.add(g[l][i - 1] ^ g[i + 1][r]);
      g[l][r] = mex.take();
    }
  return g[0][n - 1];
}

long two_kinds(int last) {
  Numbers a(last + 1), b(last + 1);
  Mex mex(4 * last + 4);
  for (int n = 1; n <= last; ++n) {
    for (int i = 0; i < n; ++i) mex.add(b[i] ^ a[n - 1 - i]);
    a[n] = mex.take();
    for (int k = 1; k * k <= n; ++k) mex.add(a[n - k * k]);
    b[n] = mex.take();
  }
  return std::accumulate(a.begin(), a.end(), 0L);
}

int grundy(int last) {
  Numbers g(last + 1);
  Mex mex(2 * last + 2);
  for (int n = 3; n <= last; ++n) {
    for (int part = 1; 2 * part < n; ++part) mex.add(g[part] ^ g[n - part]);
    g[n] = mex.take();
  }
  return g[last];
}

long divisors(int last) {
  Numbers g(last + 1);
  for (int n = 2; n <= last; ++n) {
    SmallMex mex;
    for (int d = 2; d * d <= n; ++d)
      if (n % d == 0) mex.add(g[n - d]), mex.add(g[n - n / d]);
    g[n] = mex.take();
  }
  return std::accumulate(g.begin(), g.end(), 0L);
}

long coprime(int last) {
  Numbers g(last + 1);
  Mex mex(last + 2);
  for (int n = 1; n <= last; ++n) {
    for (int k = 1; k <= n; ++k)
      if (std::gcd(n, k) == 1) mex.add(g[n - k]);
    g[n] = mex.take();
  }
  return std::accumulate(g.begin(), g.end(), 0L);
}

/// Retrograde analysis. The sum counts 1 for a win and 2 for a draw.
long loopy(int size) {
  Grid sources(size);
  Numbers left(size), outcome(size, 2), queue;
  for (long n = 0; n < size; ++n) {
    if (n % 11 != 0)
      for (long to : {n / 2, (3 * n + 1) % size, (n * n + 5) % size})
        sources[to].push_back(int(n)), ++left[n];
    if (left[n] == 0) outcome[n] = 0, queue.push_back(int(n));
  }
  for (std::size_t i = 0; i < queue.size(); ++i)
    for (int from : sources[queue[i]])
      if (outcome[from] == 2 && (outcome[queue[i]] == 0 || --left[from] == 0))
        outcome[from] = outcome[queue[i]] == 0, queue.push_back(from);
  return std::accumulate(outcome.begin(), outcome.end(), 0L);
}

long run(const std::string& job, char** words) {
  if (job == "jumps") {
    std::string row = words[0];
    return jumps(row);
  }
  if (job == "sparse") return sparse(std::stol(words[0]), std::stol(words[1]));
  Numbers numbers;
  for (; *words != nullptr; ++words) numbers.push_back(std::stoi(*words));
  if (job == "coins") return coins(numbers);
  if (job == "sorted") return sorted_heaps(numbers);
  const int size = numbers.at(0);
  if (job == "no-repeats") return no_repeats(size, {});
  if (job == "matching") return matching_job(size);
  if (job == "deep") return deep(size, 0);
  if (job == "knight") return knight(size);
  if (job == "transfer") return transfer(size);
  if (job == "three-heaps") return three_heaps(size);
  if (job == "intervals") return intervals(size);
  if (job == "two-kinds") return two_kinds(size);
  if (job == "grundy") return grundy(size);
  if (job == "divisors") return divisors(size);
  if (job == "coprime") return coprime(size);
  if (job == "loopy") return loopy(size);
  throw std::invalid_argument("no such job");
}

}  // namespace

int main(int /*count*/, char** words) {
  // Deep recursion needs a large stack, which takes a new start.
  constexpr rlim_t kStackBytes = rlim_t{2} << 30;
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  if (stack.rlim_cur < kStackBytes) {
    stack.rlim_cur = kStackBytes;
    if (setrlimit(RLIMIT_STACK, &stack) == 0) execv(words[0], words);
  }
  std::cout << run(words[1], words + 2) << '\n';
}
