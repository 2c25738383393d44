#include "sweep/contact_sheet.hpp"

#include <algorithm>
#include <cmath>

#include "report/label.hpp"
#include "video/yuv.hpp"

namespace rayreel {

namespace {

constexpr Rgb kEmptyTile(0x16, 0x18, 0x1d);
constexpr Rgb kTitleInk(0xff, 0xb4, 0x54);
constexpr int kMargin = 20;
constexpr int kLargestTile = 320;
constexpr int kNarrowestColumn = 96;
/// What all the tiles together may take, each way.
constexpr int kLongestSide = 6400;
constexpr int kLongestTableSide = 100;
constexpr int kLongestVideoTableSide = 10;
constexpr int kTitleLine = 2 * (kLabelHeight + 6);

int line_at(int text_scale) {
    return (kLabelHeight + 3) * text_scale;
}

int gap_at(int text_scale) {
    return 4 * text_scale;
}

/// The width of a table's row headings, which take `span` at scale 1. Only a table has a span.
int indent_at(int text_scale, int span) {
    return span > 0 ? std::min(span * text_scale, kLargestTile) + 2 * gap_at(text_scale) : 0;
}

/// What each tile may take, if the whole sheet is to fit a screen.
Box room_on_screen(int columns, int rows, int row_heading_span, int text_scale) {
    const int lines = row_heading_span > 0 ? 1 : rows;
    const int width = 1920 - 2 * kMargin - indent_at(text_scale, row_heading_span);
    const int height = 1080 - 2 * kMargin - kTitleLine - lines * line_at(text_scale);
    return {0, 0, width / columns - gap_at(text_scale), height / rows - gap_at(text_scale)};
}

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

}  // namespace

ContactSheet::ContactSheet(const SweepPlan& plan, std::string_view title, ImageFormat largest,
                           Use use) {
    const int count = static_cast<int>(plan.variants.size());
    const bool is_video = use == Use::kVideo;
    const bool is_table =
        plan.table_columns > 0 && std::max(plan.table_columns, count / plan.table_columns) <=
                                      (is_video ? kLongestVideoTableSide : kLongestTableSide);
    columns_ = is_table ? plan.table_columns : grid_columns(count);
    const int rows = (count + columns_ - 1) / columns_;

    int label_span = 1;
    int row_heading_span = 0;
    for (const Variant& variant : plan.variants) {
        label_span = std::max(label_span, label_width(plan.label(variant, is_table ? 1 : 0), 1));
        if (is_table)
            row_heading_span =
                std::max(row_heading_span, label_width(plan.assignment(variant, 0), 1));
    }
    const int largest_scale = is_video && rows <= 3 && largest.width > kLargestTile ? 3 : 2;
    const int side = std::min(kLargestTile, kLongestSide / std::max(columns_, rows));
    const Box room = is_video ? room_on_screen(columns_, rows, row_heading_span, largest_scale)
                              : Box{0, 0, side, side};
    const Box size = fitted(largest, room);
    const int width = std::max(size.width, std::min(room.width, kNarrowestColumn));
    text_scale_ = std::clamp(width / label_span, 1, largest_scale);
    const int line = line_at(text_scale_);
    const int gap = gap_at(text_scale_);
    first_tile_ = {kMargin + indent_at(text_scale_, row_heading_span),
                   kMargin + kTitleLine + (is_table ? line : 0), width, size.height};
    column_pitch_ = width + gap;
    row_pitch_ = size.height + gap + (is_table ? 0 : line);

    const ImageFormat whole{first_tile_.x + columns_ * column_pitch_ - gap + kMargin,
                            first_tile_.y + rows * row_pitch_ - gap + kMargin, 3};
    image_.reshape(is_video ? with_even_sides(whole) : whole);
    image_.fill({0, 0, image_.format.width, image_.format.height}, kSheetPaper);
    draw_title(title, image_);
    for (int variant = 0; variant < count; ++variant) label_tile(plan, variant, is_table);
}

void ContactSheet::label_tile(const SweepPlan& plan, int variant, bool is_table) {
    const Variant& values = plan.variants[variant];
    const int line = line_at(text_scale_);
    const Box box = tile(variant);
    const auto draw = [&](Box place, const std::string& text) {
        draw_label(image_, place, text, text_scale_, kSheetInk);
    };
    if (!is_table) return draw({box.x, box.y + box.height, box.width, line}, plan.label(values));
    if (variant < columns_)
        draw({box.x, box.y - line, box.width, line}, plan.assignment(values, 1));
    if (variant % columns_ == 0)
        draw({kMargin, box.y, box.x - kMargin, box.height}, plan.assignment(values, 0));
}

Box ContactSheet::tile(int variant) const {
    return {first_tile_.x + variant % columns_ * column_pitch_,
            first_tile_.y + variant / columns_ * row_pitch_, first_tile_.width, first_tile_.height};
}

void ContactSheet::place(int variant, const Image& picture) {
    place(variant, picture, image_);
}

Box ContactSheet::box_for(int variant, ImageFormat picture) const {
    return fitted(picture, tile(variant));
}

void ContactSheet::place(int variant, const Image& picture, Image& sheet) const {
    const Box box = box_for(variant, picture.format);
    if (box.width != picture.format.width || box.height != picture.format.height) {
        shrink_into(picture, sheet, box);
        return;
    }
    std::vector<Rgb> row(box.width);
    for (int y = 0; y < box.height; ++y) {
        unpack_row(picture, y, row.data());
        std::uint8_t* const out = sheet.pixel(box.x, box.y + y);
        for (int x = 0; x < box.width; ++x) std::memcpy(out + 3 * x, &row[x].bits, 3);
    }
}

void ContactSheet::place_note(int variant, std::string_view note, Image& sheet) const {
    Box box = tile(variant);
    sheet.fill(box, kEmptyTile);
    const int scale = label_width(note, text_scale_) <= box.width ? text_scale_ : 1;
    const int indent = std::max(0, (box.width - label_width(note, scale)) / 2);
    box.x += indent;
    box.width -= indent;
    draw_label(sheet, box, note, scale, kSheetInk);
}

void ContactSheet::draw_title(std::string_view title, Image& sheet) {
    draw_label(sheet, {kMargin, kMargin, sheet.format.width - 2 * kMargin, 2 * kLabelHeight}, title,
               2, kTitleInk);
}

}  // namespace rayreel
