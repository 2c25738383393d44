#pragma once

#include <string_view>

#include "image/image.hpp"
#include "sweep/sweep_plan.hpp"

namespace rayreel {

/// One picture of each variant, labelled: a table if two keys multiply, and else a grid.
class ContactSheet {
public:
    /// `largest` is the greatest width and height among the variants.
    ContactSheet(const SweepPlan& plan, std::string_view title, ImageFormat largest);

    /// Threads may place different variants at once.
    void place(int variant, const Image& picture);

    const Image& image() const { return image_; }

private:
    Box tile(int variant) const;
    void label_table(const SweepPlan& plan);

    int columns_ = 1;
    Box first_tile_;
    int column_pitch_ = 0;
    int row_pitch_ = 0;
    int text_scale_ = 1;
    Image image_;
};

}  // namespace rayreel
