#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "codec/bit_writer.hpp"

namespace rayreel {

/// How often a fitted code would use each symbol of deflate's alphabet (RFC 1951, 3.2.5).
class SymbolCounts {
public:
    void add_byte(int byte) { ++counts_[byte]; }
    void add_zeros(std::size_t count);
    std::vector<double> weights() const;

private:
    std::array<int, 286> counts_{};
};

/// A Huffman code for one deflate block of bytes that are mostly zero. Three literals and any entry
/// of `zeros` fit in one `Bits`.
class SparseCode {
public:
    /// For the residuals of flat pictures. Any `longest_gap` zeros take one entry.
    static SparseCode for_flat(int channels, std::size_t longest_gap);
    static SparseCode fitted_to(const SymbolCounts& counts);

    /// Follows the block's first bit, and describes the code.
    const std::vector<Bits>& block_header() const { return header_; }
    /// The code of each byte, in lists that an instruction can index directly.
    struct Literals {
        std::array<std::uint32_t, 256> values;
        std::array<std::uint32_t, 256> counts;

        Bits operator[](std::size_t byte) const { return {values[byte], counts[byte]}; }
    };

    const Literals& literals() const { return literals_; }
    /// For each count, a literal zero and then matches at distance 1 that repeat it.
    const std::vector<Bits>& zeros() const { return zeros_; }
    Bits end_of_block() const { return symbols_[256]; }
    /// The most that the longest matches in so many bytes take.
    std::size_t bytes_for_long_gaps(std::size_t bytes) const;

private:
    SparseCode(const std::vector<int>& lengths, std::size_t longest_gap);

    std::vector<Bits> symbols_;
    Literals literals_{};
    std::vector<Bits> header_;
    std::vector<Bits> zeros_;
};

}  // namespace rayreel
