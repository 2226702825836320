/// The interface of the module that holds LLVM: from its assembly text to a function in memory.
#pragma once

#include <string>

namespace nimber::rules {

/// Owns the code.
class JitFunction {
 public:
  virtual ~JitFunction() = default;

  /// Null where LLVM refused, and then `error` says why.
  void* address = nullptr;
  std::string error;
};

inline constexpr const char* kJitFunctionName = "run";

/// The type of `nimber_jit_compile`. The caller owns the result. To `vectorise` loops takes longer.
using JitEntry = JitFunction* (*)(const std::string* assembly, bool vectorise);

}  // namespace nimber::rules
