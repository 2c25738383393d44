#include "codec/sparse_code.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstdint>
#include <numeric>
#include <utility>

#include "codec/paeth.hpp"

namespace rayreel {

namespace {

// The alphabet of RFC 1951, 3.2.5: bytes 0-255, the end of the block, then match lengths.
constexpr int kEndOfBlock = 256;
constexpr int kFirstLength = 257;
constexpr int kLongestMatchSymbol = 285;
constexpr std::size_t kShortestMatch = 3;
constexpr std::size_t kLongestMatch = 258;

constexpr int kLongestSymbol = 12;
/// A fitted code's longest entry of zeros: a literal and one match.
constexpr std::size_t kLongestFittedGap = 1 + kLongestMatch;

/// Each length symbol from 257 to 284 covers 2^extra lengths.
int extra_bits(int symbol) {
    return std::max(0, (symbol - kFirstLength) / 4 - 1);
}

struct Match {
    int symbol;
    Bits extra;
};

Match match_of(std::size_t length) {
    if (length == kLongestMatch) return {kLongestMatchSymbol, {}};
    const std::size_t offset = length - kShortestMatch;
    const int extra = std::max(0, std::bit_width(offset) - 3);
    return {kFirstLength + 4 * extra + static_cast<int>(offset >> extra),
            {offset & ((1U << extra) - 1), static_cast<std::uint32_t>(extra)}};
}

/// How often each symbol but the longest match is expected, in no particular unit.
std::vector<double> expected_weights(int channels) {
    const bool gray = channels == 1;
    std::vector<double> weights(kLongestMatchSymbol);
    // Neighbouring strips differ little, but an edge's pixel may jump by any amount.
    for (int byte = 1; byte < 256; ++byte) {
        const double size = std::min(byte, 256 - byte);
        weights[byte] = (gray ? 4000 : 16000) / ((size + 6) * (size + 6) / 20 + 6);
    }
    weights[0] = gray ? 5000 : 8000;
    weights[kPaethFilter] += 1000;
    weights[kEndOfBlock] = 1;
    // Gaps between neighbouring strips are short, and the rest are spread evenly.
    for (int symbol = kFirstLength; symbol < kLongestMatchSymbol; ++symbol) {
        weights[symbol] = 6 << extra_bits(symbol);
    }
    weights[kFirstLength] += gray ? 0 : 300;
    return weights;
}

/// The lengths of a complete prefix code of at most `longest` bits. Each symbol starts within its
/// share of the code space, and the one that gains most for the space that it takes is shortened,
/// until the space is used up.
std::vector<int> code_lengths(const std::vector<double>& weights, int longest) {
    struct Step {
        double gain;
        int symbol;
        int space;
    };
    std::vector<Step> steps;
    steps.reserve(weights.size());
    std::vector<int> lengths(weights.size());
    int space = 1 << longest;
    const double space_per_weight = static_cast<double>(space - std::ssize(weights)) /
                                    std::accumulate(weights.begin(), weights.end(), 0.0);
    for (int symbol = 0; symbol < std::ssize(weights); ++symbol) {
        const int doublings =
            std::bit_width(static_cast<unsigned>(weights[symbol] * space_per_weight) / 2);
        lengths[symbol] = longest - doublings;
        steps.push_back({weights[symbol] / (1 << doublings), symbol, 1 << doublings});
        space -= 1 << doublings;
    }
    const auto gains_less = [](const Step& a, const Step& b) {
        return a.gain != b.gain ? a.gain < b.gain : a.symbol > b.symbol;
    };
    std::ranges::make_heap(steps, gains_less);
    while (space > 0) {
        std::ranges::pop_heap(steps, gains_less);
        Step& best = steps.back();
        if (best.space > space) {
            steps.pop_back();
            continue;
        }
        space -= best.space;
        --lengths[best.symbol];
        best = {best.gain / 2, best.symbol, best.space * 2};
        std::ranges::push_heap(steps, gains_less);
    }
    return lengths;
}

/// The canonical code for `lengths` (3.2.2), each reversed, as codes go highest bit first.
std::vector<Bits> canonical_code(const std::vector<int>& lengths) {
    std::vector<Bits> codes(lengths.size());
    std::uint32_t next = 0;
    for (int length = 1; length <= kLongestSymbol; ++length, next *= 2) {
        for (std::size_t symbol = 0; symbol < lengths.size(); ++symbol) {
            if (lengths[symbol] != length) continue;
            for (int bit = length - 1; bit >= 0; --bit) {
                codes[symbol] = codes[symbol].then({next >> bit & 1, 1});
            }
            ++next;
        }
    }
    return codes;
}

/// The header of a block with its own code (3.2.7), packed into few words.
std::vector<Bits> header_for(std::vector<int> lengths) {
    std::vector<Bits> header(1);
    const auto put = [&](Bits bits) {
        if (header.back().count + bits.count > 56) header.emplace_back();
        header.back() = header.back().then(bits);
    };
    constexpr std::array kOrder{16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15};
    put({2, 2});                              // BTYPE: dynamic codes
    put({lengths.size() - kFirstLength, 5});  // HLIT
    put({1, 5});                              // HDIST: two distances make a complete code
    put({kOrder.size() - 4, 4});              // HCLEN
    lengths.insert(lengths.end(), {1, 1});

    std::vector<double> uses(kOrder.size());
    for (const int length : lengths) ++uses[length];
    const std::vector<int> header_lengths = code_lengths(uses, 7);
    for (const int symbol : kOrder) put({static_cast<std::uint64_t>(header_lengths[symbol]), 3});
    const std::vector<Bits> header_code = canonical_code(header_lengths);
    for (const int length : lengths) put(header_code[length]);
    return header;
}

}  // namespace

void SymbolCounts::add_zeros(std::size_t count) {
    const int whole = static_cast<int>(count / kLongestFittedGap);
    const int rest = static_cast<int>(count % kLongestFittedGap);
    const bool has_match = std::cmp_greater(rest, kShortestMatch);
    counts_[kLongestMatchSymbol] += whole;
    counts_[0] += whole + (has_match ? 1 : rest);
    if (has_match) ++counts_[match_of(rest - 1).symbol];
}

std::vector<double> SymbolCounts::weights() const {
    std::vector<double> weights(counts_.begin(), counts_.end());
    // Zero must have a short code, since it shares a write with four other symbols.
    weights[0] = std::max(weights[0], std::accumulate(weights.begin(), weights.end(), 1.0) / 16);
    return weights;
}

SparseCode SparseCode::for_flat(int channels, std::size_t longest_gap) {
    // The longest match takes the code "0", and so does distance 1. Any number of such matches is
    // then a string of zero bits, which the writer skips over.
    std::vector<int> lengths = code_lengths(expected_weights(channels), kLongestSymbol - 1);
    for (int& length : lengths) ++length;
    lengths.push_back(1);
    return {lengths, longest_gap};
}

SparseCode SparseCode::fitted_to(const SymbolCounts& counts) {
    return {code_lengths(counts.weights(), kLongestSymbol - 1), kLongestFittedGap};
}

SparseCode::SparseCode(const std::vector<int>& lengths, std::size_t longest_gap)
    : symbols_(canonical_code(lengths)), header_(header_for(lengths)), zeros_(longest_gap + 1) {
    assert(symbols_[0].count <= 6);
    for (int byte = 0; byte < 256; ++byte) {
        literals_.values[byte] = symbols_[byte].value;
        literals_.counts[byte] = symbols_[byte].count;
    }
    for (std::size_t count = 1; count <= longest_gap; ++count) {
        Bits& bits = zeros_[count];
        if (count > kLongestFittedGap) {
            assert(symbols_[kLongestMatchSymbol].value == 0);
            bits = zeros_[count - kLongestMatch];
            bits.count += symbols_[kLongestMatchSymbol].count + 1;
        } else if (count > kShortestMatch) {
            const auto [symbol, extra] = match_of(count - 1);
            bits = symbols_[0].then(symbols_[symbol]).then(extra).then({0, 1});
        } else {
            bits = zeros_[count - 1].then(symbols_[0]);
        }
    }
}

std::size_t SparseCode::bytes_for_long_gaps(std::size_t bytes) const {
    return bytes / kLongestMatch * (symbols_[0].count + symbols_[kLongestMatchSymbol].count + 1) /
           8;
}

}  // namespace rayreel
