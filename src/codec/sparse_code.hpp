#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "codec/bit_writer.hpp"

namespace rayreel {

/// A fixed Huffman code for one deflate block (RFC 1951) of bytes that are nearly all zero.
class SparseCode {
public:
    /// No symbol is longer, so three literals and a run of zeros fit in one `Bits`.
    static constexpr int kLongestSymbol = 12;

    /// The code for the Paeth residuals of flat pictures with 1 or 3 channels.
    static const SparseCode& for_channels(int channels);

    /// Opens the block, as the stream's last, and describes the code.
    const std::vector<Bits>& block_header() const { return header_; }
    /// The code of each byte.
    const Bits* literals() const { return symbols_.data(); }
    /// A literal zero, then matches at distance 1 that repeat it.
    Bits zeros(std::size_t count) const;
    Bits end_of_block() const { return symbols_[256]; }

private:
    explicit SparseCode(int channels);

    std::vector<Bits> symbols_;
    std::vector<Bits> header_;
};

}  // namespace rayreel
