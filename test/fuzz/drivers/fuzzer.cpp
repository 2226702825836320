/// libFuzzer's entry points. scripts/fuzz runs this as `fuzzer --TARGET CORPUS [FLAG...]`.
#include <csignal>
#include <cstdint>

#include "fuzz/target.hpp"

namespace {
nimber::fuzz::Target chosen;
}

/// Where a file stands in place of the corpus, libFuzzer runs that input alone.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  using namespace nimber::fuzz;
  require(*count >= 3, "a target and a corpus are named");
  for (const Target& target : all_targets())
    if ("--" + std::string(target.name) == (*arguments)[1]) chosen = target;
  require(chosen.run != nullptr, "there is such a target");
  if (const std::filesystem::path corpus = (*arguments)[2]; std::filesystem::is_directory(corpus)) {
    int number = 0;
    for (const std::string& seed : chosen.seeds())
      write_file(corpus / ("seed-" + std::to_string(++number)), seed);
  }
  // libFuzzer limits only the wall clock. This ends it in good order at the limit on CPU time.
  std::signal(SIGXCPU, [](int) { std::raise(SIGUSR1); });
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  nimber::fuzz::is_accepted([&] { chosen.run({reinterpret_cast<const char*>(bytes), size}); });
  return 0;
}
