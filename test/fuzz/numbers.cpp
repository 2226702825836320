/// Numbers, ranges, and the lists and strings that hold them.
#include "fuzz/target.hpp"
#include "nimber/types/table.hpp"
#include "rules/literal_reader.hpp"

namespace nimber::fuzz {
namespace {

void read_numbers(std::string_view input) {
  // Printing is what would take the time of a number with a million digits.
  const auto is_short = [](const Integer& number) { return number.bit_length() < 1000; };
  is_accepted([&] {
    const Range range = Range::parse(input);
    require(range.size() > 0, "a range is not empty");
    if (is_short(range.last)) require_round_trip(range.last.to_string(), Integer::parse, range.last);
  });
  const Datum::List values = rules::read_literals(input);
  if (input.find_first_of("eE^*") == std::string_view::npos)
    require_round_trip(Datum(values).to_string(), rules::read_literals, Datum::List{Datum(values)});
}

std::vector<std::string> number_seeds() {
  return {"0",
          "-5",
          "1_000_000",
          "2.5e6",
          "1E+18",
          "10**6",
          "2^64",
          "18446744073709551616",
          "[1, [2,3], ()]",
          R"('a\'b', "c\n", 7)"};
}

}  // namespace

Target numbers_target() { return {"numbers", read_numbers, number_seeds}; }

}  // namespace nimber::fuzz
