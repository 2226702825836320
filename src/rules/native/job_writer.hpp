/// Writes the function for one native job. The walk over a kind's rules is shared, and each job says what
/// becomes of the moves.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "rules/native/emitter.hpp"
#include "rules/native/native_code.hpp"

namespace nimber::rules {

struct WrittenJob {
  std::string assembly;
  /// Whether it has a loop that LLVM could vectorise.
  bool suits_vectors = false;
  /// Whether it heeds the share in a `NativeCall`.
  bool shares_loops = false;
};

/// These return code that points into `runtime`, or throw `Unsupported`.
WrittenJob write_move_lister(const NativeRequest& request, Runtime& runtime);
WrittenJob write_table_filler(const NativeRequest& request, Runtime& runtime);

class JobWriter {
 public:
  JobWriter(const JobWriter&) = delete;
  JobWriter& operator=(const JobWriter&) = delete;

 protected:
  JobWriter(const NativeRequest& request, Runtime& runtime);
  virtual ~JobWriter() = default;

  /// The field of the `NativeCall` at `offset`.
  Assembly::Slot field(std::string type, std::size_t offset) {
    return out_.field(std::move(type), "%call", offset);
  }
  /// The bounds of an argument that is an integer.
  Interval bounds_of(std::size_t index) const { return {0, (Wide{1} << request_.bits[index]) - 1}; }
  int key_bits(int kind, std::size_t index) const {
    return request_.layout.argument_bits[static_cast<std::size_t>(kind)][index];
  }
  /// The key of a component whose arguments fit one.
  Name packed_key(int kind, std::span<const Number> arguments);
  /// Writes the moves of a component. It jumps to `moved` if a `stop` holds, and to `wins` at a `win` move.
  void write_rules(std::span<const Value> arguments, const Name& moved, const Name& wins);
  void leave(NativeResult result) { out_.leave(static_cast<int>(result)); }

  /// Writes the moves of a rule that is no `win`.
  virtual void write_rule(const Rule& rule);
  /// Under `reached` the terms are known to be in reach.
  void write_move(const Sum& sum, bool reached = false);

  virtual void begin_move(const Sum& sum) = 0;
  /// Whether the arguments of a term are natural numbers that this job can look up.
  virtual Name in_reach(int kind, std::size_t index, const Number& argument) = 0;
  /// `odd` is the condition that the term's copies are odd in number.
  virtual void add_term(int kind, std::span<const Number> arguments, const Name& odd) = 0;
  /// For any other term that has no negative argument.
  virtual void add_distant_term(int kind, std::span<const Value> arguments, const Name& odd) = 0;
  virtual void end_move() = 0;

  const NativeRequest& request_;
  const Kind& kind_;
  Assembly out_;
  Emitter emitter_;

 private:
  void write_term(const Summand& summand, bool reached, const Name& if_negative);
};

}  // namespace nimber::rules
