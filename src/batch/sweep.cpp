#include "batch/sweep.hpp"

#include "base/errors.hpp"
#include "batch/contact_sheet.hpp"
#include "batch/documents.hpp"
#include "batch/sweep_page.hpp"
#include "batch/sweep_table.hpp"
#include "scene/validate.hpp"

namespace rayreel {

namespace {

constexpr const char* kTable = "sweep.csv";
constexpr const char* kSheet = "sheet.png";
constexpr const char* kPage = "index.html";

}  // namespace

Sweep::Sweep(SceneFile& file, SweepPlan plan, std::string frames, std::string_view folder)
    : file_(file),
      plan_(std::move(plan)),
      frame_choice_(std::move(frames)),
      scene_name_(file.name()),
      folder_(with_scene_name(folder, scene_name_)) {
    constexpr std::size_t kEnoughFaults = 10;
    Faults faults;
    Claims claims;
    for (Variant& variant : plan_.variants) {
        if (faults.count() >= kEnoughFaults) break;
        faults.attempt(plan_.label(variant), [&] {
            const Loaded loaded = load(variant);
            validate_frames(loaded.scene, loaded.frames);
            claims.add_inputs(loaded.scene);
            variant.last_frame = loaded.frames.last();
            frame_count_ += loaded.frames.size();
            if (loaded.frames.size() > frames_.size()) frames_ = loaded.frames;
            largest_.width = std::max(largest_.width, loaded.scene.stage.viewport.width);
            largest_.height = std::max(largest_.height, loaded.scene.stage.viewport.height);
        });
    }
    faults.throw_if_any();
    for (const char* name : {kTable, kSheet, kPage})
        claims.add_output(FramePattern::of_file(folder_ / name), name);
    for (const Variant& variant : plan_.variants) {
        claims.add_output(FramePattern::in_folder(folder_ / variant.folder), variant.folder);
    }
}

Sweep::Loaded Sweep::load(const Variant& variant) {
    const std::vector<Override> overrides = plan_.overrides(variant);
    const std::lock_guard guard(file_mutex_);
    Scene scene = file_.load(overrides);
    FrameSet frames =
        within("--frames", [&] { return FrameSet::parse(frame_choice_, scene.motion.frames); });
    return {std::move(scene), std::move(frames), FramePattern::in_folder(folder_ / variant.folder)};
}

RenderTally Sweep::run(const RenderOptions& options, Workers& workers) {
    const int count = static_cast<int>(plan_.variants.size());
    for (const char* name : {kTable, kSheet, kPage})
        check_document_replaceable(folder_ / name, options.force);
    std::vector<Survey> surveys(count);
    workers.for_each_index(count, [&](int index) {
        if (!Folder(folder_ / plan_.variants[index].folder).exists()) return;
        const Loaded loaded = load(plan_.variants[index]);
        surveys[index] =
            survey_folder(loaded.scene, loaded.pattern, loaded.frames, options.force, workers);
    });

    OutputFolder folder(folder_);
    ContactSheet sheet(plan_, fmt::format("{}, frame {}", scene_name_, frames_.first()), largest_);
    RenderTally total;
    std::mutex mutex;
    workers.for_each_index(count, [&](int index) {
        const Loaded loaded = load(plan_.variants[index]);
        Brightness brightness;
        RenderOptions measuring = options;
        measuring.on_picture = [&](int frame, Renderer& renderer) {
            if (frame == frames_.first()) sheet.place(index, renderer.pixels());
            const Brightness of_frame = renderer.brightness();
            const std::lock_guard guard(mutex);
            brightness += of_frame;
        };
        const RenderTally tally = write_sequence(loaded.scene, loaded.pattern, loaded.frames,
                                                 surveys[index], measuring, workers);
        const std::lock_guard guard(mutex);
        plan_.variants[index].brightness = brightness.luma();
        total += tally;
    });

    write_document(folder, kTable, sweep_table(plan_), options.force);
    write_document(folder, kSheet, sheet.image(), options.force);
    write_document(folder, kPage, sweep_page(plan_, scene_name_, frames_), options.force);
    folder.check_still_there();
    return total;
}

}  // namespace rayreel
