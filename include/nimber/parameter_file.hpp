/// A parameter's value from a file.
#pragma once

#include <string>

#include "nimber/types/datum.hpp"
#include "nimber/types/options.hpp"

namespace nimber {

/// The file holds a value as the rule language spells it (`[1,3,4]`, `'abc'`), or rows of numbers or words
/// apart by spaces, tabs, commas or semicolons. One row or one column is a list, and several are a list of
/// rows. Lines of words above rows of numbers are titles, and are skipped, as are `#` comments.
/// Throws `InputError` with the line, also at an empty cell, and `LimitError` past the options' time or
/// memory. A file may have 256 MiB.
Datum read_parameter_file(const std::string& path, const Options& options = {});

}  // namespace nimber
