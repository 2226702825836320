// Baseline: what a practised contestant writes by hand (stamped arrays, no std::set, unsynced cin).
// usage: textbook JOB [SIZE]      a table job prints the sum of its values; a judge job, its verdicts
#include <algorithm>
#include <iostream>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "mex.hpp"

namespace {

using Grid = std::vector<std::vector<int>>;

long subtraction(int last, const std::vector<int>& takes) {
  std::vector<int> g(last + 1);
  Mex mex(int(takes.size()) + 2);
  long sum = 0;
  for (int n = 0; n <= last; ++n) {
    for (int take : takes) {
      if (take > n) break;
      mex.add(g[n - take]);
    }
    sum += g[n] = mex.take();
  }
  return sum;
}

std::vector<int> squares(int last) {
  std::vector<int> takes;
  for (int k = 1; k * k <= last; ++k) takes.push_back(k * k);
  return takes;
}

long split3(int last) {
  std::vector<int> g(last + 1);
  Mex mex(4 * last + 8);
  long sum = 0;
  for (int n = 0; n <= last; ++n) {
    for (int i = 0; i < n; ++i) mex.add(g[i]);
    for (int i = 1; 3 * i <= n; ++i)
      for (int j = i; i + 2 * j <= n; ++j) mex.add(g[i] ^ g[j] ^ g[n - i - j]);
    sum += g[n] = mex.take();
  }
  return sum;
}

long paper(int last) {
  Grid g(last + 1, std::vector<int>(last + 1));
  Mex mex(8 * last);
  long sum = 0;
  for (int w = 2; w <= last; ++w)
    for (int h = 2; h <= w; ++h) {
      for (int i = 2; 2 * i <= w; ++i) mex.add(g[h][i] ^ g[h][w - i]);
      for (int i = 2; 2 * i <= h; ++i) mex.add(g[w][i] ^ g[w][h - i]);
      g[w][h] = g[h][w] = mex.take();
      sum += (w == h ? 1 : 2) * g[w][h];
    }
  return sum;
}

long wythoff(int last) {
  Grid g(last + 1, std::vector<int>(last + 1));
  Mex mex(3 * last + 2);
  long sum = 0;
  for (int a = 0; a <= last; ++a)
    for (int b = 0; b <= a; ++b) {
      for (int k = 1; k <= a; ++k) mex.add(g[b][a - k]);
      for (int k = 1; k <= b; ++k) mex.add(g[a][b - k]), mex.add(g[a - k][b - k]);
      g[a][b] = g[b][a] = mex.take();
      sum += (a == b ? 1 : 2) * g[a][b];
    }
  return sum;
}

// games/bench-equal-parts.game
long equal_parts(int last) {
  std::vector<int> g(last + 1);
  Mex mex(1 << 16);
  long sum = 0;
  for (int n = 2; n <= last; ++n) {
    for (int m = 2; m <= n; ++m) mex.add((n % m & 1 ? g[n / m + 1] : 0) ^ ((m - n % m) & 1 ? g[n / m] : 0));
    sum += g[n] = mex.take();
  }
  return sum;
}

// games/bench-disjoint-bits.game
long disjoint_bits(int last) {
  std::vector<int> g(last + 1);
  Mex mex(1 << 18);
  long sum = 0;
  for (int n = 1; n <= last; ++n) {
    for (int k = 1; k <= n; ++k)
      if (((k * 5) & n) % 3 == 1) mex.add(g[n - k] ^ g[k / 2]);
    sum += g[n] = mex.take();
  }
  return sum;
}

// games/bench-hop.game
long hop(int last) {
  std::vector<int> g(last + 1);
  Mex mex(128);
  long sum = 0;
  for (int m = 0; m <= last; ++m) {
    for (int i = 1; i <= 24; ++i)
      for (int d = 1; d <= 2 && d <= i; ++d)
        if ((m >> i & 1) && !(m >> (i - d) & 1)) mex.add(g[m ^ 1 << i ^ 1 << (i - d)]);
    sum += g[m] = mex.take();
  }
  return sum;
}

// games/bench-multiples.game
int multiples(long mask, std::unordered_map<long, int>& known) {
  if (auto found = known.find(mask); found != known.end()) return found->second;
  unsigned long reached = 0;
  for (int k = 1; mask >> (k - 1); ++k) {
    if (!(mask >> (k - 1) & 1)) continue;
    long next = mask;
    for (int j = k; mask >> (j - 1); j += k) next &= ~(1L << (j - 1));
    reached |= 1UL << multiples(next, known);
  }
  return known[mask] = __builtin_ctzl(~reached);
}

void judge_nim() {
  int tests;
  for (std::cin >> tests; tests > 0; --tests) {
    long count, total = 0;
    std::cin >> count;
    for (long heap; count > 0 && std::cin >> heap; --count) total ^= heap;
    std::cout << (total ? "Yes\n" : "No\n");
  }
}

void judge_range_nim() {
  long count, low, high, total = 0;
  std::cin >> count >> low >> high;
  for (long heap; count > 0 && std::cin >> heap; --count) total ^= heap % (low + high) / low;
  std::cout << (total ? "First\n" : "Second\n");
}

int token_value(int vertex, const Grid& arcs, std::vector<int>& g, Mex& mex) {
  if (g[vertex] >= 0) return g[vertex];
  for (int next : arcs[vertex]) token_value(next, arcs, g, mex);
  for (int next : arcs[vertex]) mex.add(g[next]);
  return g[vertex] = mex.take();
}

void judge_graph() {
  int vertices, arc_count, tokens, total = 0;
  std::cin >> vertices >> arc_count >> tokens;
  Grid arcs(vertices + 1);
  for (int from, to; arc_count > 0 && std::cin >> from >> to; --arc_count) arcs[from].push_back(to);
  std::vector<int> g(vertices + 1, -1);
  Mex mex(vertices + 1);
  for (int at; tokens > 0 && std::cin >> at; --tokens) total ^= token_value(at, arcs, g, mex);
  std::cout << (total ? "win\n" : "lose\n");
}

}  // namespace

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  const std::string job = argv[1];
  const std::map<std::string, void (*)()> judges{
      {"judge-nim", judge_nim}, {"judge-range-nim", judge_range_nim}, {"judge-graph", judge_graph}};
  const std::map<std::string, long (*)(int)> tables{
      {"squares", [](int last) { return subtraction(last, squares(last)); }},
      {"split3", split3},
      {"paper", paper},
      {"wythoff", wythoff},
      {"equal-parts", equal_parts},
      {"disjoint-bits", disjoint_bits},
      {"hop", hop},
      {"multiples", [](int bits) {
         std::unordered_map<long, int> known;
         return long(multiples((1L << bits) - 1, known));
       }}};
  if (argc == 2)
    judges.at(job)();
  else
    std::cout << tables.at(job)(std::stoi(argv[2])) << '\n';
}
