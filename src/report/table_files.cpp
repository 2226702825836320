#include "report/table_files.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <limits>

#include "core/format.hpp"
#include "core/json_writer.hpp"
#include "nimber/types/errors.hpp"
#include "report/entry_speller.hpp"

namespace nimber::report {
namespace {

/// The arguments of one entry after another, each followed by a separator. Mostly it counts up in the text.
class PointSpeller {
 public:
  /// Spells the axes from `first_axis` to `last_axis`, among which are all that vary.
  PointSpeller(const Table& table, std::size_t first_axis, std::size_t last_axis, char separator)
      : table_(table), first_axis_(first_axis), last_axis_(last_axis), separator_(separator) {
    spell(table.size() - 1);
    longest_ = text_.size();
    left_in_row_ = 0;
  }

  std::size_t longest() const { return longest_; }
  /// Requires that `index` counts up from 0.
  char* write(char* out, std::size_t index) {
    if (left_in_row_-- == 0 || !count_up()) spell(index);
    return std::ranges::copy(text_, out).out;
  }

 private:
  /// False where the number grows by a digit.
  bool count_up() {
    for (std::size_t place = counter_end_; place-- > counter_begin_; text_[place] = '0') {
      if (text_[place]++ != '9') return true;
    }
    return false;
  }

  void spell(std::size_t index) {
    const std::vector<Integer> point = table_.point(index);
    text_.clear();
    for (std::size_t axis = first_axis_; axis <= last_axis_; ++axis) {
      const Range& range = table_.ranges()[axis];
      const std::size_t begin = text_.size();
      text_.append(point[axis].to_string()).push_back(separator_);
      if (range.first == range.last) continue;
      counter_begin_ = begin;
      counter_end_ = text_.size() - 1;
      left_in_row_ = static_cast<std::size_t>((range.last - point[axis]).small());
    }
  }

  const Table& table_;
  std::size_t first_axis_;
  std::size_t last_axis_;
  char separator_;
  std::string text_;
  std::size_t longest_ = 0;
  std::size_t counter_begin_ = 0;  // The digits of the last argument that varies.
  std::size_t counter_end_ = 0;
  std::size_t left_in_row_ = 0;
};

enum class Unvalued : bool { kLeftOut, kLeftEmpty };

void write_entry_lines(Sink& sink, const Table& table, PointSpeller points, Unvalued unvalued) {
  const EntrySpeller entries(table);
  sink.append_items(table.size(), points.longest() + entries.longest() + 1, [&](char* out, std::size_t i) {
    char* const value = points.write(out, i);
    char* const end = entries.write(value, i);
    *end = '\n';
    return end == value && unvalued == Unvalued::kLeftOut ? out : end + 1;
  });
}

void write_json_values(Sink& sink, JsonWriter& json, const Table& table) {
  constexpr std::string_view kNull = "null";
  const EntrySpeller entries(table);
  if (entries.longest() > std::numeric_limits<double>::digits10) {
    for (std::size_t i = 0; i < table.size(); ++i, sink.spill()) json.number(table[i]);
    return;
  }
  sink.append_items(table.size(), std::max(entries.longest(), kNull.size()) + 1,
                    [&](char* out, std::size_t i) {
                      if (i > 0) *out++ = ',';
                      char* const end = entries.write(out, i);
                      return end == out ? std::ranges::copy(kNull, out).out : end;
                    });
}

std::string npy_header(const Table& table, std::size_t entry_bytes) {
  constexpr std::size_t kPrefixBytes = 10;
  constexpr std::size_t kAlignment = 64;
  std::string shape;
  for (const Range& range : table.ranges()) shape += fmt::format("{}, ", range.size());
  std::string fields =
      fmt::format("{{'descr': '<i{}', 'fortran_order': False, 'shape': ({}), }}", entry_bytes, shape);
  fields.append(kAlignment - 1 - (kPrefixBytes + fields.size()) % kAlignment, ' ').push_back('\n');
  return fmt::format("\x93NUMPY\x01{}{}{}{}", '\0', static_cast<char>(fields.size() & 0xFF),
                     static_cast<char>(fields.size() >> 8), fields);
}

}  // namespace

void write_csv(Sink& sink, const Table& table, const std::vector<std::string>& headings) {
  sink.text += fmt::format("{}\n", fmt::join(headings, ","));
  write_entry_lines(sink, table, {table, 0, table.ranges().size() - 1, ','}, Unvalued::kLeftEmpty);
}

void write_bfile(Sink& sink, const Table& table) {
  const auto axis = static_cast<std::size_t>(std::ranges::max_element(table.ranges(), {}, &Range::size) -
                                             table.ranges().begin());
  write_entry_lines(sink, table, {table, axis, axis, ' '}, Unvalued::kLeftOut);
}

void write_json(Sink& sink, const Table& table) {
  JsonWriter json(sink.text);
  json.begin_object().key("ranges").begin_array();
  for (const Range& range : table.ranges())
    json.begin_array().number(range.first).number(range.last).end_array();
  json.end_array().key("status").string(to_string(table.status)).key("reason").string(table.reason);
  json.key("values").begin_array();
  write_json_values(sink, json, table);
  json.end_array().end_object();
  sink.text += '\n';
}

void write_npy(Sink& sink, const Table& table) {
  const std::uint64_t bits = summarize(table).largest.value_or(0).bit_length() + 1;
  if (bits > 64)
    throw InputError("npy holds values below 2^63, and this table has larger ones; use --format csv");
  const std::size_t entry_bytes = std::bit_ceil((bits + 7) / 8);
  sink.text += npy_header(table, entry_bytes);
  sink.append_items(table.size(), sizeof(std::uint64_t), [&](char* out, std::size_t i) {
    static_assert(std::endian::native == std::endian::little);
    const std::uint64_t word = word_at(table, i);  // `kNoWord` is -1 at any width.
    std::memcpy(out, &word, sizeof word);
    return out + entry_bytes;
  });
}

}  // namespace nimber::report
