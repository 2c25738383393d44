#pragma once

#include <optional>

#include "base/file.hpp"
#include "scene/frame_set.hpp"
#include "scene/scene.hpp"

namespace rayreel {

enum class Container { kMp4, kMov, kMatroska, kWebm, kGif, kApng };

enum class Quality { kLow, kNormal, kHigh };

struct Video {
    Path path;
    Container container = Container::kMp4;
    ImageFormat format;
    double fps = 0;
    Quality quality = Quality::kNormal;
};

/// What the extension of `path` stands for, if it is a video's.
std::optional<Container> container_of(const Path& path);

inline bool is_video_name(const Path& path) {
    return container_of(path).has_value();
}

/// `path` is a video's. Throws an InputError unless `frames` can play in real time: they must be
/// evenly spaced, at a rate that the container can hold.
Video plan_video(const Path& path, const Scene& scene, const FrameSet& frames, Quality quality);

}  // namespace rayreel
