// The encoding inside every stored file: 64-bit little-endian numbers, and strings that start
// with their length.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "tilesearch/error.h"

namespace tilesearch::support {

static_assert(std::endian::native == std::endian::little, "stored files are little-endian");

/// Stored bytes are not what was written. The message says how, without naming the file.
class DamagedData : public SystemError {
 public:
  using SystemError::SystemError;
};

/// Runs `read`, and turns damage into a message with the file and the remedy.
template <class Read>
void naming_damage(const std::string& file, const Read& read,
                   const std::string& remedy = "remove that file to do its work again") {
  try {
    read();
  } catch (const DamagedData& damage) {
    throw SystemError(file + " is damaged: " + damage.what() + "; " + remedy);
  }
}

class ByteWriter {
 public:
  ByteWriter& number(uint64_t value) {
    bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
    return *this;
  }
  /// Writes whole numbers and enumerators.
  template <class... Values>
  ByteWriter& numbers(const Values&... values) {
    return (number(static_cast<uint64_t>(values)), ...);
  }
  ByteWriter& real(double value) { return number(std::bit_cast<uint64_t>(value)); }
  ByteWriter& text(std::string_view value) {
    number(value.size());
    bytes_ += value;
    return *this;
  }
  const std::string& bytes() const { return bytes_; }

 private:
  std::string bytes_;
};

/// Reads what a ByteWriter wrote; throws DamagedData rather than pass the end.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  uint64_t number() {
    uint64_t value = 0;
    std::memcpy(&value, take(sizeof value).data(), sizeof value);
    return value;
  }
  /// A number that must be less than `end`.
  uint64_t number_below(uint64_t end) {
    const uint64_t value = number();
    if (value >= end) throw DamagedData("it holds a number out of range");
    return value;
  }
  double real() { return std::bit_cast<double>(number()); }
  std::string_view text() { return take(number()); }
  std::string_view rest() const { return rest_; }
  bool at_end() const { return rest_.empty(); }

 private:
  std::string_view take(uint64_t count) {
    if (count > rest_.size()) throw DamagedData("it ends too soon");
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  std::string_view rest_;
};

}  // namespace tilesearch::support
