#include "rules/native/component_records.hpp"

#include <algorithm>
#include <cstring>

namespace nimber::rules {
namespace {

constexpr std::string_view kRecordsName = "the positions met so far";
constexpr std::uint8_t kMoreFollows = 0x80;
constexpr std::size_t kMostNumberBytes = 10;
constexpr int kHashBits = 32;

std::uint8_t* write_number(std::uint8_t* out, std::int64_t number) {
  auto rest = static_cast<std::uint64_t>(number);
  for (; rest >= kMoreFollows; rest >>= 7) *out++ = static_cast<std::uint8_t>(rest | kMoreFollows);
  *out++ = static_cast<std::uint8_t>(rest);
  return out;
}

std::int64_t read_number(const std::uint8_t*& in) {
  std::uint64_t number = *in % kMoreFollows;
  for (int shift = 7; *in++ >= kMoreFollows; shift += 7)
    number |= std::uint64_t{*in & (kMoreFollows - 1U)} << shift;
  return static_cast<std::int64_t>(number);
}

/// Bets that every number takes one byte, which needs no branch.
std::uint8_t* write_numbers(std::uint8_t* __restrict out, std::span<const std::int64_t> numbers) {
  std::uint64_t bits = 0;
#pragma GCC unroll 4
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    bits |= static_cast<std::uint64_t>(numbers[i]);
    out[i] = static_cast<std::uint8_t>(numbers[i]);
  }
  if (bits < kMoreFollows) return out + numbers.size();
  for (const std::int64_t number : numbers) out = write_number(out, number);
  return out;
}

}  // namespace

ComponentRecords::ComponentRecords(Budget& budget)
    : budget_(budget), pool_(budget), records_(budget, kRecordsName) {}

/// Writes behind the staged components and a word for a header. Each tag is written plus 1, so that the
/// zeros that fill the last word end the arguments.
RecordSet::Record ComponentRecords::encode(std::int64_t kind, std::span<const Flat> arguments) {
  std::size_t most_bytes = kMostNumberBytes;
  for (const Flat& argument : arguments)
    most_bytes += 1 + kMostNumberBytes + argument.bytes() + argument.bytes() / 4;
  const std::size_t most_words = staged_size_ + most_bytes / sizeof(Word) + 3;
  if (most_words > staged_.size()) [[unlikely]]
    staged_.grow(budget_, most_words + most_words / 2, "the moves of a position");
  std::uint64_t* const first = &staged_[staged_size_ + 1];
  auto* const begin = reinterpret_cast<std::uint8_t*>(first);
  std::uint8_t* out = write_number(begin, kind);
  for (const Flat& argument : arguments) {
    *out++ = static_cast<std::uint8_t>(argument.tag) + 1;
    out = write_number(out, argument.size);
    if (argument.bytes() == 0) continue;
    out = argument.holds_bytes()
              ? std::copy_n(static_cast<const std::uint8_t*>(argument.data), argument.size, out)
              : write_numbers(out, argument.words());
  }
  std::memset(out, 0, sizeof(Word));
  const std::size_t size = static_cast<std::size_t>(out - begin) / sizeof(Word) + 1;
  budget_.tick(size);
  return {first, size};
}

std::uint32_t ComponentRecords::place_of(const Component& component) {
  arguments_.resize(component.arguments.size());
  spaces_.resize(std::max(spaces_.size(), arguments_.size()));
  for (std::size_t i = 0; i < arguments_.size(); ++i)
    arguments_[i] = pool_.flat_of(component.arguments[i], spaces_[i]);
  begin_staging();
  return records_.place_of(encode(component.kind, arguments_));
}

std::uint32_t ComponentRecords::load(std::size_t place, std::vector<Flat>& arguments) {
  const RecordSet::Record record = records_[place];
  if (record.size_bytes() > loaded_.size()) loaded_.grow(budget_, 2 * record.size_bytes(), kRecordsName);
  const auto* in = reinterpret_cast<const std::uint8_t*>(record.data());
  const auto kind = static_cast<std::uint32_t>(read_number(in));
  arguments.clear();
  for (std::int64_t* next = loaded_.data(); *in != 0;) {
    Flat& argument = arguments.emplace_back();
    argument.tag = static_cast<Flat::Tag>(*in++ - 1);
    argument.size = read_number(in);
    if (argument.holds_bytes()) {
      argument.data = in;
      in += argument.size;
    } else if (argument.tag != Flat::Tag::kInteger) {
      argument.data = next;
      next = std::generate_n(next, argument.size, [&] { return read_number(in); });
    }
  }
  return kind;
}

void ComponentRecords::assign(std::size_t place, Component& component) {
  component.kind = load(place, arguments_);
  component.arguments.resize(arguments_.size());
  for (std::size_t i = 0; i < arguments_.size(); ++i) component.arguments[i] = pool_.datum_of(arguments_[i]);
}

std::int64_t ComponentRecords::stage(std::int64_t kind, const Flat* arguments, std::int64_t arity) {
  const RecordSet::Record record = encode(kind, {arguments, static_cast<std::size_t>(arity)});
  const std::uint32_t hash = RecordSet::hash_of(record);
  records_.prefetch_slot(hash);
  staged_[staged_size_] = std::uint64_t{record.size()} << kHashBits | hash;
  staged_size_ += 1 + record.size();
  return 0;
}

void ComponentRecords::resolve(std::span<Word> words, int kind_bits) {
  if (staged_size_ == 0) return;
  for (std::size_t at = 0; at < staged_size_; at += 1 + (staged_[at] >> kHashBits))
    records_.prefetch_record(static_cast<std::uint32_t>(staged_[at]));
  const std::uint64_t* header = staged_.data();
  for (Word& word : words) {
    if (word >> kWordFlagBits != Key{1} << kind_bits) continue;
    const RecordSet::Record record(header + 1, *header >> kHashBits);
    budget_.tick(record.size());
    word += Word{records_.place_of(record, static_cast<std::uint32_t>(*header)) - 1}
            << (kind_bits + kWordFlagBits);
    header += 1 + record.size();
  }
}

}  // namespace nimber::rules
