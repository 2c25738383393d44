#include "cli/selection.hpp"

#include "base/errors.hpp"
#include "base/text.hpp"

namespace rayreel {

namespace {

/// Two whole numbers with `separator` between them.
std::optional<std::pair<int, int>> parse_pair(std::string_view text, char separator) {
    const auto parts = split(text, separator);
    const auto first = parse_number<int>(parts.front());
    const auto second = parse_number<int>(parts.back());
    if (parts.size() != 2 || !first || !second) return std::nullopt;
    return std::pair(*first, *second);
}

}  // namespace

std::vector<Override> overrides_of(const Arguments& arguments) {
    std::vector<Override> overrides;
    Faults faults;
    if (arguments.size) {
        if (const auto size = parse_pair(replace_all(lower_case(*arguments.size), "×", "x"), 'x')) {
            overrides.push_back(scene_override("width", std::to_string(size->first)));
            overrides.push_back(scene_override("height", std::to_string(size->second)));
        } else {
            faults.add("--size",
                       "expected WxH, as in 1920x1080, found " + in_quotes(*arguments.size));
        }
    }
    if (arguments.view) overrides.push_back(scene_override("view", *arguments.view));
    if (arguments.passes) overrides.push_back(scene_override("passes", *arguments.passes));
    for (const std::string& assignment : arguments.sets) {
        faults.attempt("--set", [&] { overrides.push_back(scene_override(assignment)); });
    }
    faults.throw_if_any();
    return overrides;
}

void for_each_scene_file(const Arguments& arguments, const std::function<void(SceneFile&)>& use) {
    const std::vector<Override> overrides = overrides_of(arguments);
    const auto textures = std::make_shared<TexturePool>();
    Faults faults;
    for (const std::string& path : arguments.scenes) {
        faults.attempt("", [&] {
            SceneFile file = SceneFile::read(path, overrides, textures);
            use(file);
        });
    }
    faults.throw_if_any();
}

const std::string& only_scene(const Arguments& arguments, std::string_view command) {
    if (arguments.scenes.size() > 1)
        throw InputError("{} takes one scene, found {}", command, arguments.scenes.size());
    return arguments.scenes.front();
}

void check_quality(const Arguments& arguments, std::string_view name) {
    const auto container = container_of(arguments.output.value_or(""));
    if (!arguments.quality || (container && container != Container::kApng)) return;
    throw InputError(
        "--quality: {} is lossless; leave the option out, or give -o a .mp4, .mov, .mkv, .webm "
        "or .gif file",
        name);
}

FrameSet selected_frames(const Arguments& arguments, const Scene& scene) {
    return at_place(scene.source + ": --frames", [&] {
        return FrameSet::parse(arguments.frames.value_or("all"), scene.motion.frames);
    });
}

std::pair<int, int> shard_of(const Arguments& arguments) {
    const auto shard = parse_pair(arguments.shard.value_or("1/1"), '/');
    if (shard && shard->first >= 1 && shard->first <= shard->second) return *shard;
    throw InputError("--shard: expected K/N with K from 1 to N, as in 1/4, found {}",
                     in_quotes(arguments.shard.value_or("")));
}

FrameSet own_share(const Arguments& arguments, const FrameSet& frames) {
    if (!arguments.shard) return frames;
    const std::pair<int, int> shard = shard_of(arguments);
    int place = 0;
    return frames.where([&](int /*frame*/) { return place++ % shard.second == shard.first - 1; });
}

Author author_of(const Arguments& arguments, const SceneFile& file, bool is_output_chosen) {
    Author author{scene_id(file.path()), file.name()};
    if (file.path() == "-" && !is_output_chosen) author.replaces = Author::Replaces::kNothing;
    if (arguments.force) author.replaces = Author::Replaces::kAnything;
    return author;
}

Sequence sequence_of(const Arguments& arguments, const SceneFile& file, const Scene& scene,
                     const FrameSet& selected, FramePattern pattern, bool is_output_chosen) {
    FrameSet share = own_share(arguments, selected);
    const bool is_whole = share.size() == scene.motion.frames;
    return {std::move(pattern), std::move(share), author_of(arguments, file, is_output_chosen),
            is_whole, file.overrides_length(scene)};
}

}  // namespace rayreel
