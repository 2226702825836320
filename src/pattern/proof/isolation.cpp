#include "pattern/proof/isolation.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/time.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <sstream>

#include "core/child.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace nimber::pattern {
namespace {

constexpr int kPollMilliseconds = 5;
/// The child's one descriptor beside the standard ones.
constexpr int kReportDescriptor = 3;
/// A child that takes this many times its processor time by the clock is stuck.
constexpr double kMostSlowdown = 20;

/// One line: the verdict, the position's arguments and the parameters, and after a tab the reason.
std::string to_line(const Proof& proof) {
  std::string line = std::to_string(static_cast<int>(proof.verdict));
  if (proof.position) line += fmt::format(" at {}", fmt::join(proof.position->arguments, " "));
  for (const auto& [name, value] : proof.parameters) line += fmt::format(" {}={}", name, value);
  std::string reason = proof.reason;
  std::ranges::replace(reason, '\n', ' ');
  return fmt::format("{}\t{}\n", line, reason);
}

Proof from_line(std::string_view line) {
  const auto [head, reason] = *split_once(line, "\t");
  Proof proof{.verdict = Proof::Verdict(head[0] - '0'), .reason = std::string(reason)};
  std::istringstream words{std::string(head.substr(1))};
  for (std::string word; words >> word;) {
    if (word == "at") {
      proof.position.emplace();
    } else if (const auto parameter = split_once(word, "=")) {
      proof.parameters[std::string(parameter->first)] = Integer::parse(parameter->second);
    } else {
      proof.position->arguments.emplace_back(Integer::parse(word));
    }
  }
  return proof;
}

/// The timer's signal ends the child, and is the only one that reaches it.
void end_after(double processor_seconds) {
  std::signal(SIGPROF, SIG_DFL);
  sigset_t blocked;
  sigfillset(&blocked);
  sigdelset(&blocked, SIGPROF);
  pthread_sigmask(SIG_SETMASK, &blocked, nullptr);
  const auto microseconds = static_cast<std::int64_t>(std::min(processor_seconds, 1e8) * 1e6) + 1;
  const itimerval timer{.it_value = {microseconds / 1'000'000, microseconds % 1'000'000}};
  setitimer(ITIMER_PROF, &timer, nullptr);
}

/// Ends without the parent's exit handlers, and with the parent at the latest.
[[noreturn]] void work_as_child(const std::function<void(const ProofReport&)>& work, int pipe_end,
                                double seconds) {
  end_after(seconds);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (dup2(pipe_end, kReportDescriptor) < 0) _exit(1);
  closefrom(kReportDescriptor + 1);
  try {
    work([](const Proof& proof) {
      const std::string line = to_line(proof);
      if (write(kReportDescriptor, line.data(), line.size()) != std::ssize(line)) _exit(1);
    });
  } catch (...) {
    _exit(1);
  }
  _exit(0);
}

class ChildProver {
 public:
  ChildProver(const std::function<void(const ProofReport&)>& work, double seconds) {
    std::array<int, 2> ends = {-1, -1};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) return;
    id_ = fork();
    if (id_ == 0) work_as_child(work, ends[1], seconds);
    close(ends[1]);
    pipe_end_ = ends[0];
  }
  ChildProver(const ChildProver&) = delete;
  ChildProver& operator=(const ChildProver&) = delete;
  ~ChildProver() {
    if (pipe_end_ >= 0) close(pipe_end_);
    if (id_ <= 0) return;
    if (!has_ended(id_)) kill(id_, SIGKILL);  // Where SIGCHLD is ignored, the id is free once it ends.
    reap(id_);
  }

  /// Waits a moment for more of its reports. Returns false once there will be none.
  bool read_into(std::string& text) const {
    if (id_ <= 0) return false;
    // Another thread's child may hold the pipe open too, so its closing is not waited for.
    const bool had_ended = has_ended(id_);
    pollfd waited = {.fd = pipe_end_, .events = POLLIN};
    if (poll(&waited, 1, kPollMilliseconds) <= 0) return !had_ended;
    std::array<char, 4096> block = {};
    const ssize_t length = read(pipe_end_, block.data(), block.size());
    text.append(block.data(), std::max<ssize_t>(length, 0));
    return length > 0;
  }

 private:
  pid_t id_ = -1;
  int pipe_end_ = -1;
};

}  // namespace

Proof run_isolated(const std::function<void(const ProofReport&)>& work, Budget& budget, double seconds) {
  const Budget::Clock::time_point start = Budget::Clock::now();
  const double by_clock = std::min(kMostSlowdown * seconds, budget.seconds_left() / 2);
  const auto has_time = [&] {
    return std::chrono::duration<double>(Budget::Clock::now() - start).count() < by_clock;
  };
  std::string reports = to_line({.reason = "Z3 could not get started in time"});
  if (has_time()) {
    const ChildProver child(work, seconds);
    while (has_time() && child.read_into(reports)) budget.poll();
  }
  const std::vector<std::string_view> lines = split(reports, '\n');
  return from_line(lines[lines.size() - 2]);
}

}  // namespace nimber::pattern
