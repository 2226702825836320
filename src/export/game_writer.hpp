/// The game's part of an export: a function for each kind of component, its laws, and its moves.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "export/expression_writer.hpp"
#include "export/plan.hpp"

namespace nimber::exporter {

class GameWriter {
 public:
  /// Names the kinds in `expressions`.
  GameWriter(const Plan& plan, Code& code, ExpressionWriter& expressions);

  /// The function of each kind, with all that they need. Returns whether they use the plan's engine.
  bool write_kinds();
  /// `bool name(arguments)`, from the law of outcomes. Outside its domain it asks the kinds.
  void write_is_lost(const std::string& name);

  /// What the engine's files leave open.
  std::map<std::string, std::string> blanks() const;

 private:
  void open_function(std::string_view head, std::size_t kind);
  std::string argument_list(std::size_t kind);
  bool write_kind(std::size_t kind);
  bool write_law(const Law& law, bool outcomes);
  Text law_text(const Law& law, bool outcomes);
  void write_period(const Period& period, bool outcomes);
  std::string look_up(std::size_t kind, const std::string& arguments) const;
  void write_moves();
  void write_rules(const rules::Kind& kind);
  void write_longest_take();

  const Plan& plan_;
  const rules::Program& program_;
  Code& code_;
  ExpressionWriter& expressions_;
  bool has_list_arguments_ = false;
};

}  // namespace nimber::exporter
