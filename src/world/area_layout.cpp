#include "world/area_layout.hpp"

#include <map>

#include "world/outlines.hpp"

namespace rayreel {
namespace {

class LayoutBuilder {
public:
    LayoutBuilder(MapParts& parts, bool has_solids)
        : parts_(parts),
          grid_(parts.grid),
          outlines_(parts.outlines),
          has_solids_(has_solids && !grid_.cells.empty()) {}

    AreaLayout build() {
        number_doors();
        if (has_solids_ || !parts_.cell_areas.empty()) trace_cells();
        if (parts_.outlines.empty()) return std::move(layout_);
        const std::vector<Outlines::Edge> pieces = outlines_.pieces_with(layout_.boundaries);
        layout_.boundaries.clear();
        for (const auto& [piece, index] : pieces) {
            const Vec2 middle = piece.at(0.5);
            const Vec2 aside = right_of(piece.along()) *
                               std::min(8 * tolerance_at(middle) / length(piece.along()), 0.25);
            const Boundary boundary{piece, area_at(middle - aside), area_at(middle + aside)};
            if (boundary.left != boundary.right) layout_.boundaries.push_back(boundary);
        }
        return std::move(layout_);
    }

private:
    void number_doors() {
        std::uint32_t doors = 0;
        for (Area& area : parts_.areas) area.door = area.door == 0 ? 0 : ++doors;
        const std::size_t given = parts_.areas.size();
        const auto is_unnumbered = [&](Cell cell) {
            const AreaId area = floor_area(cell);
            return area < given && parts_.areas[area].door != 0;
        };
        for (int index = 0; doors > 0 && index < std::ssize(parts_.cell_areas); ++index) {
            const Cell start = grid_.cell_of(index);
            if (!is_unnumbered(start)) continue;
            ++doors;
            std::map<AreaId, AreaId> copies;
            for (std::vector<Cell> waiting{start}; !waiting.empty();) {
                const auto [column, row] = waiting.back();
                waiting.pop_back();
                if (!is_unnumbered({column, row})) continue;
                AreaId& area = parts_.cell_areas[grid_.index_of({column, row})];
                const auto [copy, is_new] = copies.try_emplace(area, parts_.areas.size());
                if (is_new) parts_.areas.emplace_back(parts_.areas[area]).door = doors;
                area = copy->second;
                waiting.insert(
                    waiting.end(),
                    {{column - 1, row}, {column + 1, row}, {column, row - 1}, {column, row + 1}});
            }
        }
    }

    AreaId floor_area(Cell cell) const {
        return grid_.contains(cell) && !parts_.cell_areas.empty()
                   ? parts_.cell_areas[grid_.index_of(cell)]
                   : 0;
    }

    AreaId cell_area(Cell cell) {
        return has_solids_ && grid_.is_wall(cell) ? solid_at(cell) : floor_area(cell);
    }

    AreaId area_at(Vec2 point) {
        const Cell cell = cell_at(point);
        if (has_solids_ && grid_.is_wall(cell)) return solid_at(cell);
        return outlines_.area_at(point).value_or(floor_area(cell));
    }

    /// Of its neighbours only the highest that stands still matters, and those that move.
    AreaId solid_at(Cell cell) {
        constexpr double kJustOutside = 0.5 + 1e-5;
        neighbours_.clear();
        std::optional<AreaId> highest;
        for (int i = 0; i < 9; ++i) {
            const int column = i % 3 - 1;
            const int row = i / 3 - 1;
            if (grid_.is_wall({cell.column + column, cell.row + row})) continue;
            const AreaId id = area_at(
                {cell.column + 0.5 + column * kJustOutside, cell.row + 0.5 + row * kJustOutside});
            if (parts_.areas[id].ceiling_moves) {
                if (!std::ranges::contains(neighbours_, id)) neighbours_.push_back(id);
            } else if (!highest ||
                       parts_.areas[id].levels.ceiling > parts_.areas[*highest].levels.ceiling) {
                highest = id;
            }
        }
        if (highest || neighbours_.empty()) neighbours_.push_back(highest.value_or(0));
        const SurfaceId surface = grid_.at(cell);
        const auto [known, is_new] = solids_[surface].try_emplace(neighbours_, parts_.areas.size());
        if (is_new)
            parts_.areas.push_back(
                {.floor = surface, .wall = surface, .is_solid = true, .neighbours = neighbours_});
        return known->second;
    }

    /// Makes a boundary of each straight run of cell edges that part the same two areas.
    void trace_cells() {
        constexpr int kMargin = 2;
        const int left = grid_.corner.column - kMargin;
        const int width = grid_.width + 2 * kMargin;
        layout_.outer = cell_area({left, grid_.corner.row - kMargin});
        std::vector<AreaId> above(width, layout_.outer);
        std::vector<AreaId> here(width);
        // For each column, the boundary that was last added on its left.
        std::vector<std::size_t> upright(width);
        for (int row = grid_.corner.row - 1; row < grid_.corner.row + grid_.height + kMargin;
             ++row) {
            std::size_t level = 0;
            for (int i = 0; i < width; ++i) {
                here[i] = cell_area({left + i, row});
                const Vec2 corner{1.0 * (left + i), 1.0 * row};
                extend(level, {{corner, corner + Vec2{1, 0}}, above[i], here[i]});
                if (i > 0)
                    extend(upright[i], {{corner, corner + Vec2{0, 1}}, here[i], here[i - 1]});
            }
            above.swap(here);
        }
    }

    void extend(std::size_t& last, const Boundary& edge) {
        if (edge.left == edge.right) return;
        std::vector<Boundary>& all = layout_.boundaries;
        if (last > 0 && all[last - 1].line.end == edge.line.start &&
            all[last - 1].left == edge.left && all[last - 1].right == edge.right) {
            all[last - 1].line.end = edge.line.end;
            return;
        }
        all.push_back(edge);
        last = all.size();
        check_boundary_count(last);
    }

    MapParts& parts_;
    const Grid& grid_;
    Outlines outlines_;
    bool has_solids_;
    AreaLayout layout_;
    std::map<SurfaceId, std::map<std::vector<AreaId>, AreaId>> solids_;
    std::vector<AreaId> neighbours_;
};

}  // namespace

AreaLayout lay_out_areas(MapParts& parts, bool has_solids) {
    return LayoutBuilder(parts, has_solids).build();
}

}  // namespace rayreel
