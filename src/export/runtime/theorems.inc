// Theorems that take more than an expression.

//: fibonacci_nim_loses
// Takes the largest Fibonacci number off the heap again and again. The last is its least part.
bool fibonacci_nim_loses(Int heap, Int most_taken) {
  if (heap == 0) return true;
  Int part = 1, next = 2;
  while (next <= heap) next = next + part, part = next - part;
  for (; part != heap; part = next - part, next = next - part)
    if (part < heap) heap = heap - part;
  return part > most_taken;
}

//: nim_product
// Conway's product of two numbers of `bits` bits, from four products of their halves.
unsigned long long nim_times(unsigned long long a, unsigned long long b, int bits) {
  static unsigned char known[256][256];
  if (a < 2 || b < 2) return a * b;
  if ((a | b) < 256 && known[a][b] != 0) return known[a][b];
  const int half = bits / 2;
  const unsigned long long mask = (1ULL << half) - 1, low = nim_times(a & mask, b & mask, half);
  const unsigned long long mixed = nim_times((a ^ a >> half) & mask, (b ^ b >> half) & mask, half);
  const unsigned long long carry = nim_times(nim_times(a >> half, b >> half, half), 1ULL << (half - 1), half);
  const unsigned long long product = (mixed ^ low) << half | (low ^ carry);
  if ((a | b) < 256) known[a][b] = static_cast<unsigned char>(product);
  return product;
}
Int nim_product(Int a, Int b) {
  require((a | b).raw >> 64 == 0, kTooLarge);
  return Raw(nim_times(static_cast<unsigned long long>(a.raw), static_cast<unsigned long long>(b.raw), 64));
}
