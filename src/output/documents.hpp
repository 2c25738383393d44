#pragma once

#include <functional>
#include <string>

#include "image/image.hpp"
#include "output/output_folder.hpp"
#include "output/ownership.hpp"

namespace rayreel {

/// An output that is not a frame: a video, a sheet, a table or a page. The extension of its name
/// gives its format.
struct Document {
    Path path;
    Author author;
    /// Stands for all that its content depends on, if that is known beforehand.
    std::uint64_t digest = 0;
    /// If set, says whether a table that has no seal is rayreel's all the same.
    std::function<bool(std::string_view)> is_own_table;

    Ownership ownership() const;
    /// As Ownership::makes_way.
    bool has_way() const { return ownership().makes_way(path, author, digest); }
    /// Throws an OutputError for a file or a live run in the way.
    void check_way() const {
        check_unreserved(reservation());
        has_way();
    }
    Reservation reservation() const { return {FramePattern::of_file(path), 0, 0, digest}; }

    /// Each signs the document and gives it its name in `folder`, if it has way.
    void publish(OutputFolder::Draft& draft) const;
    void write(OutputFolder& folder, std::string_view text) const;
    void write(OutputFolder& folder, const Image& image) const;
};

}  // namespace rayreel
