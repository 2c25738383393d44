#pragma once

#include <mutex>
#include <string>

#include "batch/claims.hpp"
#include "batch/sequence.hpp"
#include "batch/sweep_plan.hpp"
#include "scene/scene_file.hpp"

namespace rayreel {

/// Renders every variant of a scene to its own folder, with a table, a sheet and a page.
class Sweep {
public:
    /// Validates every variant, and throws an InputError for the faults of all. `frames` is as
    /// for FrameSet::parse, and `{scene}` in `folder` stands for the scene's name.
    Sweep(SceneFile& file, SweepPlan plan, std::string frames, std::string_view folder);

    const SweepPlan& plan() const { return plan_; }
    const std::string& scene_name() const { return scene_name_; }
    const Path& folder() const { return folder_; }
    std::int64_t frame_count() const { return frame_count_; }
    std::size_t largest_picture() const { return largest_.bytes(); }

    /// Throws an OutputError, before it writes anything, if someone else's file is in the way.
    RenderTally run(const RenderOptions& options, Workers& workers);

private:
    struct Loaded {
        Scene scene;
        FrameSet frames;
        FramePattern pattern;
    };

    /// Variants are loaded anew each time, since thousands of them may not fit in memory.
    Loaded load(const Variant& variant);

    SceneFile& file_;
    std::mutex file_mutex_;
    SweepPlan plan_;
    std::string frame_choice_;
    std::string scene_name_;
    Path folder_;
    /// Of the variant that has most.
    FrameSet frames_;
    std::int64_t frame_count_ = 0;
    ImageFormat largest_{0, 0, 3};
};

}  // namespace rayreel
