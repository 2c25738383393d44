#include "scene/scene.hpp"

#include "base/errors.hpp"

namespace rayreel {

FrameSet Scene::check_frames() const {
    if (check_choice) {
        return at_place(source + ": check.frames",
                        [&] { return FrameSet::parse(*check_choice, motion.frames); });
    }
    constexpr int kGaps = 4;
    FrameSet frames;
    for (int i = 0; i <= kGaps; ++i) frames.insert((i * (motion.frames - 1) + kGaps / 2) / kGaps);
    return frames;
}

}  // namespace rayreel
