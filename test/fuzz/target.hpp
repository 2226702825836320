/// The fuzz targets, one for each kind of input that nimber parses, and what they share.
///
/// A target hands any bytes to its parser. `InputError` and `LimitError` are fair answers; any other
/// exception, a hang or a huge allocation is a fault.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "nimber/types/errors.hpp"
#include "nimber/types/options.hpp"

namespace nimber::fuzz {

struct Target {
  std::string_view name;
  void (*run)(std::string_view input);
  /// Good inputs to start from. Some are files of the repository, named from its root.
  std::vector<std::string> (*seeds)();
};

Target numbers_target();
Target rules_target();
Target positions_target();
Target contest_target();
Target graphs_target();
Target checkpoints_target();
Target requests_target();

inline std::vector<Target> all_targets() {
  return {numbers_target(), rules_target(),       positions_target(), contest_target(),
          graphs_target(),  checkpoints_target(), requests_target()};
}

/// Runs `step`, and returns whether it was not refused as bad input.
template <class Step>
bool is_accepted(const Step& step) {
  try {
    step();
  } catch (const InputError&) {
    return false;
  } catch (const LimitError&) {
    return true;
  }
  return true;
}

/// Throws `std::logic_error`, which makes it a fault, unless `holds`.
void require(bool holds, std::string_view property);

/// Requires that `read` accepts what nimber has printed, and finds `original` in it.
template <class Read, class Original>
void require_round_trip(const std::string& printed, const Read& read, const Original& original) {
  bool is_same = true;
  require(is_accepted([&] { is_same = read(printed) == original; }) && is_same, printed + " reads back");
}

/// A few milliseconds and megabytes, one thread, and no files.
Options tight_limits();

/// The input's first line, and the rest.
std::pair<std::string_view, std::string_view> first_line_and_rest(std::string_view input);

/// The text of each game in games/ and examples/.
std::vector<std::string> game_texts();

/// A folder of this process, which is removed at its end.
const std::filesystem::path& scratch_folder();
void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace nimber::fuzz
