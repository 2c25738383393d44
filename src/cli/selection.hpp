#pragma once

#include <functional>
#include <vector>

#include "cli/commands.hpp"
#include "scene/frame_set.hpp"
#include "scene/scene_file.hpp"

/// What the options that the commands share choose: scenes, overrides, frames and a shard.
namespace rayreel {

std::vector<Override> overrides_of(const Arguments& arguments);

/// Calls `use` for each scene file, and then throws the faults of all of them as one InputError.
void for_each_scene_file(const Arguments& arguments, const std::function<void(SceneFile&)>& use);

/// The frames of `--frames`, or all.
FrameSet selected_frames(const Arguments& arguments, const Scene& scene);

/// The part of `frames` that `--shard` leaves to this run.
FrameSet own_share(const Arguments& arguments, const FrameSet& frames);

}  // namespace rayreel
