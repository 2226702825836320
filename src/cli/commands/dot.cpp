/// `nimber dot`: a graph coloured by value, for Graphviz.
#include "nimber/dot.hpp"

#include "cli/command.hpp"
#include "cli/standard_streams.hpp"

namespace nimber::cli {
namespace {

int run_dot(const Arguments& arguments) {
  arguments.expect_operands(1, 1);
  Game game = arguments.game();
  StandardStreams streams;
  write_dot(game, streams.output);
  return 0;
}

Command dot_command() {
  return {.name = "dot",
          .operands = "graph:FILE",
          .summary = "Write a graph as DOT, its vertices coloured by value.",
          .examples = {"nimber dot graph:moves.txt | dot -Tsvg > moves.svg"},
          .run = run_dot};
}

const Registration kDotCommand(dot_command);

}  // namespace
}  // namespace nimber::cli
