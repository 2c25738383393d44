#include "motion/keyframes.hpp"

#include <algorithm>

#include "base/maths.hpp"

namespace rayreel {

namespace {

double eased(Ease ease, double share) {
    switch (ease) {
        case Ease::kIn: return share * share;
        case Ease::kOut: return share * (2 - share);
        case Ease::kInOut: return maths::smooth(share);
        case Ease::kStep: return 0;
        case Ease::kLinear: break;
    }
    return share;
}

}  // namespace

double value_at(const Keyframes& keys, double seconds) {
    const auto next = std::ranges::upper_bound(keys, seconds, {}, &Keyframe::seconds);
    if (next == keys.begin()) return next->value;
    const Keyframe& last = *(next - 1);
    if (next == keys.end()) return last.value;
    const double share = (seconds - last.seconds) / (next->seconds - last.seconds);
    // Rounding must not carry a value past its keys, which may stand at the edge of its range.
    const auto [low, high] = std::minmax(last.value, next->value);
    return std::clamp(maths::lerp(last.value, next->value, eased(next->ease, share)), low, high);
}

void add_keyframes(Digest& digest, const Keyframes& keys) {
    digest.add(keys.size());
    for (const Keyframe& key : keys) digest.add(key.seconds, key.value, key.ease);
}

}  // namespace rayreel
