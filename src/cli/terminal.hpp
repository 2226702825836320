/// The process's surroundings: Ctrl-C, the progress line, and standard output.
#pragma once

#include <cstddef>
#include <string_view>

#include "nimber/types/options.hpp"

namespace nimber::cli {

/// From now on a first Ctrl-C or SIGTERM asks the work to stop, and a second ends the process.
void catch_interrupts();
bool was_interrupted();

/// Draws the progress line, where standard error is a terminal.
void show_progress(const Progress& progress);
/// Call before printing what may follow a progress line.
void clear_progress();

/// The width of the terminal on standard output; 0 where it is none.
std::size_t terminal_width();
/// Whether standard output is a terminal and NO_COLOR is not set.
bool wants_colour();

/// Writes and flushes standard output. Throws on a full disk, and `Interrupted` after Ctrl-C.
void write_out(std::string_view text);

}  // namespace nimber::cli
