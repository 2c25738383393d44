#include "sweep/sweep.hpp"

#include <mutex>
#include <set>

#include "base/errors.hpp"
#include "output/destinations.hpp"
#include "scene/scene_digest.hpp"
#include "scene/validate.hpp"
#include "sweep/contact_sheet.hpp"
#include "sweep/sweep_page.hpp"
#include "sweep/sweep_table.hpp"
#include "video/video_plan.hpp"

namespace rayreel {
namespace {

constexpr const char* kTable = "sweep.csv";
constexpr const char* kSheet = "sheet.png";
constexpr const char* kPageName = "index.html";

/// In bytes, without the map, the course and the textures.
std::size_t rough_size_of(const Sweep::Loaded& loaded) {
    constexpr std::size_t kPart = 256;
    const auto& [scene, sequence] = loaded;
    std::size_t bytes =
        sizeof(loaded) + kPart * (scene.inputs.size() + scene.stage.sprites.size()) +
        sizeof(Vec2) * scene.stage.trail.points().size() + sizeof(int) * sequence.frames.last();
    for (const Track& track : scene.motion.tracks) {
        const auto* keys = std::get_if<Keyframes>(&track.source);
        bytes += kPart + sizeof(Keyframe) *
                             (keys != nullptr ? keys->size()
                                              : std::get<Expression>(track.source).text().size());
    }
    return bytes;
}

}  // namespace

Sweep::Sweep(SceneFile& file, SweepPlan plan, std::string frames, std::string_view folder,
             Author author)
    : file_(file),
      plan_(std::move(plan)),
      frame_choice_(std::move(frames)),
      folder_(with_scene_name(folder, file.name())),
      author_(std::move(author)),
      results_(plan_.variants.size()) {
    constexpr std::size_t kEnoughFaults = 10;
    Faults faults;
    Destinations destinations;
    for (int index = 0; index < std::ssize(results_) && faults.count() < kEnoughFaults; ++index) {
        const std::string label = plan_.label(plan_.variants[index]);
        faults.attempt(label, [&] {
            Loaded loaded = load(index);
            const auto& [scene, sequence] = loaded;
            validate_frames(scene, sequence.frames);
            destinations.add_inputs(scene.inputs);
            digest_.add_bytes(bytes_of(label)).add(scene_digest(scene, sequence.frames));
            results_[index] = {.last_frame = sequence.frames.last(),
                               .width = scene.stage.viewport.width,
                               .height = scene.stage.viewport.height,
                               .fps = scene.motion.fps};
            frame_count_ += sequence.frames.size();
            if (sequence.frames.size() > frames_.size()) frames_ = sequence.frames;
            largest_.width = std::max(largest_.width, scene.stage.viewport.width);
            largest_.height = std::max(largest_.height, scene.stage.viewport.height);
            keep_if_cheap(index, std::move(loaded));
        });
    }
    faults.throw_if_any();
    if (is_video_name(folder)) {
        destinations.add_output(FramePattern::of_file(folder_), file.name());
        return;
    }
    for (const char* name : {kTable, kSheet, kPageName})
        destinations.add_output(FramePattern::of_file(folder_ / name), name);
    for (const Variant& variant : plan_.variants)
        destinations.add_output(FramePattern::in_folder(folder_ / variant.folder), variant.folder);
}

void Sweep::keep_if_cheap(int variant, Loaded loaded) {
    constexpr std::size_t kMostBytes = std::size_t{32} << 20;
    if (variant != std::ssize(kept_)) return;
    const Scene& first = (kept_.empty() ? loaded : kept_.front()).scene;
    const bool shares_large_parts = loaded.scene.stage.map == first.stage.map &&
                                    loaded.scene.motion.course == first.motion.course;
    kept_bytes_ += rough_size_of(loaded);
    if (shares_large_parts && kept_bytes_ <= kMostBytes) kept_.push_back(std::move(loaded));
}

Sweep::Loaded Sweep::load(int variant) const {
    if (variant < std::ssize(kept_)) return kept_[variant];
    const std::vector<Override> overrides = plan_.overrides(plan_.variants[variant]);
    Scene scene = file_.load(overrides);
    FrameSet frames =
        at_place("--frames", [&] { return FrameSet::parse(frame_choice_, scene.motion.frames); });
    const bool is_whole = frames.size() == scene.motion.frames;
    Sequence sequence{FramePattern::in_folder(folder_ / plan_.variants[variant].folder),
                      std::move(frames), author_, is_whole,
                      file_.overrides_length(scene, overrides)};
    return {std::move(scene), std::move(sequence)};
}

Document Sweep::document(const char* name) const {
    return {folder_ / name, author_, digest_.value(), is_sweep_table};
}

RenderTally Sweep::run(const RenderOptions& options, Workers& workers,
                       const std::function<void(int, const Loaded&)>& on_variant) {
    const int count = static_cast<int>(plan_.variants.size());
    for (const char* name : {kPageName, kSheet, kTable}) document(name).check_way();
    std::vector<FrameSet> current(count);
    workers.for_each_index(count, [&](int index) {
        if (!Folder(folder_ / plan_.variants[index].folder).exists()) return;
        const Loaded loaded = load(index);
        current[index] = inspect_sequence(loaded.scene, loaded.sequence, workers);
    });

    OutputFolder folder(folder_, {document(kPageName).reservation()});
    ContactSheet sheet(plan_, fmt::format("{}, frame {}", file_.name(), frames_.first()), largest_);
    RenderTally total;
    std::mutex mutex;
    workers.for_each_index(count, [&](int index) {
        const Loaded loaded = load(index);
        Brightness brightness;
        RenderOptions measuring = options;
        measuring.on_picture = [&](int frame, const Picture& picture, Brightness of_frame) {
            if (Image pixels; frame == frames_.first()) sheet.place(index, picture.paint(pixels));
            const std::lock_guard guard(mutex);
            brightness += of_frame;
        };
        OutputFolder own(loaded.sequence.pattern.folder(),
                         {loaded.sequence.reservation(loaded.scene)});
        const RenderTally tally =
            write_sequence(loaded.scene, loaded.sequence, own, current[index], measuring, workers);
        const std::lock_guard guard(mutex);
        results_[index].brightness = brightness.luma();
        total += tally;
        on_variant(index, loaded);
    });
    document(kTable).write(folder, sweep_table(plan_, results_));
    document(kSheet).write(folder, sheet.image());
    document(kPageName).write(
        folder, sweep_page(plan_, results_, file_.name(), frames_, own_values(file_, plan_)));
    folder.check_still_there();
    return total;
}

std::vector<std::string> Sweep::left_over() const {
    std::set<std::string> names;
    Folder(folder_).list([&](std::string_view name) {
        std::error_code unknown;
        if (name.find('=') != std::string_view::npos && is_directory(folder_ / name, unknown))
            names.emplace(name);
    });
    for (const Variant& variant : plan_.variants) names.erase(variant.folder);
    return {names.begin(), names.end()};
}

}  // namespace rayreel
