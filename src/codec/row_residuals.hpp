#pragma once

#include <cstdint>
#include <vector>

#include "image/picture.hpp"

namespace rayreel {

/// The pixels that are not zero under PNG's Paeth filter, in a batch of rows. Only the first pixel
/// of a strip can be one.
class RowResiduals {
public:
    /// Forgets all rows, and keeps the memory.
    void clear(const Picture& picture);
    void add(const StripRow& row);

    std::uint32_t size() const { return row_ends_.empty() ? 0 : row_ends_.back(); }
    int rows() const { return static_cast<int>(row_ends_.size()); }

    /// Calls `visit(offset, bytes)` for those of one row, from the left. The offset is in bytes.
    template <class Visit>
    [[gnu::always_inline]] void for_each_in(int row, const Visit& visit) const {
        const Entry* const end = entries_.data() + row_ends_[row];
        for (const Entry* entry = entries_.data() + (row == 0 ? 0 : row_ends_[row - 1]);
             entry < end; ++entry)
            visit(entry->offset, entry->bytes);
    }

    struct Entry {
        Rgb bytes;
        std::uint32_t offset;
    };

private:
    int strips_ = 0;
    int strip_bytes_ = 0;
    int channels_ = 0;
    std::vector<Entry> entries_;
    std::vector<std::uint32_t> row_ends_;
};

}  // namespace rayreel
