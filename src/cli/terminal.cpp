#include "cli/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#include "core/format.hpp"
#include "nimber/types/errors.hpp"

namespace nimber::cli {
namespace {

constinit std::atomic<bool> interrupted = false;
constinit std::atomic<bool> progress_is_shown = false;

std::string duration_text(double seconds) {
  if (seconds < 100) return fmt::format("{:.0f} s", seconds);
  if (seconds < 100 * 60) return fmt::format("{:.0f} min", seconds / 60);
  if (seconds < 48 * 3600) return fmt::format("{:.1f} h", seconds / 3600);
  return fmt::format("{:.1f} days", seconds / 86400);
}

}  // namespace

void catch_interrupts() {
  struct sigaction action = {};
  action.sa_handler = [](int) { interrupted = true; };
  // Without SA_RESTART, a read that is waiting ends too.
  action.sa_flags = static_cast<int>(SA_RESETHAND);
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  // A closing terminal may hang up twice. Under `nohup` that stays ignored.
  action.sa_flags = 0;
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaction(SIGHUP, &action, nullptr);
  // A write past `ulimit -f` then fails as on a full disk. Unlike SIG_IGN, children do not inherit this.
  std::signal(SIGXFSZ, [](int) {});
}

bool was_interrupted() { return interrupted; }

void show_progress(const Progress& progress) {
  if (isatty(STDERR_FILENO) == 0) return;
  // The rate is that of the work seen since the count last fell, so that a resumed run is not flattered.
  static Progress first;
  if (progress.unit != first.unit || progress.done < first.done || progress.seconds < first.seconds)
    first = progress;
  std::string line = fmt::format("{} {}", with_commas(progress.done), progress.unit);
  if (progress.total > 0) line += fmt::format(" of {}", with_commas(progress.total));
  if (progress.done > first.done) {
    const double rate = static_cast<double>(progress.done - first.done) / (progress.seconds - first.seconds);
    line += fmt::format(", {}/s", with_commas(static_cast<std::uint64_t>(rate)));
    if (progress.total > progress.done) {
      line +=
          fmt::format(", {} left", duration_text(static_cast<double>(progress.total - progress.done) / rate));
    }
  }
  // Wrapping is off while the line is drawn, so that a narrow terminal keeps it on one row.
  std::fputs(fmt::format("\r\x1b[?7l{}\x1b[K\x1b[?7h\r", line).c_str(), stderr);
  progress_is_shown = true;
}

void clear_progress() {
  if (progress_is_shown.exchange(false)) std::fputs("\r\x1b[K", stderr);
}

std::size_t terminal_width() {
  winsize size = {};
  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

bool wants_colour() { return isatty(STDOUT_FILENO) != 0 && std::getenv("NO_COLOR") == nullptr; }

void write_out(std::string_view text) {
  clear_progress();
  if (interrupted) throw Interrupted("interrupted");
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write the output");
  }
}

}  // namespace nimber::cli
