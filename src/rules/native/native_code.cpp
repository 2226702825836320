#include "rules/native/native_code.hpp"

#include "core/plugin.hpp"
#include "rules/native/jit.hpp"
#include "rules/native/job_writer.hpp"

namespace nimber::rules {
namespace {

JitEntry jit_entry() {
  static const auto kEntry = reinterpret_cast<JitEntry>(plugin_symbol("jit", "nimber_jit_compile"));
  return kEntry;
}

class CompiledJob final : public NativeCode {
 public:
  explicit CompiledJob(const NativeRequest& request) : runtime_(request.records->pool(), *request.budget) {
    const WrittenJob job = request.job == NativeJob::kListMoves ? write_move_lister(request, runtime_)
                                                                : write_table_filler(request, runtime_);
    can_share_ = job.shares_loops && runtime_.is_only_read();
    function_.reset(jit_entry()(&job.assembly, job.suits_vectors));
    if (function_->address != nullptr) return;
    request.budget->notice("the rules are interpreted, since LLVM could not compile them: " +
                           function_->error);
    throw Unsupported();
  }

  NativeResult run(NativeCall& call) override {
    return static_cast<NativeResult>(reinterpret_cast<int (*)(NativeCall*)>(function_->address)(&call));
  }
  bool can_share() const override { return can_share_; }

 private:
  Runtime runtime_;
  std::unique_ptr<JitFunction> function_;
  bool can_share_ = false;
};

}  // namespace

bool has_native_compiler() { return jit_entry() != nullptr; }

std::unique_ptr<NativeCode> compile_natively(const NativeRequest& request) {
  try {
    return has_native_compiler() ? std::make_unique<CompiledJob>(request) : nullptr;
  } catch (const Unsupported&) {
    return nullptr;
  }
}

}  // namespace nimber::rules
