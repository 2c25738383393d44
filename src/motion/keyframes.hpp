#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "base/digest.hpp"

namespace rayreel {

enum class Ease { kLinear, kIn, kOut, kInOut, kStep };
constexpr std::array<std::string_view, 5> kEaseNames{"linear", "in", "out", "inOut", "step"};

struct Keyframe {
    double seconds = 0;
    double value = 0;
    Ease ease = Ease::kLinear;  ///< Shapes the way to this key.
};

/// One or more keys, in strictly rising time.
using Keyframes = std::vector<Keyframe>;

/// The first and last values hold outside the keys.
double value_at(const Keyframes& keys, double seconds);

void add_keyframes(Digest& digest, const Keyframes& keys);

}  // namespace rayreel
