#pragma once

#include <functional>
#include <vector>

#include "batch/sequence.hpp"
#include "cli/commands.hpp"
#include "scene/frame_set.hpp"
#include "scene/scene_file.hpp"

/// What the options that the commands share choose: scenes, overrides, frames and a shard.
namespace rayreel {

std::vector<Override> overrides_of(const Arguments& arguments);

/// Calls `use` for each scene file, and then throws the faults of all of them as one InputError.
void for_each_scene_file(const Arguments& arguments, const std::function<void(SceneFile&)>& use);

/// Throws an InputError if `command` was given several.
const std::string& only_scene(const Arguments& arguments, std::string_view command);

/// Throws an InputError if `--quality` was given for a lossless output, which it calls `name`.
void check_quality(const Arguments& arguments, std::string_view name);

/// The frames of `--frames`, or all.
FrameSet selected_frames(const Arguments& arguments, const Scene& scene);

/// K and N of `--shard`, or 1 and 1.
std::pair<int, int> shard_of(const Arguments& arguments);

/// The part of `frames` that `--shard` leaves to this run.
FrameSet own_share(const Arguments& arguments, const FrameSet& frames);

/// `is_output_chosen` is whether the user named the output, which standard input needs in order to
/// replace anything.
Author author_of(const Arguments& arguments, const SceneFile& file, bool is_output_chosen);

/// This run's share of the `selected` frames.
Sequence sequence_of(const Arguments& arguments, const SceneFile& file, const Scene& scene,
                     const FrameSet& selected, FramePattern pattern, bool is_output_chosen);

}  // namespace rayreel
