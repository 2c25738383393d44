#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "base/geometry.hpp"

namespace rayreel {

/// Items that each have a `line`, in a tree of bounding boxes.
template <class Item>
class LineTree {
public:
    /// A leaf holds `count` items from `first`. Any other node has children at `first` and after.
    struct Node {
        Bounds bounds;
        /// Long slanting lines that lie side by side have much the same box, but thin slabs.
        Slab slab;
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    LineTree() = default;
    /// `breaks_tie` orders items with equal lines, so that the tree follows from the items alone.
    template <class Order>
    LineTree(std::vector<Item> items, const Order& breaks_tie) : items_(std::move(items)) {
        nodes_.reserve(items_.size());
        if (!empty()) nodes_[0] = build(items_, breaks_tie);
    }
    explicit LineTree(std::vector<Item> items)
        : LineTree(std::move(items), [](const Item& /*a*/, const Item& /*b*/) { return false; }) {}

    bool empty() const { return items_.empty(); }
    const std::vector<Item>& all() const { return items_; }
    const Node& root() const { return nodes_[0]; }
    const Node& child(const Node& node, int which) const { return nodes_[node.first + which]; }
    std::span<const Item> held_by(const Node& leaf) const {
        return {&items_[leaf.first], leaf.count};
    }

    /// Calls `visit` for at least the items within `reach` of `way`.
    template <class Visit>
    void for_each_near(const Segment& way, double reach, const Visit& visit) const {
        if (!empty()) visit_near(root(), Corridor(way, reach), visit);
    }

private:
    template <class Order>
    Node build(std::span<Item> items, const Order& breaks_tie) {
        constexpr std::size_t kLeafSize = 4;
        Node node{.slab = {items.front().line.along()}};
        Bounds centres;
        for (const Item& item : items) {
            for (const Vec2 end : {item.line.start, item.line.end}) {
                node.bounds.include(end);
                node.slab.include(end);
            }
            centres.include(item.line.start + item.line.end);
        }
        const auto axis = centres.size().x > centres.size().y ? &Vec2::x : &Vec2::y;
        const auto comes_first = [&](const Item& a, const Item& b) {
            const double lead =
                (a.line.start + a.line.end).*axis - (b.line.start + b.line.end).*axis;
            if (lead != 0) return lead < 0;
            return a.line != b.line ? a.line < b.line : breaks_tie(a, b);
        };
        if (items.size() <= kLeafSize) {
            std::ranges::sort(items, comes_first);
            node.first = items.data() - items_.data();
            node.count = items.size();
            return node;
        }
        const std::size_t half = items.size() / 2;
        std::ranges::nth_element(items, items.begin() + half, comes_first);
        node.first = nodes_.size();
        nodes_.resize(nodes_.size() + 2);
        nodes_[node.first] = build(items.first(half), breaks_tie);
        nodes_[node.first + 1] = build(items.subspan(half), breaks_tie);
        return node;
    }

    template <class Visit>
    void visit_near(const Node& node, const Corridor& corridor, const Visit& visit) const {
        if (!corridor.may_meet(node.bounds) || !corridor.may_meet(node.slab)) return;
        if (node.count > 0) {
            for (const Item& item : held_by(node)) visit(item);
            return;
        }
        visit_near(child(node, 0), corridor, visit);
        visit_near(child(node, 1), corridor, visit);
    }

    std::vector<Item> items_;
    std::vector<Node> nodes_ = std::vector<Node>(1);
};

}  // namespace rayreel
