#pragma once

#include <cstdint>
#include <cstring>

namespace rayreel {

/// Bits in deflate's order: the lowest goes first (RFC 1951, 3.1.1). At most 56 of them may be
/// significant, but `count` may be larger, which appends zeros.
struct Bits {
    std::uint64_t value = 0;
    std::uint32_t count = 0;

    constexpr Bits then(Bits next) const {
        return {value | next.value << count, count + next.count};
    }
};

/// Writes into memory that is all zeros, and 8 bytes longer than what is written.
class BitWriter {
public:
    explicit BitWriter(std::uint8_t* start = nullptr) : cursor_(start) {}

    /// The byte that the next bit goes to.
    std::uint8_t* cursor() const { return cursor_; }
    /// For memory that has moved.
    void move_to(std::uint8_t* cursor) { cursor_ = cursor; }

    void put(Bits bits) {
        pending_ |= bits.value << pending_count_;
        std::memcpy(cursor_, &pending_, sizeof pending_);
        const std::uint32_t count = pending_count_ + bits.count;
        cursor_ += count / 8;
        pending_ = count < 64 ? pending_ >> (count & 56) : 0;
        pending_count_ = count % 8;
    }

    /// Just past the last byte that holds a bit.
    std::uint8_t* end() const { return cursor_ + (pending_count_ > 0 ? 1 : 0); }

private:
    std::uint8_t* cursor_;
    std::uint64_t pending_ = 0;
    std::uint32_t pending_count_ = 0;
};

}  // namespace rayreel
