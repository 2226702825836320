/// The agreement run: random games of every kind, held against their definition.
///
/// Each game carries a move function of its own. It exits 1 after a disagreement, and prints a command that
/// plays that game alone. So does a crash.
#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <limits>

#include "agreement/campaign.hpp"
#include "core/text.hpp"

namespace {

constexpr std::string_view kUsage =
    "usage: agreement [--seed N] [--first N] [--games N] [--seconds N] [--show 1]\n"
    "Plays the games numbered from --first, until --games or --seconds is reached; one of those is needed.\n";
constexpr std::uint64_t kUnlimited = std::numeric_limits<std::uint32_t>::max();

std::array<char, 512> last_words{};

void on_crash(int signal) {
  [[maybe_unused]] const auto written =
      write(STDERR_FILENO, last_words.data(), std::strlen(last_words.data()));
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

int main(int count, char** words) try {
  std::map<std::string_view, std::uint64_t> settings{
      {"--seed", 1}, {"--first", 0}, {"--games", kUnlimited}, {"--seconds", kUnlimited}, {"--show", 0}};
  int at = 1;
  for (; at + 1 < count && settings.contains(words[at]) && nimber::is_digits(words[at + 1]); at += 2)
    settings[words[at]] = std::strtoull(words[at + 1], nullptr, 10);
  if (at < count || std::min(settings["--games"], settings["--seconds"]) == kUnlimited) {
    fmt::print(stderr, kUsage);
    return 2;
  }
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
  for (const int signal : {SIGABRT, SIGFPE, SIGILL, SIGSEGV}) std::signal(signal, on_crash);

  nimber::agreement::Campaign campaign(words[0], settings["--seed"], settings["--show"] != 0);
  const auto end = std::chrono::steady_clock::now() + std::chrono::seconds(settings["--seconds"]);
  for (std::uint64_t done = 0; done < settings["--games"] && std::chrono::steady_clock::now() < end; ++done) {
    const std::uint64_t number = settings["--first"] + done;
    *fmt::format_to_n(last_words.data(), last_words.size() - 1, "Crashed in {}\n",
                      campaign.command_for(number))
         .out = 0;
    campaign.play(number);
  }
  return campaign.finish() ? 0 : 1;
} catch (const std::exception& fault) {
  std::fprintf(stderr, "%s%s\n", last_words.data(), fault.what());
  return 1;
}
