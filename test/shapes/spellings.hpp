/// Rules that have a shape, each with the shape in a few words.
#pragma once

#include <array>
#include <string_view>

namespace nimber::shapes {

struct Spelling {
  std::string_view shape;
  std::string_view rules;
};

inline constexpr auto kSpellings = std::to_array<Spelling>({
    {"window 1..", "H(n) -> H(m) for m in 0..n-1"},
    {"window 1..", "Pile(x) -> Pile(x-k) for k in 1..x; Pile(y) -> 0 if y > 0"},
    {"window 1..", "H(n) -> H(m) for m in 0..n if m != n; stop H(n) if n == 0"},
    {"window 3..7", "H(n) -> H(n-k) for k in 3..7"},
    {"window 3..7", "H(n) -> H(m) for m in max(0,n-7)..n-3"},
    {"window 1..4", "H(n) -> H(n-k) for k in 1..min(n,4)"},
    {"window 1..3", "H(n) -> H(n-1); H(n) -> H(n-2) if n >= 2; H(n) -> H(m) let m = n-3"},
    {"window 2..6", "H(n) -> H(n-a-b) for a in 1..3 for b in 1..3"},
    {"window 5..", "H(n) -> H(n-k) for k in 1..n if not k < 5"},
    {"set 1,3,4", "H(n) -> H(n-k) for k in [1,3,4]"},
    {"set 1,3,4", "H(n) -> H(n-k) for k in 1..4 if k != 2"},
    {"set 1,3,4", "H(n) -> H(m) for m in [n-1,n-3,n-4]"},
    {"set 2,5", "H(n) -> H(n-s) for s in [5,2,5] if s <= n"},
    {"set 2,5", "H(n) -> H(n-s) for s in 1..n if s in [2,5]"},
    {"set 2,4,6", "H(n) -> H(n-2*k) for k in 1..3"},
    {"set 2,3,5,7", "H(n) -> H(n-k) for k in 1..min(n,10) if is_prime(k)"},
    {"all but 4,9", "H(n) -> H(n-k) for k in 1..n if k not in [4,9]"},
    {"all but 2", "H(n) -> H(m) for m in 0..n-1 if n-m != 2"},
    {"sequence 1,4,9,16", "H(n) -> H(n-k*k) for k in 1..isqrt(n)"},
    {"sequence 1,4,9,16", "H(n) -> H(n-k**2) for k in 1..n if k*k <= n"},
    {"sequence 1,4,9,16", "H(n) -> H(m) for m in 0..n-1 if isqrt(n-m)**2 == n-m"},
    {"sequence 1,3,6,10,15", "H(n) -> H(n-k*(k+1)/2) for k in 1..isqrt(2*n)"},
    {"sequence 1,5,12", "H(n) -> H(n-t) for k in 1..n let t = k*(3*k-1)/2"},
    {"sequence 2,3,5,7,11,13", "H(n) -> H(n-p) for p in 2..n if is_prime(p)"},
    {"sequence 2,3,5,7,11,13", "H(n) -> H(n-p) for p in 2..n if all(p % d for d in 2..isqrt(p))"},
    {"sequence 1,2,3,5,8,13",
     "H(n) -> H(n-k) for k in 1..n if isqrt(5*k*k+4)**2 == 5*k*k+4 or isqrt(5*k*k-4)**2 == 5*k*k-4"},
    {"sequence 1,2,4,8,16", "H(n) -> H(n-2**k) for k in 0..bitlen(n)-1"},
    {"sequence 1,2,4,8,16", "H(n) -> H(n-k) for k in 1..n if k & k-1 == 0"},
    {"sequence 1,2,3,5,8,13", "H(n) -> H(n-fibonacci(i)) for i in 2..2*bitlen(n)+1"},
    {"sequence 1,2,3,5,8,13", "H(n) -> H(n-fibonacci(k)) for k in 1..n+1"},
    {"sequence 1,2,6", "H(n) -> H(n-factorial(i)) for i in 1..bitlen(n)"},
    {"set 2,6,24", "H(n) -> H(n-factorial(k)) for k in 2..min(n,4)"},
    {"sequence 3,6,9,12,15", "H(n) -> H(n-3*k) for k in 1..n/3"},
    {"sequence 1,2,3,4,5,7,8,9,11,13,16", "H(n) -> H(n-q) for q in 1..n if len(unique(factors(q))) <= 1"},
    {"code 077", "Row(n) -> Row(i) + Row(n-k-i) for k in 1..2 for i in 0..n-k"},
    {"code 077", "K(n) -> K(n-k-i) + K(i) for k in [1,2] for i in 0..(n-k)/2"},
    {"code 077", "K(n) -> K(a) + K(b) for a in 0..n for b in 0..a if 1 <= n-a-b <= 2"},
    {"code 077", "K(n) -> K(i-1) + K(n-j) for i in 1..n for j in i..min(i+1,n)"},
    {"code 007", "Row(n) -> Row(i) + Row(n-2-i) for i in 0..n-2"},
    {"code 00777", "Row(n) -> Row(i) + Row(n-y-i) for y in 2..4 for i in 0..n-y"},
    {"code 0137", "D(n) -> D(max(i-2,0)) + D(max(n-i-1,0)) for i in 1..n"},
    {"code 0124",
     "H(n) -> 0 if n == 1; H(n) -> H(n-2) if n > 2; H(n) -> H(i) + H(n-3-i) for i in 1..(n-3)/2"},
    {"code 008", "H(n) -> H(i) + H(j) + H(n-2-i-j) for i in 1..(n-2)/3 for j in i..(n-2-i)/2"},
    {"code 4", "H(n) -> H(i) + H(n-i) for i in (n+1)/2..n-1"},
    {"code 4 unequal", "H(n) -> H(i) + H(n-i) for i in 1..n-1 if 2*i != n"},
    {"code 4 unequal", "H(n) -> H(i) + H(n-i) for i in 1..(n-1)/2"},
    {"code 4 unequal", "H(n) -> H(a) + H(b) for a in 1..n-1 let b = n-a if abs(a-b) > 0"},
    {"nim with 2 parts", "H(n) -> H(m) for m in 0..n-1; H(n) -> H(i) + H(n-i) for i in 1..n/2"},
    {"nim with 3 parts",
     "H(n) -> H(m) for m in 0..n-1; H(n) -> H(i) + H(j) + H(n-i-j) for i in 1..n for j in 1..n-i-1"},
    {"rays 0,1 1,0 1,1",
     "W(a,b) -> W(a-k,b) for k in 1..a; W(a,b) -> W(a,b-k) for k in 1..b; "
     "W(a,b) -> W(a-k,b-k) for k in 1..min(a,b)"},
    {"rays 0,1 1,0 1,1", "Q(y,x) -> Q(y-k*p,x-k*q) for (p,q) in [(1,1),(0,1),(1,0)] for k in 1..max(x,y)"},
    {"rays 0,1 1,0 1,1", "Q(x,y) -> Q(x-k*(m&1),y-k*(m>>1)) for m in 1..3 for k in 1..x+y"},
    {"rays 0,1 1,0 1,1", "Q(a,b) -> Q(a-i,b-j) for k in 1..a+b for (i,j) in [(k,0),(0,k),(k,k)]"},
    {"rays 1,0 2,3", "R(a,b) -> R(i,b) for i in 0..a-1; R(a,b) -> R(a-2*k,b-3*k) for k in 1..a/2"},
    {"paper",
     "S(w,h) -> win if min(w,h) == 1 and max(w,h) > 1; S(w,h) -> S(i,h) + S(w-i,h) for i in 1..w-1; "
     "S(w,h) -> S(w,i) + S(w,h-i) for i in 1..h-1"},
    {"paper",
     "S(a,b) -> S(a,b-j) + S(a,j) for j in 1..b/2; S(a,b) -> S(i,b) + S(a-i,b) for i in 1..a/2; "
     "S(a,b) -> win if a == 1 and b >= 2; S(a,b) -> win if b == 1 and a >= 2"},
});

}  // namespace nimber::shapes
