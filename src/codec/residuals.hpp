#pragma once

#include <cstdint>
#include <vector>

#include "codec/paeth.hpp"

namespace rayreel {

/// What is not zero in some rows of a picture under the Paeth filter, in order: each row's filter
/// byte, and pixels. Only the first pixel of a strip can be one.
struct Residuals {
    /// Stands for a filter byte, which is one byte whatever the channels.
    static constexpr std::uint32_t kRowStart = 1U << 31 | kPaethFilter;

    /// The bytes of each, from the lowest, and its place among all filtered bytes.
    std::vector<std::uint32_t> bytes;
    std::vector<std::uint32_t> places;
    std::uint32_t size = 0;
    /// The place at which the rows end. It also follows the last of `places`.
    std::uint32_t end = 0;

    void make_room(std::size_t more) {
        if (bytes.size() >= size + more) return;
        bytes.resize(2 * (size + more));
        places.resize(bytes.size());
    }
};

}  // namespace rayreel
