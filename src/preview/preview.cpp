#include "preview/preview.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "preview/marked_plan.hpp"
#include "render/renderer.hpp"
#include "report/label.hpp"

namespace rayreel {

namespace {

constexpr int kLeft = 60;
constexpr int kTop = 70;
constexpr int kSpace = 12;
constexpr int kLine = 2 * kLabelHeight + 4;
constexpr int kPlanSide = 720;
constexpr int kTileSide = 240;
constexpr int kTileColumns = 3;
constexpr int kMostTiles = 12;
constexpr int kMostListed = 6;

Box plan_box(const Scene& scene) {
    Bounds bounds = scene.stage.map->bounds();
    for (const Vec2 place : places_visited(scene.motion)) bounds.include(place);
    const Vec2 size = bounds.padded(1e-3).size();
    return {kLeft, kTop, kPlanSide,
            static_cast<int>(kPlanSide * std::clamp(size.y / size.x, 0.4, 1.0))};
}

/// Evenly spaced, with the first and the last.
std::vector<int> shown_frames(int frames) {
    const int count = std::min(frames, kMostTiles);
    std::vector<int> shown(count);
    for (int i = 1; i < count; ++i)
        shown[i] = static_cast<int>(std::lround(1.0 * i * (frames - 1) / (count - 1)));
    return shown;
}

/// The scene's shape, at a size that fits a tile.
Box tile_size(const Viewport& viewport) {
    const double scale = 1.0 * kTileSide / std::max(viewport.width, viewport.height);
    return {0, 0, std::max(static_cast<int>(viewport.width * scale), 1),
            std::max(static_cast<int>(viewport.height * scale), 1)};
}

void draw_frames(const Scene& scene, const Findings& findings, Image& sheet, int left) {
    Box tile = tile_size(scene.stage.viewport);
    Stage stage = scene.stage;
    // Twice the size, so that shrinking smooths it.
    stage.viewport = {2 * tile.width, 2 * tile.height, 1, 1, stage.viewport.view};
    Renderer renderer;
    Image picture;
    for (int place = 0; const int frame : shown_frames(scene.motion.frames)) {
        tile.x = left + place % kTileColumns * (kTileSide + kSpace);
        tile.y = kTop + place / kTileColumns * (tile.height + kLine + kSpace);
        ++place;
        const bool collides = std::ranges::any_of(findings.collisions, [&](const auto& run) {
            return frame >= run.first_frame && frame <= run.last_frame;
        });
        if (collides)
            sheet.fill({tile.x - 3, tile.y - 3, tile.width + 6, tile.height + 6}, kCollisionInk);
        shrink_into(renderer.draw(stage, scene.motion.shot(frame)).paint(picture), sheet, tile);
        draw_label(sheet, {tile.x, tile.y + tile.height + 2, kTileSide, kLine},
                   fmt::format("{:.2f} s, frame {}", frame / scene.motion.fps, frame), 2,
                   collides ? kCollisionInk : kSheetInk);
    }
}

std::vector<std::string> collision_list(const Findings& findings, double fps) {
    std::vector<std::string> lines;
    for (const CollisionRun& run : findings.collisions) {
        if (lines.size() == kMostListed) {
            lines.push_back(fmt::format("and {} more", findings.collisions.size() - kMostListed));
            break;
        }
        lines.push_back(collision_text(run, fps));
    }
    return lines;
}

}  // namespace

Image preview_of(const Scene& scene, const Findings& findings) {
    const Motion& motion = scene.motion;
    const Box plan = plan_box(scene);
    const auto list = collision_list(findings, motion.fps);
    const int list_top = plan.y + plan.height + 2 * kSpace;
    const int tiles_left = plan.x + plan.width + 3 * kSpace;
    const int rows = (std::min(motion.frames, kMostTiles) + kTileColumns - 1) / kTileColumns;
    const int width = tiles_left + kTileColumns * (kTileSide + kSpace) + kSpace;
    const int height =
        std::max(list_top + static_cast<int>(list.size()) * kLine + kSpace,
                 kTop + rows * (tile_size(scene.stage.viewport).height + kLine + kSpace));
    Image sheet;
    sheet.reshape({width, height, 3});
    sheet.fill({0, 0, width, height}, kSheetPaper);
    draw_label(
        sheet, {kLeft, kSpace, width - 2 * kLeft, kLine},
        fmt::format(
            "{}: {} at {:g} fps, {}", scene.name, counted(motion.frames, "frame"), motion.fps,
            scene.noclip ? "noclip" : counted(std::ssize(findings.collisions), "collision")),
        2, kSheetInk);
    draw_marked_plan(scene, findings, sheet, plan);
    for (int y = list_top; const std::string& line : list) {
        draw_label(sheet, {kLeft, y, plan.width, kLine}, line, 2, kCollisionInk);
        y += kLine;
    }
    draw_frames(scene, findings, sheet, tiles_left);
    return sheet;
}

}  // namespace rayreel
