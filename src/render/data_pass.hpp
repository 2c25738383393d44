#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "render/labels.hpp"
#include "render/stage.hpp"

namespace rayreel {

enum class Pass { kColour, kDepth, kLabels, kPoses };
constexpr std::array<std::string_view, 4> kPassNames{"colour", "depth", "labels", "poses"};

/// What depth or label pictures have in common. They are 16-bit gray, of the perspective view, with
/// one ray a pixel and nothing blended.
struct DataPass {
    /// Throws an InputError if there are too many labels.
    DataPass(Pass of_pass, Stage colour_stage, double scale);
    DataPass(const DataPass&) = delete;
    DataPass& operator=(const DataPass&) = delete;

    Pass pass;
    Stage stage;
    /// Levels in a map unit.
    double depth_scale;
    Labels labels;
    /// Of what it adds to the stage.
    std::uint64_t digest = 0;
};

/// 1000, or the largest smaller power of ten at which the map's diagonal fits in 16 bits.
double default_depth_scale(const Map& map);

}  // namespace rayreel
