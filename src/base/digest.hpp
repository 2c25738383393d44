#pragma once

#include <bit>
#include <cstdint>
#include <type_traits>
#include <vector>

#include "base/bytes.hpp"

namespace rayreel {

static_assert(std::endian::native == std::endian::little,
              "digests, packed colours and the bit writer assume little-endian words");

/// A running CRC-64. It tells accidents apart, and is no defence against forgery.
class Digest {
public:
    Digest& add_bytes(ByteView bytes);

    /// Adds the bytes of each value, whose type must therefore have no padding.
    template <class... Values>
    Digest& add(const Values&... values) {
        (add_items(&values, 1), ...);
        return *this;
    }

    template <class Item>
    Digest& add_list(const std::vector<Item>& items) {
        return add(std::uint64_t{items.size()}).add_items(items.data(), items.size());
    }

    std::uint64_t value() const { return value_; }

private:
    template <class Item>
    Digest& add_items(const Item* items, std::size_t count) {
        static_assert(std::is_trivially_copyable_v<Item> && !std::is_pointer_v<Item>);
        return add_bytes({reinterpret_cast<const std::uint8_t*>(items), count * sizeof(Item)});
    }

    std::uint64_t value_ = 0;
};

inline std::uint64_t checksum_of(ByteView bytes) {
    return Digest().add_bytes(bytes).value();
}

}  // namespace rayreel
