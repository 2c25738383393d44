#include "world/linedefs.hpp"

#include <algorithm>

namespace rayreel {

Linedefs::Linedefs(std::vector<Linedef> linedefs, std::span<const Surface> surfaces)
    : linedefs_(std::move(linedefs)), nodes_(1) {
    std::erase_if(linedefs_, [](const Linedef& wall) { return length(wall.line.along()) == 0; });
    for (auto& [line, surface] : linedefs_) {
        if (line.end < line.start) std::swap(line.start, line.end);
    }
    if (!empty()) nodes_[0] = build(linedefs_, surfaces);
}

Linedefs::Node Linedefs::build(std::span<Linedef> linedefs, std::span<const Surface> surfaces) {
    constexpr std::size_t kLeafSize = 4;
    Node node;
    Bounds centres;
    for (const auto& [line, surface] : linedefs) {
        node.bounds.include(line.start);
        node.bounds.include(line.end);
        centres.include(line.start + line.end);
    }
    const auto axis = centres.size().x > centres.size().y ? &Vec2::x : &Vec2::y;
    // A total order, so that the tree follows from the walls alone.
    const auto comes_first = [&](const Linedef& a, const Linedef& b) {
        const double lead = (a.line.start + a.line.end).*axis - (b.line.start + b.line.end).*axis;
        if (lead != 0) return lead < 0;
        if (a.line != b.line) return a.line < b.line;
        return surfaces[a.surface].digest() < surfaces[b.surface].digest();
    };
    if (linedefs.size() <= kLeafSize) {
        std::sort(linedefs.begin(), linedefs.end(), comes_first);
        node.first = linedefs.data() - linedefs_.data();
        node.count = linedefs.size();
        return node;
    }
    const std::size_t half = linedefs.size() / 2;
    std::nth_element(linedefs.begin(), linedefs.begin() + half, linedefs.end(), comes_first);
    node.first = nodes_.size();
    nodes_.resize(nodes_.size() + 2);
    nodes_[node.first] = build(linedefs.first(half), surfaces);
    nodes_[node.first + 1] = build(linedefs.subspan(half), surfaces);
    return node;
}

void Linedefs::collect_near(const Segment& way, double reach, std::vector<Segment>& walls) const {
    if (!empty()) collect(root(), way, reach, walls);
}

void Linedefs::collect(const Node& node, const Segment& way, double reach,
                       std::vector<Segment>& walls) const {
    if (!node.bounds.padded(reach).clip(way)) return;
    if (node.count > 0) {
        for (const Linedef& wall : held_by(node)) walls.push_back(wall.line);
        return;
    }
    collect(child(node, 0), way, reach, walls);
    collect(child(node, 1), way, reach, walls);
}

}  // namespace rayreel
