/// `nimber quotient`: the misère quotient of a heap game.
#include "nimber/quotient.hpp"

#include "cli/command.hpp"
#include "cli/terminal.hpp"
#include "core/format.hpp"

namespace nimber::cli {
namespace {

int run_quotient(const Arguments& arguments) {
  arguments.expect_operands(1, 1);
  Game game = arguments.game();
  const Quotient quotient = misere_quotient(game, arguments.integer("max-heap"));
  write_out(arguments.has("json") ? to_json(quotient) + "\n" : to_text(quotient));
  if (!quotient.stopped_by) return 0;
  throw LimitError(fmt::format("the quotient is known only up to heap {}, and may be infinite: {}",
                               quotient.heaps.size() - 1, *quotient.stopped_by));
}

Command quotient_command() {
  return {.name = "quotient",
          .operands = "GAME",
          .summary = "The misère quotient: its presentation, P-portion, period and each heap's element.",
          .flags = {{"max-heap", "N", "only heaps up to N (default: until a period is proved)"}},
          .examples = {"nimber quotient kayles", "nimber quotient dawson-kayles --max-heap 33"},
          .run = run_quotient};
}

const Registration kQuotientCommand(quotient_command);

}  // namespace
}  // namespace nimber::cli
