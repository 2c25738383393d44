#include "sweep/sweep_folder.hpp"

#include <fmt/format.h>

#include <mutex>
#include <set>

#include "sweep/contact_sheet.hpp"
#include "sweep/sweep_page.hpp"
#include "sweep/sweep_table.hpp"

namespace rayreel {
namespace {

constexpr const char* kTable = "sweep.csv";
constexpr const char* kSheet = "sheet.png";
constexpr const char* kPage = "index.html";

}  // namespace

SweepFolder::SweepFolder(const Sweep& sweep) : sweep_(sweep), results_(sweep.size()) {
    Destinations destinations = sweep.destinations();
    for (const char* name : {kTable, kSheet, kPage})
        destinations.add_output(FramePattern::of_file(sweep.output() / name), name);
    for (const Variant& variant : sweep.plan().variants)
        destinations.add_output(FramePattern::in_folder(sweep.output() / variant.folder),
                                variant.folder);
}

Document SweepFolder::document(const char* name) const {
    return {sweep_.output() / name, sweep_.author(), sweep_.digest().value(), is_sweep_table};
}

RenderTally SweepFolder::write(const RenderOptions& options, Workers& workers,
                               const std::function<void(int, const Sweep::Loaded&)>& on_variant) {
    const SweepPlan& plan = sweep_.plan();
    for (const char* name : {kPage, kSheet, kTable}) document(name).check_way();
    std::vector<FrameSet> current(sweep_.size());
    workers.for_each_index(sweep_.size(), [&](int index) {
        if (!Folder(sweep_.output() / plan.variants[index].folder).exists()) return;
        const auto [scene, sequence] = sweep_.load(index);
        current[index] = inspect_sequence(scene, sequence, workers);
    });

    OutputFolder folder(sweep_.output(), {document(kPage).reservation()});
    const std::string& name = sweep_.file().name();
    const int first = sweep_.frames().first();
    ContactSheet sheet(plan, fmt::format("{}, frame {}", name, first), sweep_.largest());
    RenderTally total;
    std::mutex mutex;
    workers.for_each_index(sweep_.size(), [&](int index) {
        const Sweep::Loaded loaded = sweep_.load(index);
        const auto& [scene, sequence] = loaded;
        Brightness brightness;
        RenderOptions measuring = options;
        measuring.on_picture = [&](int frame, const Picture& picture, Brightness of_frame) {
            if (Image pixels; frame == first) sheet.place(index, picture.paint(pixels));
            const std::scoped_lock guard(mutex);
            brightness += of_frame;
        };
        OutputFolder own(sequence.pattern.folder(), {sequence.reservation(scene)});
        const RenderTally tally =
            write_sequence(scene, sequence, own, current[index], measuring, workers);
        const std::scoped_lock guard(mutex);
        results_[index] = {brightness.luma(), sequence.frames.last(), scene.stage.viewport.width,
                           scene.stage.viewport.height, scene.motion.fps};
        total += tally;
        on_variant(index, loaded);
    });
    document(kTable).write(folder, sweep_table(plan, results_));
    document(kSheet).write(folder, sheet.image());
    document(kPage).write(
        folder, sweep_page(plan, results_, name, sweep_.frames(), own_values(sweep_.file(), plan)));
    folder.check_still_there();
    return total;
}

std::filesystem::path SweepFolder::page() const {
    return sweep_.output() / kPage;
}

std::vector<std::string> SweepFolder::left_over() const {
    std::set<std::string> names;
    Folder(sweep_.output()).list([&](std::string_view name) {
        std::error_code unknown;
        if (name.contains('=') && is_directory(sweep_.output() / name, unknown))
            names.emplace(name);
    });
    for (const Variant& variant : sweep_.plan().variants) names.erase(variant.folder);
    return {names.begin(), names.end()};
}

}  // namespace rayreel
