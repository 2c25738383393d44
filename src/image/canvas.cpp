#include "image/canvas.hpp"

#include <algorithm>
#include <utility>

#include "base/vectorised.hpp"

namespace rayreel {

namespace {

constexpr double kWholePixel = 65536;

RAYREEL_VECTORISED void mix_many(Rgb* pixels, int count, Rgb colour, int weight) {
    for (int i = 0; i < count; ++i) pixels[i].bits = mixed(pixels[i].bits, colour.bits, weight);
}

}  // namespace

void Canvas::open(Raster& raster) {
    raster_ = &raster;
    width_ = raster.width();
    height_ = raster.height();
    steps_in_row_.resize(height_);
}

inline void Canvas::blend(int x, int y, int count, Paint paint, double coverage) {
    const int weight = nearest(256 * paint.opacity * bounded(coverage, 0.0, 1.0));
    if (weight <= 0 || count <= 0) return;
    Rgb* const pixel = raster_->row(y) + x;
    if (count > 1) return mix_many(pixel, count, paint.colour, weight);
    pixel->bits = mixed(pixel->bits, paint.colour.bits, weight);
}

void Canvas::line(Segment line, double width, Paint paint) {
    const double reach = width / 2 + 0.5;
    const auto part = bounds().padded(reach).clip(line);
    if (!part) return;
    line = {line.at(part->from), line.at(part->to)};
    if (line.end.y < line.start.y) std::swap(line.start, line.end);
    const double size = length(line.along());
    const Vec2 unit = size > 0 ? line.along() / size : Vec2{0, 1};
    const bool is_level = unit.y < 1e-9;
    const double slope = is_level ? 0 : unit.x / unit.y;
    const double half_row = is_level ? kEndless : reach / unit.y;
    const auto leftmost = bounded<double>(std::min(line.start.x, line.end.x) - reach, 0, width_);
    const auto rightmost = bounded<double>(std::max(line.start.x, line.end.x) + reach, 0, width_);

    const int end_row = nearest(bounded<double>(line.end.y + reach, 0, height_));
    for (int y = nearest(std::max(line.start.y - reach, 0.0)); y < end_row; ++y) {
        const double middle = line.start.x + (y + 0.5 - line.start.y) * slope;
        const int end = nearest(bounded(middle + half_row, leftmost, rightmost));
        for (int x = nearest(bounded(middle - half_row, leftmost, rightmost)); x < end; ++x) {
            const Vec2 offset = Vec2{x + 0.5, y + 0.5} - line.start;
            const double place = dot(offset, unit);
            const double past_end = at_least(-place, place - size);
            const double aside = std::abs(cross(offset, unit));
            blend(x, y, 1, paint, reach - (past_end > 0 ? length({past_end, aside}) : aside));
        }
    }
}

/// An edge that runs from `left` to `right` within one row covers `height` of each pixel past it.
void Canvas::add_crossing(int row, double left, double right, double height) {
    std::vector<Step>& steps = steps_in_row_[row];
    int covered = 0;
    const auto cover = [&](int x, double share) {
        const int total = static_cast<int>(share * height * kWholePixel);
        steps.push_back({x, total - std::exchange(covered, total)});
    };
    int x = static_cast<int>(left);
    for (; x <= right; ++x) {
        const double from = std::max<double>(x, left);
        const double to = std::min<double>(x + 1, right);
        const double inside = right > left ? (to - from) / (right - left) : 1;
        const double before = right > left ? (from - left) / (right - left) : 0;
        cover(x, before + inside * (x + 1 - (from + to) / 2));
    }
    cover(x, 1);
}

void Canvas::add_edge(Segment edge) {
    if (edge.start.y == edge.end.y) return;
    const double sign = edge.start.y < edge.end.y ? 1 : -1;
    if (sign < 0) std::swap(edge.start, edge.end);
    const auto x_at = [&](double y) { return edge.at((y - edge.start.y) / edge.along().y).x; };
    for (int row = static_cast<int>(edge.start.y); row < edge.end.y; ++row) {
        const double top = std::max<double>(row, edge.start.y);
        const double bottom = std::min<double>(row + 1, edge.end.y);
        const auto [left, right] = std::minmax({x_at(top), x_at(bottom)});
        add_crossing(row, left, right, sign * (bottom - top));
    }
}

void Canvas::fill(std::span<const Vec2> polygon, Paint paint) {
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        add_edge({polygon[i], polygon[(i + 1) % polygon.size()]});
    }
    for (int y = 0; y < height_; ++y) {
        std::vector<Step>& steps = steps_in_row_[y];
        std::ranges::sort(steps, {}, &Step::x);
        int covered = 0;
        for (std::size_t i = 0; i + 1 < steps.size(); ++i) {
            covered += steps[i].change;
            const int count = std::min(steps[i + 1].x, width_) - steps[i].x;
            blend(steps[i].x, y, count, paint, std::abs(covered) / kWholePixel);
        }
        steps.clear();
    }
}

}  // namespace rayreel
