#include "mapfile/doom/specials.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace rayreel::doom {
namespace {

/// The sectors that a line's special moves.
enum class Target { kNothing, kBehind, kTagged };

/// Boom's generalised specials are fields of bits, of which the lowest tell the trigger.
Target generalised_target(int special) {
    return (special & 6) == 6 ? Target::kBehind : Target::kTagged;
}

Target lift_of(int special) {
    constexpr std::array kByTag{10, 21, 62, 88, 120, 121, 122, 123};
    if (std::ranges::contains(kByTag, special)) return Target::kTagged;
    return special >= 0x3400 && special < 0x3800 ? generalised_target(special) : Target::kNothing;
}

Target door_of(int special) {
    constexpr std::array kByUse{1, 26, 27, 28, 31, 32, 33, 34, 117, 118};
    constexpr std::array kByTag{2,   4,   29,  46,  61,  63,  86,  90,  99,  103, 105, 106,
                                108, 109, 111, 112, 114, 115, 133, 134, 135, 136, 137};
    if (std::ranges::contains(kByUse, special)) return Target::kBehind;
    if (std::ranges::contains(kByTag, special)) return Target::kTagged;
    const bool is_locked_door = special >= 0x3800 && special < 0x3c00;
    const bool is_opening_door = special >= 0x3c00 && special < 0x4000 && (special & 0x40) == 0;
    return is_locked_door || is_opening_door ? generalised_target(special) : Target::kNothing;
}

std::vector<bool> targets_in(const Level& level, Target (*target_of)(int)) {
    std::vector<bool> are_targets(level.sectors.size());
    std::set<int> tags;
    for (const Line& line : level.lines) {
        const Target target = target_of(line.special);
        if (target == Target::kBehind && line.back) are_targets[line.back->sector] = true;
        if (target == Target::kTagged && line.tag != 0) tags.insert(line.tag);
    }
    for (std::size_t i = 0; i < are_targets.size(); ++i)
        are_targets[i] = are_targets[i] || tags.contains(level.sectors[i].tag);
    return are_targets;
}

}  // namespace

std::vector<std::optional<int>> door_heights(const Level& level) {
    constexpr int kLip = 4;
    std::vector<bool> are_doors = targets_in(level, door_of);
    for (std::size_t i = 0; i < are_doors.size(); ++i)
        are_doors[i] = are_doors[i] && level.sectors[i].is_shut() && !level.sectors[i].has_sky();
    std::vector<std::optional<int>> heights(are_doors.size());
    const auto stop_under = [&](int door, int neighbour) {
        const int height = level.sectors[neighbour].ceiling - kLip;
        if (are_doors[door] && !are_doors[neighbour] && height > level.sectors[door].floor)
            heights[door] = std::min(heights[door].value_or(height), height);
    };
    for (const Line& line : level.lines) {
        if (!line.is_two_sided()) continue;
        stop_under(line.front->sector, line.back->sector);
        stop_under(line.back->sector, line.front->sector);
    }
    return heights;
}

std::vector<bool> find_lifts(const Level& level) {
    return targets_in(level, lift_of);
}

}  // namespace rayreel::doom
