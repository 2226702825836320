/// Optimises LLVM assembly for this processor and links it into memory with ORC.
#include "rules/native/jit.hpp"

#include <llvm-c/Core.h>
#include <llvm-c/IRReader.h>
#include <llvm-c/LLJIT.h>
#include <llvm-c/Target.h>
#include <llvm-c/TargetMachine.h>
#include <llvm-c/Transforms/PassBuilder.h>

#include <memory>
#include <mutex>
#include <stdexcept>
#include <type_traits>

#include "core/plugin.hpp"

namespace nimber::rules {
namespace {

/// The emitter unrolls, and vectorises filters, by itself, and these few passes take half the time of -O2.
constexpr const char* kPasses =
    "function(sroa,early-cse,simplifycfg,instcombine<no-verify-fixpoint>,loop-mssa(licm),gvn,"
    "instcombine<no-verify-fixpoint>,simplifycfg)";
constexpr const char* kVectorPasses =
    "function(loop(indvars),loop-vectorize,instcombine<no-verify-fixpoint>,simplifycfg)";

template <class Handle, auto Dispose>
using Owned =
    std::unique_ptr<std::remove_pointer_t<Handle>, std::integral_constant<decltype(Dispose), Dispose>>;
using Message = Owned<char*, LLVMDisposeMessage>;

void check(LLVMErrorRef error) {
  if (error != nullptr)
    throw std::runtime_error(Owned<char*, LLVMDisposeErrorMessage>(LLVMGetErrorMessage(error)).get());
}

/// Calls a function that returns true when it fails, and then leaves a message.
template <class Function, class... Arguments>
void call_checked(Function function, Arguments... arguments) {
  char* message = nullptr;
  if (function(arguments..., &message) != 0) throw std::runtime_error(Message(message).get());
}

LLVMTargetMachineRef host_machine() {
  const Message triple(LLVMGetDefaultTargetTriple());
  LLVMTargetRef target = nullptr;
  call_checked(LLVMGetTargetFromTriple, triple.get(), &target);
  return LLVMCreateTargetMachine(target, triple.get(), Message(LLVMGetHostCPUName()).get(),
                                 Message(LLVMGetHostCPUFeatures()).get(), LLVMCodeGenLevelDefault,
                                 LLVMRelocPIC, LLVMCodeModelSmall);
}

void optimise(LLVMModuleRef module, bool vectorise) {
  const Owned<LLVMTargetMachineRef, LLVMDisposeTargetMachine> machine(host_machine());
  const Owned<LLVMPassBuilderOptionsRef, LLVMDisposePassBuilderOptions> options(
      LLVMCreatePassBuilderOptions());
  check(LLVMRunPasses(module, kPasses, machine.get(), options.get()));
  if (vectorise) check(LLVMRunPasses(module, kVectorPasses, machine.get(), options.get()));
}

class OrcFunction final : public JitFunction {
 public:
  void compile(const std::string& assembly, bool vectorise) {
    LLVMOrcLLJITRef jit = nullptr;
    check(LLVMOrcCreateLLJIT(&jit, nullptr));
    jit_.reset(jit);
    LLVMContextRef held = LLVMContextCreate();
    const Owned<LLVMOrcThreadSafeContextRef, LLVMOrcDisposeThreadSafeContext> context(
        LLVMOrcCreateNewThreadSafeContextFromLLVMContext(held));
    LLVMModuleRef parsed = nullptr;
    call_checked(LLVMParseIRInContext, held,
                 LLVMCreateMemoryBufferWithMemoryRangeCopy(assembly.data(), assembly.size(), "rules"),
                 &parsed);
    Owned<LLVMModuleRef, LLVMDisposeModule> module(parsed);
    LLVMSetTarget(parsed, LLVMOrcLLJITGetTripleString(jit));
    LLVMSetDataLayout(parsed, LLVMOrcLLJITGetDataLayoutStr(jit));
    optimise(parsed, vectorise);
    check(LLVMOrcLLJITAddLLVMIRModule(jit, LLVMOrcLLJITGetMainJITDylib(jit),
                                      LLVMOrcCreateNewThreadSafeModule(module.release(), context.get())));
    LLVMOrcExecutorAddress found = 0;
    check(LLVMOrcLLJITLookup(jit, &found, kJitFunctionName));
    address = reinterpret_cast<void*>(found);  // NOLINT(performance-no-int-to-ptr)
  }

 private:
  Owned<LLVMOrcLLJITRef, LLVMOrcDisposeLLJIT> jit_;
};

}  // namespace

NIMBER_PLUGIN_ENTRY JitFunction* nimber_jit_compile(const std::string* assembly, bool vectorise) {
  static std::once_flag started;
  std::call_once(started, [] {
    LLVMInitializeNativeTarget();
    LLVMInitializeNativeAsmPrinter();
  });
  auto function = std::make_unique<OrcFunction>();
  try {
    function->compile(*assembly, vectorise);
  } catch (const std::runtime_error& error) {
    function->error = error.what();
  }
  return function.release();
}

}  // namespace nimber::rules
