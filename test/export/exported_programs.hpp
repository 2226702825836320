/// Compiles many exports as one program, since the compiler's start costs more than any of them.
#pragma once

#include <gtest/gtest.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <vector>

#include "core/format.hpp"
#include "core/text.hpp"

namespace nimber {

class ExportedPrograms {
 public:
  explicit ExportedPrograms(const std::vector<std::string>& sources)
      : folder_(fmt::format("{}/nimber-export-{}", testing::TempDir(), getpid())) {
    std::filesystem::create_directory(folder_);
    std::string all;
    std::string mains;
    for (std::size_t i = 0; i < sources.size(); ++i) {
      all += fmt::format("#define game game{0}\n{1}#undef game\n", i,
                         sources[i].substr(0, sources[i].rfind("int main")));
      mains += fmt::format("  if (std::atoi(words[1]) == {0}) game{0}::run();\n", i);
    }
    std::ofstream(folder_ + "/all.cpp") << all << "int main(int, char** words) {\n" << mains << "}\n";
    compiled_ = shell("${CXX:-c++} -std=c++17 -O0 -Wall -Wextra -Wshadow -Wpedantic -Werror all.cpp -o all");
  }
  ExportedPrograms(const ExportedPrograms&) = delete;
  ExportedPrograms& operator=(const ExportedPrograms&) = delete;
  ~ExportedPrograms() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }

  bool compiled() const { return compiled_; }
  /// What a program prints; none where it ends with an error.
  std::optional<std::string> run(std::size_t index, const std::string& input) const {
    std::ofstream(folder_ + "/input") << input;
    if (!shell(fmt::format("./all {} < input > output 2> errors", index))) return std::nullopt;
    return read_text_file(folder_ + "/output", 1 << 20);
  }

 private:
  bool shell(const std::string& command) const {
    // NOLINTNEXTLINE(bugprone-command-processor): the commands are the tests' own.
    return std::system(fmt::format("cd '{}' && {}", folder_, command).c_str()) == 0;
  }

  std::string folder_;
  bool compiled_ = false;
};

}  // namespace nimber
