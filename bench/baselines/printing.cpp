// Baseline: jobs that are mostly reading and printing, as they are written by hand with scanf and printf.
// usage: printing nim | kayles      answers each heap of the input, as `solve --batch` does
//        printing csv LAST          Kayles up to heap LAST, as `table --format csv` does
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace {

constexpr int kPreperiod = 72;
constexpr int kPeriod = 12;

std::vector<int> first_kayles_values() {
  std::vector<int> values(kPreperiod + kPeriod);
  for (int heap = 1; heap < kPreperiod + kPeriod; ++heap) {
    unsigned reached = 0;
    for (int take = 1; take <= 2; ++take) {
      for (int left = 0; left <= heap - take; ++left)
        reached |= 1U << (values[left] ^ values[heap - take - left]);
    }
    values[heap] = __builtin_ctz(~reached);
  }
  return values;
}

int kayles(long heap) {
  static const std::vector<int> values = first_kayles_values();
  return values[heap < kPreperiod ? heap : kPreperiod + heap % kPeriod];
}

void answer_kayles(long heap) {
  for (int take = 1; take <= 2; ++take) {
    for (long left = 0; left <= heap - take && left < kPreperiod + kPeriod; ++left) {
      if (kayles(left) != kayles(heap - take - left)) continue;
      std::printf("first\t%d\tproved\treplace %ld by %ld + %ld\n", kayles(heap), heap, left,
                  heap - take - left);
      return;
    }
  }
  std::puts("second\t0\tproved\t-");
}

void answer_nim(long heap) {
  heap > 0 ? std::printf("first\t%ld\tproved\treplace %ld by 0\n", heap, heap)
           : std::puts("second\t0\tproved\t-");
}

}  // namespace

int main(int count, char** words) {
  const std::string job = count > 1 ? words[1] : "";
  if (job == "csv" && count > 2) {
    std::puts("n,value");
    for (long heap = 0, last = std::atol(words[2]); heap <= last; ++heap)
      std::printf("%ld,%d\n", heap, kayles(heap));
    return 0;
  }
  for (long heap = 0; std::scanf("%ld", &heap) == 1;) job == "nim" ? answer_nim(heap) : answer_kayles(heap);
}
