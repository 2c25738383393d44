#pragma once

#include <functional>
#include <vector>

#include "render/cutouts.hpp"
#include "render/texel_columns.hpp"

namespace rayreel {

/// Samples cutouts, as far as nothing hides them. Holds scratch memory.
class CutoutPainter {
public:
    /// Gets a row's number, and the cutout's premultiplied colour in each of its strips.
    using Use = std::function<void(int row, const Rgb* colours)>;

    /// A row may come more than once, with other parts of the cutout.
    void sample(const Stage& stage, const Trace& trace, const Cutouts& cutouts,
                const Cutout& cutout, RowRange rows, const Use& use);

private:
    TexelColumns texels_;
    std::vector<int> tops_;
    std::vector<int> bottoms_;
    std::vector<Rgb> line_;
};

/// Lays premultiplied `cutouts` over `line`.
void lay_over(const Rgb* cutouts, int count, Rgb* line);

}  // namespace rayreel
