#include "sweep/contact_sheet.hpp"

#include <algorithm>
#include <cmath>

#include "report/label.hpp"

namespace rayreel {

namespace {

constexpr Rgb kPaper(0x22, 0x26, 0x30);
constexpr Rgb kInk(0xe6, 0xe8, 0xec);
constexpr Rgb kTitleInk(0xff, 0xb4, 0x54);
constexpr int kMargin = 20;
constexpr int kLargestTile = 320;
constexpr int kNarrowestColumn = 96;
/// What all the tiles together may take, each way.
constexpr int kLongestSide = 6400;
constexpr int kLongestTableSide = 100;

/// Near a square or somewhat wider, with the fewest empty places.
int grid_columns(int count) {
    const auto empty_places = [&](int columns) { return (columns - count % columns) % columns; };
    int best = static_cast<int>(std::ceil(std::sqrt(count)));
    for (int columns = best; columns <= 1.75 * std::sqrt(count); ++columns) {
        if (empty_places(columns) < empty_places(best)) best = columns;
    }
    return best;
}

/// The picture's size, shrunk if need be to fit in `room`, and centred there.
Box fitted(ImageFormat picture, Box room) {
    const double scale =
        std::min({1.0, 1.0 * room.width / picture.width, 1.0 * room.height / picture.height});
    const int width = std::max<int>(1, std::lround(picture.width * scale));
    const int height = std::max<int>(1, std::lround(picture.height * scale));
    return {room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width, height};
}

std::string heading(const SweepPlan& plan, int variant, int key) {
    return plan.keys[key] + '=' + plan.variants[variant].values[key];
}

}  // namespace

ContactSheet::ContactSheet(const SweepPlan& plan, std::string_view title, ImageFormat largest) {
    const int count = static_cast<int>(plan.variants.size());
    const bool is_table =
        plan.table_columns > 0 &&
        std::max(plan.table_columns, count / plan.table_columns) <= kLongestTableSide;
    columns_ = is_table ? plan.table_columns : grid_columns(count);
    const int rows = (count + columns_ - 1) / columns_;
    const int side = std::min(kLargestTile, kLongestSide / std::max(columns_, rows));
    const Box size = fitted(largest, {0, 0, side, side});
    const int width = std::max(size.width, std::min(side, kNarrowestColumn));

    int label_span = 0;
    int row_heading_span = 0;
    for (int variant = 0; variant < count; ++variant) {
        const std::string label =
            is_table ? heading(plan, variant, 1) : plan.label(plan.variants[variant]);
        label_span = std::max(label_span, label_width(label, 1));
        if (is_table)
            row_heading_span =
                std::max(row_heading_span, label_width(heading(plan, variant, 0), 1));
    }
    text_scale_ = 2 * label_span <= width ? 2 : 1;
    const int line = (kLabelHeight + 3) * text_scale_;
    const int gap = 4 * text_scale_;
    const int title_line = 2 * (kLabelHeight + 6);
    first_tile_ = {
        kMargin + (is_table ? std::min(row_heading_span * text_scale_, kLargestTile) + 2 * gap : 0),
        kMargin + title_line + (is_table ? line : 0), width, size.height};
    column_pitch_ = width + gap;
    row_pitch_ = size.height + gap + (is_table ? 0 : line);

    image_.reshape({first_tile_.x + columns_ * column_pitch_ - gap + kMargin,
                    first_tile_.y + rows * row_pitch_ - gap + kMargin, 3});
    image_.fill({0, 0, image_.format.width, image_.format.height}, kPaper);
    draw_label(image_, {kMargin, kMargin, image_.format.width - 2 * kMargin, 2 * kLabelHeight},
               title, 2, kTitleInk);
    if (is_table) label_table(plan);
    for (int variant = 0; variant < count && !is_table; ++variant) {
        const Box box = tile(variant);
        draw_label(image_, {box.x, box.y + box.height, box.width, line},
                   plan.label(plan.variants[variant]), text_scale_, kInk);
    }
}

void ContactSheet::label_table(const SweepPlan& plan) {
    const int line = (kLabelHeight + 3) * text_scale_;
    for (int variant = 0; variant < std::ssize(plan.variants); ++variant) {
        const Box box = tile(variant);
        if (variant < columns_) {
            draw_label(image_, {box.x, box.y - line, box.width, line}, heading(plan, variant, 1),
                       text_scale_, kInk);
        }
        if (variant % columns_ == 0) {
            draw_label(image_, {kMargin, box.y, box.x - kMargin, box.height},
                       heading(plan, variant, 0), text_scale_, kInk);
        }
    }
}

Box ContactSheet::tile(int variant) const {
    return {first_tile_.x + variant % columns_ * column_pitch_,
            first_tile_.y + variant / columns_ * row_pitch_, first_tile_.width, first_tile_.height};
}

void ContactSheet::place(int variant, const Image& picture) {
    shrink_into(picture, image_, fitted(picture.format, tile(variant)));
}

}  // namespace rayreel
