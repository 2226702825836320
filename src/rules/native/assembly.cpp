#include "rules/native/assembly.hpp"

#include <cstdint>

#include "core/text.hpp"
#include "core/vector_target.hpp"
#include "rules/native/jit.hpp"

namespace nimber::rules {
namespace {

/// LLVM would take seconds over more than this.
constexpr std::size_t kMostAssemblyBytes = std::size_t{1} << 20;

/// Keeps the code to the instructions that the kernels may use.
std::string_view target_features() {
#ifdef __x86_64__
  if (vector_target() == VectorTarget::kAvx2) return R"("target-features"="-avx512f")";
  if (vector_target() == VectorTarget::kBaseline) return R"("target-features"="-avx")";
#endif
  return "";
}

}  // namespace

Name Assembly::intrinsic(std::string_view name, std::string_view type, std::string_view arguments,
                         std::string_view result) {
  const auto lanes = split_once(type.substr(1, type.size() - 2), " x ");
  const std::string suffix = lanes ? fmt::format("v{}{}", lanes->first, lanes->second) : std::string(type);
  const std::string callee = fmt::format("{} @llvm.{}.{}", result.empty() ? type : result, name, suffix);
  std::string types;
  for (const std::string_view argument : split(arguments, ','))
    types += fmt::format("{}{}", types.empty() ? "" : ",", argument.substr(0, argument.rfind(' ')));
  declarations_.insert(fmt::format("declare {}({})\n", callee, types));
  return value("call {}({})", callee, arguments);
}

Assembly::Slot Assembly::slot(std::string type, std::size_t count) {
  Slot result{fmt::format("%s{}", next_++), std::move(type)};
  slots_ += fmt::format("  {} = alloca {}, i32 {}\n", result.address, result.type, count);
  return result;
}

Assembly::Slot Assembly::slot_holding(std::string type, const Name& initial) {
  Slot result = slot(std::move(type));
  store(result, initial);
  return result;
}

Name Assembly::update(const Slot& slot, std::string_view operation, const Name& operand) {
  Name updated = value("{} {} {}, {}", operation, slot.type, load(slot), operand);
  store(slot, updated);
  return updated;
}

Assembly::Slot Assembly::entry(std::string type, const Name& base, const Name& index) {
  Name address = value("getelementptr inbounds {}, ptr {}, i64 {}", type, base, index);
  return {std::move(address), std::move(type)};
}

Assembly::Slot Assembly::field(std::string type, const Name& base, std::size_t offset) {
  return {entry("i8", base, std::to_string(offset)).address, std::move(type)};
}

void Assembly::prefetch(const Name& address) {
  declarations_.insert("declare void @llvm.prefetch.p0(ptr, i32, i32, i32)\n");
  line("call void @llvm.prefetch.p0(ptr {}, i32 0, i32 3, i32 1)", address);
}

void Assembly::start(const Name& label) { line("br label {}\n{}:", label, label.substr(1)); }

void Assembly::jump(const Name& label) { line("br label {}\nb{}:", label, next_++); }

void Assembly::jump_unless(const Name& condition, const Name& label) { branch(condition, label, ""); }

void Assembly::expect(const Name& condition, const Name& label) { branch(condition, label, ", !prof !0"); }

void Assembly::rarely_unless(const Name& condition, const std::function<void()>& write) {
  const Name rare = label();
  const Name done = label();
  expect(condition, rare);
  jump(done);
  start(rare);
  write();
  start(done);
}

/// The volatile store keeps the block, or LLVM would load its result ahead of every branch to it.
void Assembly::leave(int result) {
  line("store volatile i32 {0}, ptr {1}\n  ret i32 {0}\nb{2}:", result, slot("i32").address, next_++);
}

void Assembly::branch(const Name& condition, const Name& label, std::string_view weights) {
  line("br i1 {0}, label %b{1}, label {2}{3}\nb{1}:", condition, next_++, label, weights);
}

void Assembly::append(std::string_view text) {
  if (body_.size() > kMostAssemblyBytes) throw Unsupported();
  body_.append("  ").append(text).push_back('\n');
}

Name Assembly::define(std::string_view text) {
  Name name = fmt::format("%v{}", next_++);
  line("{} = {}", name, text);
  return name;
}

std::string Assembly::finish() const {
  return fmt::format(
      "{}define i32 @{}(ptr %call) nounwind \"min-legal-vector-width\"=\"512\" {} {{\nentry:\n{}{}  "
      "unreachable\n}}\n"
      "!0 = !{{!\"branch_weights\", i32 2000, i32 1}}\n",
      fmt::join(declarations_, ""), kJitFunctionName, target_features(), slots_, body_);
}

Name address_of(const void* pointer) {
  return fmt::format("inttoptr (i64 {} to ptr)", reinterpret_cast<std::uintptr_t>(pointer));
}

}  // namespace nimber::rules
