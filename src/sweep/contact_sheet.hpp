#pragma once

#include <string_view>

#include "image/image.hpp"
#include "sweep/sweep_plan.hpp"

namespace rayreel {

/// One picture of each variant, labelled: a table if two keys multiply, and else a grid.
class ContactSheet {
public:
    /// A video's sheet fills a screen of 1920 x 1080 at most, and has even sides.
    enum class Use { kStill, kVideo };

    /// `largest` is the greatest width and height among the variants.
    ContactSheet(const SweepPlan& plan, std::string_view title, ImageFormat largest,
                 Use use = Use::kStill);

    /// Threads may place different variants at once.
    void place(int variant, const Image& picture);

    const Image& image() const { return image_; }

    /// Where a picture of this size goes.
    Box box_for(int variant, ImageFormat picture) const;
    /// These three draw on `sheet`, a copy of `image()`.
    void place(int variant, const Image& picture, Image& sheet) const;
    void place_note(int variant, std::string_view note, Image& sheet) const;
    static void draw_title(std::string_view title, Image& sheet);

private:
    Box tile(int variant) const;
    void label_tile(const SweepPlan& plan, int variant, bool is_table);

    int columns_ = 1;
    Box first_tile_;
    int column_pitch_ = 0;
    int row_pitch_ = 0;
    int text_scale_ = 1;
    Image image_;
};

}  // namespace rayreel
