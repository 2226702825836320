#include "search/graph/rows.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "search/graph/packed_name.hpp"

namespace nimber::search {
namespace {

/// The quote that closes a field which opens `text`, passing over doubled ones.
std::size_t closing_quote(std::string_view text) {
  std::size_t place = text.find('"', 1);
  while (place < text.size() - 1 && text[place + 1] == '"') place = text.find('"', place + 2);
  return place;
}

/// Requires that `rewritten` has room for the field, so that earlier views of it stay valid.
std::string_view quoted_field(std::string_view field, std::string& rewritten) {
  if (!field.contains('"')) return field;
  const std::size_t start = rewritten.size();
  rewritten += with_quotes_undoubled(field);
  return std::string_view(rewritten).substr(start);
}

bool is_bare(std::string_view field) {
  return std::ranges::none_of(field, [](char letter) { return is_space(letter); });
}

std::size_t field_end(std::string_view text, std::string_view separator) {
  if (separator == kBlanks)
    return std::ranges::find_if(text, [](char letter) { return is_space(letter); }) - text.begin();
  return std::min(text.find(separator), text.size());
}

std::size_t plain_word_end(std::string_view text, std::size_t from) {
  while (from < text.size() && is_name_byte(text[from])) ++from;
  return from;
}

}  // namespace

std::optional<PlainPair> plain_pair(std::string_view text, std::string_view separator, char newline) {
  const std::size_t middle = plain_word_end(text, 0);
  if (middle == 0 || middle == text.size() || separator.size() != 1 || text[middle] != separator[0])
    return std::nullopt;
  const std::size_t end = plain_word_end(text, middle + 1);
  const std::size_t last = newline == '\n' && end < text.size() && text[end] == '\r' ? end + 1 : end;
  if (end == middle + 1 || last == text.size() || text[last] != newline) return std::nullopt;
  return PlainPair{text.substr(0, middle), text.substr(middle + 1, end - middle - 1), last + 1};
}

bool is_remark(std::string_view line) {
  return line.empty() || line[0] == '#' || line[0] == '%' || line.starts_with("//") ||
         line.starts_with("```") || (line.starts_with("sep=") && line.size() <= 5);
}

bool split_row(std::string_view line, std::string_view separator, std::vector<std::string_view>& fields,
               std::string& rewritten) {
  fields.clear();
  rewritten.clear();
  rewritten.reserve(line.size());
  const bool by_blanks = separator == kBlanks;
  while (!line.empty()) {
    if (line[0] == ' ' || (line[0] == '\t' && separator != "\t")) {
      line.remove_prefix(1);
      continue;
    }
    // After two names: a comment, or the attributes that NetworkX writes.
    if (fields.size() >= 2 && (line[0] == '#' || (by_blanks && line[0] == '{'))) break;
    std::size_t end = 0;
    if (line[0] == '"') {
      const std::size_t close = closing_quote(line);
      if (close == std::string_view::npos) return false;
      fields.push_back(quoted_field(trim(line.substr(1, close - 1)), rewritten));
      line.remove_prefix(close + 1);
      end = field_end(line, separator);
      if (!trim(line.substr(0, end)).empty()) return false;
    } else {
      end = field_end(line, separator);
      const std::string_view field = line.substr(0, end);
      fields.push_back(by_blanks || is_bare(field) ? field : trim(field.substr(0, field.find(" # "))));
    }
    line.remove_prefix(std::min(end + separator.size(), line.size()));
  }
  while (!fields.empty() && fields.back().empty()) fields.pop_back();
  return true;
}

void drop_punctuation(std::vector<std::string_view>& fields) {
  std::string_view& first = fields.front();
  std::string_view& last = fields.back();
  if (last.size() > 1 && last.ends_with(';')) last = trim(last.substr(0, last.size() - 1));
  if (first.size() > 1 && first.ends_with(':')) first = trim(first.substr(0, first.size() - 1));
  const std::size_t begin = first.find_first_not_of("([ ");
  const std::size_t end = last.find_last_not_of(")] ") + 1;
  const bool is_wrapped = begin > 0 && begin < first.size() && end > 0 && end < last.size() &&
                          first.find_first_of(")]") == std::string_view::npos;
  if (fields.size() != 2 || !is_wrapped) return;
  first.remove_prefix(begin);
  last = last.substr(0, end);
}

std::string_view choose_separator(std::span<const std::string_view> lines) {
  constexpr std::array<std::string_view, 7> kSeparators{"->", "--", "\t", ";", ",", "|", kBlanks};
  std::string_view best = kBlanks;
  std::size_t best_score = 0;
  std::vector<std::string_view> fields;
  std::string rewritten;
  for (const std::string_view separator : kSeparators) {
    std::size_t score = 0;
    for (const std::string_view line : lines) {
      if (!split_row(line, separator, fields, rewritten) || fields.size() < 2) continue;
      // Blanks part `1,2 0,2` better than commas do, but `a, b, 5` and `a,New York,5` no better.
      const bool is_pair = fields.size() == 2 && fields[0].find_last_of(",;|") != fields[0].size() - 1;
      const auto commas = [&](std::size_t index) { return std::ranges::count(fields[index], ','); };
      score += is_pair && (separator != kBlanks || commas(0) == commas(1)) ? 3 : 2;
    }
    if (score <= best_score) continue;
    best = separator;
    best_score = score;
  }
  return best;
}

}  // namespace nimber::search
