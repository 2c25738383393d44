#include "sweep/sweep.hpp"

#include "base/errors.hpp"
#include "scene/scene_digest.hpp"
#include "scene/validate.hpp"

namespace rayreel {

Sweep::Sweep(SceneFile& file, SweepPlan plan, std::string frames, std::string_view output,
             Author author)
    : file_(file),
      plan_(std::move(plan)),
      frame_choice_(std::move(frames)),
      output_(with_scene_name(output, file.name())),
      author_(std::move(author)) {
    constexpr std::size_t kEnoughFaults = 10;
    Faults faults;
    for (int index = 0; index < size() && faults.count() < kEnoughFaults; ++index) {
        const std::string label = plan_.label(plan_.variants[index]);
        faults.attempt(label, [&] {
            const auto [scene, sequence] = load(index);
            validate_frames(scene, sequence.frames);
            destinations_.add_inputs(scene.inputs);
            digest_.add_bytes(bytes_of(label)).add(scene_digest(scene, sequence.frames));
            frame_count_ += sequence.frames.size();
            if (sequence.frames.size() > frames_.size()) frames_ = sequence.frames;
            largest_.width = std::max(largest_.width, scene.stage.viewport.width);
            largest_.height = std::max(largest_.height, scene.stage.viewport.height);
        });
    }
    faults.throw_if_any();
}

Sweep::Loaded Sweep::load(int variant) const {
    const std::vector<Override> overrides = plan_.overrides(plan_.variants[variant]);
    Scene scene = file_.load(overrides);
    FrameSet frames =
        at_place("--frames", [&] { return FrameSet::parse(frame_choice_, scene.motion.frames); });
    const bool is_whole = frames.size() == scene.motion.frames;
    Sequence sequence{FramePattern::in_folder(output_ / plan_.variants[variant].folder),
                      std::move(frames), author_, is_whole,
                      file_.overrides_length(scene, overrides)};
    return {std::move(scene), std::move(sequence)};
}

}  // namespace rayreel
