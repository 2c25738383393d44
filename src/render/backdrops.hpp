#pragma once

#include <functional>
#include <vector>

#include "image/run_image.hpp"
#include "render/trace.hpp"

namespace rayreel {

/// Gives each plane in sight a backdrop, of just the rows in which it shows. Holds scratch memory.
class Backdrops {
public:
    using Fill = std::function<void(const Patch& plane, RowRange rows, Rgb* colours)>;

    /// Sets the entries of those planes in `colours`, which go by patch, to clear runs.
    void make(const Trace& trace, RunImage& image, std::vector<Rgb>& colours, const Fill& fill);

private:
    std::vector<RowRange> rows_;
};

}  // namespace rayreel
