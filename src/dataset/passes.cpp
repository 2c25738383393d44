#include "dataset/passes.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include "base/digest.hpp"
#include "base/errors.hpp"
#include "batch/frames_on_disk.hpp"
#include "dataset/tables.hpp"
#include "scene/validate.hpp"

namespace rayreel {
namespace {

constexpr std::array kPicturePasses{Pass::kColour, Pass::kDepth, Pass::kLabels};
constexpr const char* kLabelsFile = "labels.json";
constexpr const char* kPosesFile = "poses.csv";
constexpr const char* kTransformsFile = "transforms.json";

bool is_among(Pass pass, std::span<const Pass> passes) {
    return std::ranges::contains(passes, pass);
}

FramePattern pattern_of(Pass pass, const FramePattern& colour) {
    if (pass == Pass::kColour) return colour;
    return FramePattern::in_folder(colour.folder(), pass == Pass::kDepth ? "depth_" : "label_");
}

}  // namespace

Passes::Passes(const Scene& scene, const Sequence& colour, std::span<const Pass> passes)
    : colour_(colour), passes_(passes.begin(), passes.end()) {
    for (const Pass pass : kPicturePasses) {
        if (!is_among(pass, passes)) continue;
        const Sequence& sequence = sequences_.emplace_back(sequence_of(scene, pass));
        if (pass == Pass::kLabels) add_table(kLabelsFile, labels_table(sequence.data->labels));
    }
    if (!is_among(Pass::kPoses, passes)) return;
    if (!colour.is_whole) validate_frames(scene, FrameSet::parse("all", scene.motion.frames));
    add_table(kPosesFile, poses_table(scene));
    add_table(kTransformsFile, transforms(scene, is_among(Pass::kDepth, passes)));
}

Sequence Passes::sequence_of(const Scene& scene, Pass pass) const {
    Sequence sequence = colour_;
    if (pass == Pass::kColour) return sequence;
    sequence.pattern = pattern_of(pass, colour_.pattern);
    sequence.data = at_place(scene.source, [&] {
        return std::make_shared<const DataPass>(pass, scene.stage, scene.depth_scale);
    });
    // As another author's, its files are never taken for those of another pass.
    sequence.author.id += fmt::format("/{}", kPassNames[std::to_underlying(pass)]);
    sequence.author.stem = "/";
    return sequence;
}

std::string Passes::transforms(const Scene& scene, bool has_depth) const {
    return transforms_table(
        scene, colour_.pattern,
        has_depth ? std::optional(pattern_of(Pass::kDepth, colour_.pattern)) : std::nullopt);
}

void Passes::add_table(const char* name, std::string text) {
    const std::uint64_t checksum = checksum_of(bytes_of(text));
    tables_.push_back(
        {{colour_.pattern.folder() / name, colour_.author, checksum}, std::move(text)});
}

std::vector<Sequence> Passes::others(const Scene& scene) const {
    std::vector<Sequence> others;
    if (!colour_.pattern.is_of_folder()) return others;
    const Folder folder(colour_.pattern.folder());
    for (const Pass pass : kPicturePasses) {
        if (is_among(pass, passes_)) continue;
        const Listing listing =
            list_frames(folder, pattern_of(pass, colour_.pattern), scene.motion.frames);
        if (listing.in_scene.empty() && listing.past_end.empty()) continue;
        Faults().attempt("", [&] { others.emplace_back(sequence_of(scene, pass)).frames = {}; });
    }
    return others;
}

std::vector<Path> Passes::outdated_tables(const Scene& scene) const {
    std::vector<Path> outdated;
    if (!colour_.pattern.is_of_folder()) return outdated;
    // Each of `fitting` makes a text that the table may have. They are slow, so they come last.
    const auto look_at = [&](Pass pass, const char* name, const auto&... fitting) {
        if (is_among(pass, passes_)) return;
        const Document table{colour_.pattern.folder() / name, colour_.author};
        const Ownership ownership = table.ownership();
        if (!ownership.is_ours()) return;
        bool fits = false;
        Faults().attempt(
            "", [&] { fits = (ownership.is_current(checksum_of(bytes_of(fitting()))) || ...); });
        if (!fits) outdated.push_back(table.path);
    };
    look_at(Pass::kLabels, kLabelsFile,
            [&] { return labels_table(sequence_of(scene, Pass::kLabels).data->labels); });
    look_at(Pass::kPoses, kPosesFile, [&] { return poses_table(scene); });
    look_at(
        Pass::kPoses, kTransformsFile, [&] { return transforms(scene, true); },
        [&] { return transforms(scene, false); });
    return outdated;
}

std::vector<FramePattern> Passes::files() const {
    std::vector<FramePattern> files;
    files.reserve(sequences_.size() + tables_.size());
    for (const Sequence& sequence : sequences_) files.push_back(sequence.pattern);
    for (const Table& table : tables_) files.push_back(FramePattern::of_file(table.document.path));
    return files;
}

void Passes::inspect(const Scene& scene, Workers& workers) {
    for (const Sequence& sequence : sequences_)
        current_.push_back(inspect_sequence(scene, sequence, workers));
    for (const Table& table : tables_) table.document.check_way();
}

RenderTally Passes::write(const Scene& scene, const RenderOptions& options,
                          Workers& workers) const {
    std::vector<Reservation> reservations;
    reservations.reserve(sequences_.size() + tables_.size());
    for (const Sequence& sequence : sequences_) reservations.push_back(sequence.reservation(scene));
    for (const Table& table : tables_) reservations.push_back(table.document.reservation());
    OutputFolder folder(colour_.pattern.folder(), reservations);
    RenderTally tally;
    for (const Table& table : tables_) {
        table.document.write(folder, table.text);
        tally.bytes += std::ssize(table.text);
    }
    FrameSet written;
    std::mutex mutex;
    RenderOptions counting = options;
    counting.on_written = [&](int frame) {
        const std::scoped_lock guard(mutex);
        written.insert(frame);
    };
    for (std::size_t i = 0; i < sequences_.size(); ++i)
        tally += write_sequence(scene, sequences_[i], folder, current_[i], counting, workers);
    tally.written = written.size();
    tally.skipped = sequences_.empty() ? 0 : colour_.frames.size() - written.size();
    return tally;
}

}  // namespace rayreel
