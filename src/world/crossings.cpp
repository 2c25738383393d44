#include "world/crossings.hpp"

#include <algorithm>
#include <tuple>

#include "world/outlines.hpp"

namespace rayreel {
namespace {

/// Depths that differ by less than this share are those of lines that meet on the ray.
constexpr double kTie = 1e-10;

RAYREEL_VECTORISED void shorten(RayFan fan, Rays rays, LinePlane plane, double factor,
                                double* __restrict reaches) {
    for (int ray = rays.first; ray <= rays.last; ++ray)
        reaches[ray] = at_most(reaches[ray], plane.depth_along(fan.ray(ray)) * factor);
}

}  // namespace

void Crossings::find(const Map& map, const WorldState& state, const RayFan& fan, double eye,
                     const std::vector<double>& walls) {
    map_ = &map;
    fan_ = &fan;
    eye_ = eye;
    lines_.clear();
    active_.clear();
    next_line_ = 0;
    start_ = map.area_at(fan.origin);
    is_eye_on_a_line_ = false;
    const bool has_linedefs = map.is_open_above() || map.has_see_through();
    if (map.boundaries().empty() && !has_linedefs) return;

    const double tolerance = tolerance_at(fan.origin);
    map.boundaries().for_each_near(
        {fan.origin, fan.origin}, tolerance, [&](const Boundary& boundary) {
            is_eye_on_a_line_ =
                is_eye_on_a_line_ || distance_between(fan.origin, boundary.line) <= tolerance;
        });
    least_depth_ = is_eye_on_a_line_ ? 1e4 * tolerance : 0;
    ceilings_ = map.ceilings(state);
    // A boundary in a wall's plane is behind it, and a see-through linedef there is before it.
    reaches_.resize(walls.size());
    std::ranges::transform(walls, reaches_.begin(),
                           [](double depth) { return depth * (1 - 1.5 * kMostFavour); });
    const Sight sight(fan, reaches_);
    const auto add_linedefs = [&] {
        sight.for_each_in(map.linedefs(), [&](const Linedef& linedef, Rays rays) {
            add_linedef(linedef, rays, sight);
        });
    };
    // Whichever tree has more lines gains more from what the other hides.
    const bool linedefs_first = map.linedefs().all().size() < map.boundaries().all().size();
    if (has_linedefs && linedefs_first) add_linedefs();
    sight.for_each_in(map.boundaries(), [&](const Boundary& boundary, Rays rays) {
        add_boundary(boundary, rays, sight, state);
    });
    if (has_linedefs && !linedefs_first) add_linedefs();

    for (SeenLine& line : lines_) line.rays = sight.reaching(line.plane.nearest, line.rays);
    std::erase_if(lines_, [](const SeenLine& line) { return line.rays.empty(); });
    std::ranges::stable_sort(lines_, {}, [](const SeenLine& line) { return line.rays.first; });
}

void Crossings::add_boundary(const Boundary& boundary, Rays rays, const Sight& sight,
                             const WorldState& state) {
    // No ray crosses a line that the eye is on, but one along it could be rounded to any depth.
    if (is_eye_on_a_line_ &&
        distance_between(fan_->origin, boundary.line) <= tolerance_at(fan_->origin))
        return;
    auto [left, right] = boundary.line;
    // Going by the ends' places where it can, a ray through a corner crosses each outline once.
    const bool is_ahead = fan_->depth_of(left) > 0 && fan_->depth_of(right) > 0;
    const double turn =
        is_ahead ? fan_->place_of(right) - fan_->place_of(left) : sight.turn(left, right);
    if (turn == 0) return;
    if (turn < 0) std::swap(left, right);
    rays = sight.covered(left, right, rays);
    if (fan_->depth_of(right) > 0 && fan_->place_of(right) == rays.last) --rays.last;
    if (rays.empty()) return;

    const bool faces_right = turn * fan_->hand() > 0;
    const AreaId front = faces_right ? boundary.right : boundary.left;
    const AreaId back = faces_right ? boundary.left : boundary.right;
    lines_.push_back({LinePlane(*fan_, left, right), rays, 1, front, back});
    if (const std::uint32_t side = faces_right ? boundary.right_side : boundary.left_side) {
        SeenLine& line = lines_.back();
        line.side = &map_->sides()[side];
        line.anchor = left - (right - left) * (line.side->shift / line.plane.size);
    }
    const Levels before = map_->levels_of(front, state);
    const Levels behind = map_->levels_of(back, state);
    const Area& area = map_->areas()[back];
    const bool is_shut =
        !area.is_sky && !area.is_solid && behind.ceiling <= std::max(behind.floor, before.floor);
    if (map_->is_open_above())
        return hide_behind_last(is_shut ? std::max(behind.floor, ceilings_.from) : behind.floor);
    const bool is_roofed = !map_->areas()[front].is_sky;
    if (map_->areas()[front].is_solid) return;
    hide_behind_last(is_shut || area.is_solid || (is_roofed && behind.floor >= before.ceiling)
                         ? kEndless
                         : behind.floor);
}

void Crossings::add_linedef(const Linedef& linedef, Rays rays, const Sight& sight) {
    auto [left, right] = linedef.line;
    const double turn = sight.turn(left, right);
    if (turn == 0 || (!linedef.is_see_through && !map_->is_open_above())) return;
    if (turn < 0) std::swap(left, right);
    rays = sight.covered(left, right, rays);
    if (rays.empty()) return;
    const LinePlane plane(*fan_, left, right);
    lines_.push_back({plane, rays,
                      linedef.is_see_through ? 1 - 2 * kMostFavour : favour_of(plane.size), 0, 0,
                      &linedef, left});
    if (!linedef.is_see_through) hide_behind_last(ceilings_.from);
}

/// Past some depth, even the highest thing in the map sinks behind the line.
void Crossings::hide_behind_last(double top) {
    const SeenLine& line = lines_.back();
    if (top <= eye_ || line.plane.distance <= least_depth_) return;
    const double factor = top >= ceilings_.to ? 1 : (ceilings_.to - eye_) / (top - eye_);
    shorten(*fan_, line.rays, line.plane, factor * (1 + 2 * kMostFavour), reaches_.data());
}

AreaId Crossings::start_of(int ray) const {
    if (!is_eye_on_a_line_) return start_;
    // A ray along a line counts as just to its right.
    return map_->area_at(fan_->origin +
                         (fan_->ray(ray) + fan_->plane * (0.02 / fan_->count)) * least_depth_);
}

std::span<const Crossing> Crossings::along(int ray) {
    const std::size_t carried = active_.size();
    for (; next_line_ < lines_.size() && lines_[next_line_].rays.first <= ray; ++next_line_)
        active_.push_back({0, next_line_});
    const bool is_nearly_sorted = active_.size() - carried < 16;
    const Vec2 direction = fan_->ray(ray);
    std::size_t size = 0;
    bool has_tie = false;
    for (const Crossing last : active_) {
        const SeenLine& line = lines_[last.line];
        if (line.rays.last < ray) continue;
        const double depth = line.plane.depth_along(direction) * line.favour;
        std::size_t place = size++;
        for (; is_nearly_sorted && place > 0 && active_[place - 1].depth > depth; --place)
            active_[place] = active_[place - 1];
        active_[place] = {depth, last.line};
    }
    active_.resize(size);
    if (!is_nearly_sorted) std::ranges::stable_sort(active_, {}, &Crossing::depth);

    std::size_t first = 0;
    while (is_eye_on_a_line_ && first < size && active_[first].depth < least_depth_) ++first;
    std::size_t end = first;
    for (double before = -1; end < size && active_[end].depth <= reaches_[ray];
         before = active_[end++].depth)
        has_tie = has_tie || active_[end].depth - before <= kTie * before;
    const std::span crossings(active_.data() + first, end - first);
    if (has_tie) order_ties(ray, crossings);
    return crossings;
}

int Crossings::steady_end(int ray, int end, std::span<const Crossing> crossings) const {
    if (next_line_ < lines_.size()) end = std::min(end, lines_[next_line_].rays.first);
    for (const Crossing crossing : active_)
        end = std::min(end, lines_[crossing.line].rays.last + 1);
    if (crossings.data() != active_.data()) return ray + 1;
    const auto depth = [&](std::size_t index, int of_ray) {
        const SeenLine& line = lines_[active_[index].line];
        return line.plane.depth_along(fan_->ray(of_ray)) * line.favour;
    };
    const std::size_t passed = crossings.size();
    const AreaId start = start_of(ray);
    for (int next = ray + 1; next < end && (is_eye_on_a_line_ || !active_.empty()); ++next) {
        if ((passed > 0 && depth(passed - 1, next) > reaches_[next]) ||
            (passed < active_.size() && depth(passed, next) <= reaches_[next]) ||
            start_of(next) != start)
            end = next;
    }
    // Two lines swap places once at most, so the order holds between two rays that both have it.
    for (std::size_t i = 1; i < active_.size() && end > ray + 1; ++i) {
        if (i < passed && active_[i].depth - active_[i - 1].depth <= kTie * active_[i - 1].depth)
            return ray + 1;
        while (end > ray + 1 &&
               depth(i, end - 1) < depth(i - 1, end - 1) * (i < passed ? 1 + kTie : 1))
            end = (ray + 1 + end) / 2;
    }
    return end;
}

/// Of boundaries that meet on the ray, each must start in the area that the last one led to.
void Crossings::order_ties(int ray, std::span<Crossing> crossings) const {
    AreaId area = start_of(ray);
    for (auto here = crossings.begin(); here != crossings.end(); ++here) {
        if (lines_[here->line].linedef != nullptr) continue;
        for (auto other = here;
             other != crossings.end() && other->depth <= here->depth * (1 + kTie); ++other) {
            if (lines_[other->line].linedef != nullptr || lines_[other->line].front != area)
                continue;
            std::swap(here->line, other->line);
            break;
        }
        area = lines_[here->line].back;
    }
}

}  // namespace rayreel
