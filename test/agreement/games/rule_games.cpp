/// Games in the rule language. The holes in their forms are those of forms.hpp.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "agreement/games/families.hpp"
#include "agreement/games/forms.hpp"
#include "agreement/literal/rules.hpp"
#include "core/text.hpp"
#include "nimber/game.hpp"
#include "rules/random_rules.hpp"
#include "shapes/mutate.hpp"
#include "shapes/spellings.hpp"

namespace nimber::agreement {
namespace {

constexpr auto kHeapForms = std::to_array<std::string_view>({
    "H(n) -> H(n-k) for k in {1:3}..{n|n/2|isqrt(n)|n%{2:9}|{3:12}} if ? {% 3|& 2|> 1|}",
    "H(n) -> H(n/k) for k in {2..n|[2,3,{4:9}]|factors(n)} if n > 0",
    "H(n) -> H(n-k) for k in {divisors(n)|factors(n)|unique(factors(n+1))}{| if k < n| if k > 1}",
    "H(n) -> k * H(n/k) for k in divisors(n) if {k > 1|1 < k < n}",
    "H(n) -> H(m) for m in 0..n-1 if {m & n == m|m xor n < n|gcd(m,n) == 1|popcount(m xor n) <= $p}",
    "H(n) -> H(i) + H(n-k-i) for k in {[$p]|$p..$q} for i in 0..n-k if {i % {2:3} == 0|? % 2|i < {2:9}}",
    "H(n) -> (n%k) * H(n/k+1) + (k-n%k) * H(n/k) for k in {2:4}..n if n > 2",
    "H(n) -> H({n/2|n-1-@ % 3|n - 1 - isqrt(n)|n & n-1}) if n",
    "H({0:9}) -> {0|win}",
    "H(n) -> win if {n == {1:20}|n % {5:13} == 4|@ % 17 == 5}; H(n) -> H(n-k) for k in 1..$q",
    "H(n) -> H(n-k) for k in 1..n if k <= $q; stop H(n) if {n < $p|n % 9 == 7|is_prime(n) and n > 9}",
});

/// So many of the forms below are moves from any pair, with which a game may open.
constexpr std::size_t kPlainPairForms = 11;
constexpr auto kPairForms = std::to_array<std::string_view>({
    "P(n,m) -> P(n-k,m) for k in 1..{n|$q|n/2|min(n,m)}{|| if ? % 2}",
    "P(n,m) -> P(n,m-k) for k in {1..m|[$p,$q]|divisors(m)}{|| if ? % 3}",
    "P(n,m) -> P(m-k,n) for k in 1..{m|$p}",
    "P(n,m) -> P(n-k,m-j) for k in 0..$p for j in 0..$p if {k + j|k != j|k * j}",
    "P(n,m) -> P(n-{2:3}*k,m+k) for k in 1..n/2",
    "P(n,m) -> P(n+k,m-2*k) for k in 1..{m/2|1}",
    "P(n,m) -> P(k,m) + P(n-k{|-1},m) for k in 1..n-1",
    "P(n,m) -> P(n,k) + P(n,m-k) for k in 1..m/2",
    "P(n,m) -> P(n-k,min({k|2*k|k+1},n)) for k in 1..min(n,m)",
    "P(n,m) -> P(min(n-k,m),max(n-k,m)) for k in 1..n",
    "P(n,m) -> P(n-k*m,m) for k in 1..n if m",
    "P(n,m) -> win if {n == m > 0|n * m == {4:12}|min(n,m) == 1}",
    "P({0:3},m) -> P(0,m/2) if m",
    "stop P(n,m) if {n == m|n + m < $q|(@ + m) % 7 == 0}",
});

/// The kinds come in the same order whether one counts their heads or their first mentions.
constexpr std::string_view kKindsForm =
    "A(n) -> {A(n-k) for k in 1..$p|B(n-k,k) for k in 1..min(n,$q)|B(n/2,0) + A((n-1)/2) if n|"
    "sum(B(i,k) for i in n/2..n-1) for k in 0..1 if n}; "
    "B(n,k) -> {A(n-k)|A(n) if ? % 2|B(n,k-1)|(k+1) * A(n/2)|A(i) + B(n-1-i,k) for i in 0..n-1}; "
    "{B(n,k) -> C(n,[k,{0:2}]) if n; C(n,a) -> {B(n-1,x) for x in a|A(n-x) for x in a if x}|"
    "B(n,k) -> C(n) if n % 2; C(n) -> A(m) for m in 0..n-1|B(n,k) -> B(n-1,(k+1) % 3)|"
    "B(n,k) -> win if ? % 13 == 1|stop B(n,k) if ? % 5 == 0}"
    "{|; A(n) -> A(n-k) for k in [$p,$q] if ? % 4|; A(n) -> B(n-1,@ % 4)}";

constexpr auto kListForms = std::to_array<std::string_view>({
    "L(a) -> L(put(a,i,a[i]-k)) for i in 0..len(a)-1 for k in 1..{a[i]|min(a[i],$p)}",
    "L(a) -> L(sort(put(a,i,v))) for i in 0..len(a)-1 for v in 0..a[i]-1",
    "L(a) -> L(a[:i]) + L(a[i+1:]) for i in 0..len(a)-1 if {a[i] % 2|a[i] == max(a)|a[i] >= a[0]}",
    "L(a) -> L([x-k for x in a if x >= k]) for k in {unique(a)|1..$p} if k and a",
    "L(a) -> L({a[1:]|a[:len(a)-1]|a[1:][::-1]}) if len(a) > {0:1}",
    "L(a) -> L(a[:i] + [{a[i]+a[i+1]|a[i] xor a[i+1]} % 4] + a[i+2:]) for i in 0..len(a)-2",
    "L(a) -> L([min(x,y) for (x,y) in zip(a,a[1:])]) if a",
    "L(a) -> sum(L([x]) for x in a) if len(a) > 1",
    "L(a) -> win if {sum(a) == $q|a and a[-1] == 3 == a[0]|nim_sum(a) == 5|len(a) == 2 and all(a)}",
});

constexpr auto kStringForms = std::to_array<std::string_view>({
    "S(s) -> S(s[:i] + s[i+1:]) for i in 0..len(s)-1 if s[i] {==|!=} 'a'",
    "S(s) -> S(s[:i]) + S(s[i+2:]) for i in 0..len(s)-2 if s[i] {==|!=|<} s[i+1]",
    "S(s) -> S(put(s,i,'a')) for i in 0..len(s)-1 if s[i] == 'b'",
    "S(s) -> S({s[1:]|s[1:][::-1]}) if s",
    "S(s) -> 0 if len(s) > 1 and s == s[::-1]",
    "S(s) -> win if {'cc' in s|s == 'ab'|sum(x == 'c' for x in s) == 3}",
});

/// No move reaches heap 14, the only one that splits, so the positions are few.
constexpr auto kLoopyForms = std::to_array<std::string_view>({
    "H(n) -> H(n-k) for k in {1..$p|[$p,$q]}",
    "H(n) -> H(@ % 14) if {n % 3 == 1|n > $q|@ % 2}",
    "H(n) -> H(n+k) for k in 1..$p if n + k < 14 and ? % 3 == 0",
    "H(n) -> H(n) if n == $q",
    "H(n) -> H({0:13}) + H({0:13}) if n == 14",
    "H(n) -> {win|0} if n == {0:13}",
});

constexpr auto kShapedForms = std::to_array<std::string_view>({
    "H(n) -> H(n-k) for k in {$p..$q|$q..n|$p..min(n,$q)|[{1:9},{1:20},{1:30}]}",
    "H(n) -> H(m) for m in {max(0,n-$q)..n-$p|0..n-$p|n/2..n-1|(n+1)/2..n-1|0..n/2 if m < n}",
    "H(n) -> H(n-k) for k in 1..n if {k != $p and k != $q|k % {2:5} {==|!=} {0:1}|k < $p or k > $q}",
    "H(n) -> H(n-{k*k+$p|$p*k+$q|k**{2:3}|$p*2**k|3**k|k*(k+$p)}) for k in 1..{n|$q|bitlen(n)|isqrt(n)}",
    "H(n) -> H(n-{fibonacci|factorial}(k{||+1})) for k in {1:3}..{n|$q|bitlen(n)|2*bitlen(n)+1|bitlen(n)+1}",
    "H(n) -> H(i) + H(n-k-i) for k in {$p..$q|[$p,$q]|[$p]} for i in {0..n-k|1..n-k-1|0..(n-k)/2}{|| if 2*i "
    "!= n-k}",
    "H(n) -> H(n-k) for k in [$p,$q]; H(n) -> H(i) + H(n-{0:3}-i) for i in 1..(n-{0:3})/2",
    "H(n) -> H(m) for m in 0..n-{1|1|2}; H(n) -> H(i) + H(n-i) for i in 1..{n/2|n-1|(n-1)/2}",
    "H(n) -> H(max(i-$p,0)) + H(max(n-i-{0:2},0)) for i in 1..n if n > 1",
    "param L, R{| = L + 2}; require 1 <= L <= R; H(n) -> H(n-k) for k in {L..R|[L,R]|1..R if k != L|L..n}",
    "param L, R; require 1 <= L <= R; H(n) -> H(n-k*L) for k in 1..{R|n}",
    "param L; require L >= 1; H(n) -> {H(n/k) for k in 2..L+1 if n|H(i) + H(n-L-i) for i in 0..n-L}",
    "param S; H(n) -> {H(n-s) for s in S|H(n-k) for k in 1..n if k {|not }in S|H(n-S[n % len(S)])}",
    "R(a,b) -> R(a-k*x,b-k*y) for (x,y) in [({0:3},{1:3}),({1:3},{0:2}){|,(1,1)|,(0,1),(1,0)}] for k in "
    "1..a+b",
    "W(a,b) -> W({a-k,b|b,a-k}) for k in 1..a; W(a,b) -> W({a,b-k|b-k,a}) for k in 1..b"
    "{|; W(a,b) -> W({a-k,b-k|b-k,a-k}) for k in 1..min(a,b)|; W(a,b) -> W(a-k,b-$p*k) for k in 1..a}",
    "W(a,b) -> W(min(a-x,b-y),max(a-x,b-y)) for k in 1..a+b for (x,y) in "
    "[(k,0),(0,k){|,(k,k)|,(k,2*k)|,(k,2*k),(2*k,k)}]",
    "S(a,b) -> win if min(a,b) == 1 and max(a,b) > 1; S(a,b) -> S({i,b|b,i}) + S(a-i,b) for i in 1..a-1; "
    "S(a,b) -> S(a,i) + S({a,b-i|b-i,a}) for i in 1..{b-1|b/2}",
});

constexpr std::string_view kClassicalNames =
    "{euclid|fibonacci-nim|staircase-nim|silver-dollar|moore|mock-turtles|ruler|turnips|triplets|grunt|twins|"
    "rugs|turning-corners|wythoff|paper|lasker|split3|grundy|treblecross|"
    "tartan:{ruler|turnips|twins|mock-turtles|grunt|triplets},{ruler|turnips|twins|grunt}}";

/// One to `most` of the forms, filled in.
std::string some_of(std::span<const std::string_view> forms, int most, Dice& dice) {
  std::string form(dice.one_of(forms));
  for (int more = dice.between(0, most - 1); more > 0; --more) form.append("; ").append(dice.one_of(forms));
  return filled_in(form, dice);
}

Datum random_list(int length, int least, int most, Dice& dice) {
  Datum::List items(length);
  for (Datum& item : items) item = dice.between(least, most);
  return Datum(items);
}

Parameters parameters_for(std::string_view text, Dice& dice) {
  Parameters parameters;
  const int least = dice.between(1, 3);
  if (text.starts_with("param L")) parameters["L"] = least;
  if (text.starts_with("param L, R;")) parameters["R"] = least + dice.between(0, 6);
  if (text.starts_with("param S")) parameters["S"] = random_list(dice.between(1, 4), 1, 12, dice);
  if (text.starts_with("param k")) parameters["k"] = least;
  return parameters;
}

/// Lists or strings of rising length. The coins on a strip mostly ascend.
std::vector<Component> sequence_starts(std::string_view head, Dice& dice) {
  std::vector<Component> starts;
  for (int length = 1; length <= 4; ++length) {
    Datum::List items = random_list(length, 0, 3, dice).list();
    if (head == "Strip(a" && dice.chance(0.9)) {
      for (int i = 0; i < length; ++i)
        items[i] = items[i].integer() + 1 + (i > 0 ? items[i - 1].integer() : 0);
    }
    std::string letters(2 * length, 'a');
    for (char& letter : letters) letter = "aabbc"[dice.between(0, 4)];
    starts.push_back({0, {head == "S(s" ? Datum(letters) : Datum(items)}});
  }
  return starts;
}

/// The first head tells what the components are: `(a)` is a list and `(s)` a string.
Specimen specimen_of(const std::string& text, bool is_mutant, Dice& dice) {
  Specimen game{.name = text, .parameters = parameters_for(text, dice), .is_mutant = is_mutant};
  game.moves = literal_moves(text, game.parameters);
  const std::size_t open = text.find('(');
  const std::size_t first = text.find_last_of("; ", open) + 1;
  const std::string head = text.substr(first, text.find(')') - first);
  if (head.ends_with("(a") || head.ends_with("(s")) {
    game.starts = sequence_starts(head, dice);
  } else if (head.contains(',')) {
    const int side = !text.contains("sum(Coin") ? 13 : 7;
    game.box = {{0, dice.between(4, side)}, {0, dice.between(4, side)}};
  } else {
    game.box = {{0, dice.between(20, 45)}};
  }
  return game;
}

Specimen loosely_spelled(const std::string& text, Dice& dice) {
  const bool is_mutant = dice.chance(0.3);
  return specimen_of(is_mutant ? with_fewer_brackets(text, dice) : text, is_mutant, dice);
}

/// A count that falls, beside a list, a string and a list of pairs that random expressions change.
Specimen rules_of_mixed_state(Dice& dice) {
  test::RandomRules random(dice.engine());
  const auto any = [&](char type) { return random.of_sequences(type, dice.between(0, 3)); };
  std::string text;
  for (int take = 1; take <= 2; ++take) {
    text += fmt::format("T(n,a,s,e) -> T(n-{}", take);
    for (const char type : {'A', 'S', 'E'}) text += fmt::format(", ({})[:4]", any(type));
    text += fmt::format(") if n >= {} and ({}) % 4 != 2\n", take, any('#'));
  }
  Specimen game{.name = text, .is_mutant = true, .moves = literal_moves(text, {})};
  for (int count = 1; count <= 7; ++count) {
    const Datum pairs(Datum::List{random_list(2, 0, 3, dice)});
    game.starts.push_back(
        {0, {count, random_list(count % 4, 0, 9, dice), Datum(filled_in("{a|b}{|a|b|c}", dice)), pairs}});
  }
  return game;
}

std::string shaped_text(Dice& dice) {
  return dice.chance(0.3) ? std::string(dice.one_of(shapes::kSpellings).rules)
                          : some_of(kShapedForms, 1, dice);
}

/// On one line, without comments or a contest format.
std::string classical_text(Dice& dice) {
  const Game game(filled_in(kClassicalNames, dice));
  std::string text;
  for (const std::string_view line : split(game.rule_text(), '\n')) {
    if (line.starts_with("judge")) break;
    if (line.empty() || line[0] == '#') continue;
    text.append(text.empty() || line[0] == ' ' ? "" : "; ").append(line);
  }
  return text;
}

}  // namespace

Specimen heap_rules(Dice& dice) {
  if (dice.chance(0.5)) return loosely_spelled(test::RandomRules(dice.engine()).game(1), dice);
  return loosely_spelled(some_of(kHeapForms, 3, dice), dice);
}

Specimen pair_rules(Dice& dice) {
  if (dice.chance(0.25)) return loosely_spelled(test::RandomRules(dice.engine()).game(2), dice);
  const std::string plain_move = some_of(std::span(kPairForms).first(kPlainPairForms), 1, dice);
  return loosely_spelled(plain_move + "; " + some_of(kPairForms, 2, dice), dice);
}

Specimen rules_of_several_kinds(Dice& dice) { return loosely_spelled(filled_in(kKindsForm, dice), dice); }

Specimen sequence_rules(Dice& dice) {
  if (dice.chance(0.4)) return rules_of_mixed_state(dice);
  return specimen_of(dice.chance(0.6) ? some_of(kListForms, 3, dice) : some_of(kStringForms, 3, dice), false,
                     dice);
}

Specimen loopy_rules(Dice& dice) {
  Specimen game = specimen_of("loopy; " + some_of(kLoopyForms, 4, dice), false, dice);
  game.is_loopy = true;
  game.box = {{0, 14}};
  return game;
}

Specimen shaped_rules(Dice& dice) { return specimen_of(shaped_text(dice), false, dice); }

Specimen classical_rules(Dice& dice) { return specimen_of(classical_text(dice), false, dice); }

Specimen near_miss(Dice& dice) {
  std::string text = dice.chance(0.8) ? shaped_text(dice) : classical_text(dice);
  do text = shapes::mutated(text, dice.engine);
  while (dice.chance(0.25));
  return specimen_of(text, true, dice);
}

}  // namespace nimber::agreement
