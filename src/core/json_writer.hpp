/// Appends JSON to a string, placing the commas itself.
///
/// It builds no tree, since a batch writes a million answers a second.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "nimber/types/integer.hpp"

namespace nimber {

class JsonWriter {
 public:
  explicit JsonWriter(std::string& output) : output_(output) {}

  JsonWriter& begin_object() { return open('{'); }
  JsonWriter& end_object() { return close('}'); }
  JsonWriter& begin_array() { return open('['); }
  JsonWriter& end_array() { return close(']'); }
  JsonWriter& key(std::string_view name) { return quoted(name, true); }

  JsonWriter& string(std::string_view text) { return quoted(text, false); }
  JsonWriter& boolean(bool truth) { return raw(truth ? "true" : "false"); }
  JsonWriter& null() { return raw("null"); }
  /// A JSON number while it fits in 53 bits, and past that a decimal string. Null for none.
  JsonWriter& number(const std::optional<Integer>& value);
  /// Always a decimal string, for fields that are often huge. Null for none.
  JsonWriter& decimal(const std::optional<Integer>& value);
  /// A value that is JSON already.
  JsonWriter& raw(std::string_view json);

 private:
  JsonWriter& open(char bracket);
  JsonWriter& close(char bracket);
  JsonWriter& quoted(std::string_view text, bool is_key);

  std::string& output_;
  bool needs_comma_ = false;
};

}  // namespace nimber
