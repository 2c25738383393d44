#pragma once

#include <string>

#include "base/digest.hpp"
#include "batch/sequence.hpp"
#include "output/destinations.hpp"
#include "scene/scene_file.hpp"
#include "sweep/sweep_plan.hpp"

namespace rayreel {

/// The variants of a scene, all valid, for a SweepFolder or a SweepVideo to write.
class Sweep {
public:
    struct Loaded {
        Scene scene;
        Sequence sequence;
    };

    /// Throws an InputError for the faults of all variants. `frames` is as for FrameSet::parse, and
    /// `{scene}` in `output` stands for the scene's name.
    Sweep(SceneFile& file, SweepPlan plan, std::string frames, std::string_view output,
          Author author);

    SceneFile& file() const { return file_; }
    const SweepPlan& plan() const { return plan_; }
    int size() const { return static_cast<int>(plan_.variants.size()); }
    const Path& output() const { return output_; }
    const Author& author() const { return author_; }
    /// With the inputs of all variants, and no output yet.
    Destinations destinations() const { return destinations_; }
    /// Those of the variant that has most.
    const FrameSet& frames() const { return frames_; }
    std::int64_t frame_count() const { return frame_count_; }
    /// Stands for the labels and the selected frames of all variants.
    Digest digest() const { return digest_; }
    ImageFormat largest() const { return largest_; }

    /// Loads it anew, since thousands of them may not fit in memory.
    Loaded load(int variant) const;

private:
    SceneFile& file_;
    SweepPlan plan_;
    std::string frame_choice_;
    Path output_;
    Author author_;
    Destinations destinations_;
    FrameSet frames_;
    std::int64_t frame_count_ = 0;
    Digest digest_;
    ImageFormat largest_{0, 0, 3};
};

}  // namespace rayreel
