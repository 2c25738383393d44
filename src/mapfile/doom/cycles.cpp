#include "mapfile/doom/cycles.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/limits.hpp"

namespace rayreel::doom {
namespace {

/// All that lies from one name to the other in a WAD plays in turn.
struct CycleEnds {
    std::string first;
    std::string last;
    std::size_t tics = 8;
};

std::vector<CycleEnds> built_in_cycles(bool are_walls) {
    if (!are_walls) {
        return {{"NUKAGE1", "NUKAGE3"}, {"FWATER1", "FWATER4"}, {"SWATER1", "SWATER4"},
                {"LAVA1", "LAVA4"},     {"BLOOD1", "BLOOD3"},   {"RROCK05", "RROCK08"},
                {"SLIME01", "SLIME04"}, {"SLIME05", "SLIME08"}, {"SLIME09", "SLIME12"}};
    }
    return {{"BFALL1", "BFALL4"},     {"BLODGR1", "BLODGR4"},   {"BLODRIP1", "BLODRIP4"},
            {"DBRAIN1", "DBRAIN4"},   {"FIREBLU1", "FIREBLU2"}, {"FIRELAV3", "FIRELAVA"},
            {"FIREMAG1", "FIREMAG3"}, {"FIREWALA", "FIREWALL"}, {"GSTFONT1", "GSTFONT3"},
            {"ROCKRED1", "ROCKRED3"}, {"SFALL1", "SFALL4"},     {"SLADRIP1", "SLADRIP3"},
            {"WFALL1", "WFALL4"}};
}

std::vector<CycleEnds> listed_cycles(const Lump& lump, bool are_walls) {
    constexpr std::size_t kRecordBytes = 23;
    constexpr int kEnd = 255;
    std::vector<CycleEnds> cycles;
    for (std::size_t at = 0; at < lump.bytes.size() && lump.u8(at) != kEnd; at += kRecordBytes) {
        if (at / kRecordBytes == limits::kAnimations)
            throw InputError("ANIMATED has more records than the limit of {}", limits::kAnimations);
        if ((lump.u8(at) % 2 == 1) == are_walls)
            cycles.push_back({lump.name_at(at + 10), lump.name_at(at + 1), lump.u32(at + 19)});
    }
    return cycles;
}

}  // namespace

Cycles::Cycles(Wads wads, const std::vector<const LumpList*>& lists, bool are_walls) {
    const Lump* const animated = find_lump(wads, &Wad::others, "ANIMATED");
    const std::vector<CycleEnds> cycles =
        animated != nullptr ? listed_cycles(*animated, are_walls) : built_in_cycles(are_walls);
    for (std::size_t wad = lists.size(); wad-- > 0;) {
        for (const auto& [first, last, tics] : cycles) {
            const Run run{lists[wad], lists[wad]->find(first), lists[wad]->find(last), tics};
            if (run.first == nullptr || run.last == nullptr || tics == 0) continue;
            if (run.last - run.first >= limits::kAnimationFrames) {
                throw InputError("the animation from {} to {} has more than the limit of {} frames",
                                 first, last, limits::kAnimationFrames);
            }
            runs_.push_back(run);
        }
    }
}

Cycles::Cycle Cycles::from(std::string_view name) const {
    const LumpList* list = nullptr;
    const Lump* own = nullptr;
    for (const Run& run : runs_) {
        if (std::exchange(list, run.list) != run.list) own = list->find(name);
        if (own == nullptr || own < run.first || own > run.last) continue;
        Cycle cycle{{}, kTicsPerSecond / run.tics};
        for (const Lump* lump = run.first; lump <= run.last; ++lump)
            cycle.names.push_back(lump->name);
        std::ranges::rotate(cycle.names, cycle.names.begin() + (own - run.first));
        return cycle;
    }
    return {{name}};
}

}  // namespace rayreel::doom
