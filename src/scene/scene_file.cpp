#include "scene/scene_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "scene/fields.hpp"
#include "scene/read_map.hpp"
#include "scene/read_motion.hpp"
#include "scene/read_stage.hpp"

namespace rayreel {

namespace {

/// As --frames would spell it.
std::string frame_choice_of(const Json& frames) {
    if (!frames.is_array()) return frames.is_string() ? frames.get<std::string>() : frames.dump();
    return fmt::format("{}", fmt::join(frames.get<std::vector<int>>(), ","));
}

}  // namespace

std::string scene_name(const Path& path) {
    if (path == "-") return "stdin";
    // The stem of "...json" is "..", which would lead the output out of its folder.
    const std::string stem = path.stem();
    return stem == "." || stem == ".." ? path.filename().string() : stem;
}

SceneFile::SceneFile(const Path& path, std::string_view text, std::span<const Override> overrides)
    : path_(path),
      original_text_(overrides.empty() ? nullptr : std::make_shared<const std::string>(text)),
      name_(scene_name(path)),
      source_(path == "-" ? name_ : path.string()),
      assets_(path),
      rest_(parse_json(text, source_)) {
    if (!rest_.is_object()) {
        throw InputError("{}: expected a scene, which is {}, found {}", source_,
                         scene_type().words(), summary_of(rest_));
    }
    within(source_, [&] {
        for (const Override& change : overrides) change.apply(rest_);
    });
    auto& members = rest_.get_ref<Json::object_t&>();
    const auto map = std::ranges::find_if(members, [](const auto& member) {
        return same_name(member.first, "map") && !member.second.is_null();
    });
    if (map != members.end()) map_ = std::exchange(map->second, Json::object());
}

SceneFile SceneFile::read(const Path& path, std::span<const Override> overrides) {
    return {path, text_of(read_input(path)), overrides};
}

Scene SceneFile::load(std::span<const Override> variant) {
    return within(source_, [&] { return build(variant); });
}

Scene SceneFile::build(std::span<const Override> variant) {
    Json rest = rest_;
    Json own_map;
    for (const Override& change : variant) {
        const bool changes_map = change.path().front() == "map";
        if (changes_map && own_map.is_null()) own_map["map"] = map_;
        change.apply(changes_map ? own_map : rest);
    }

    Faults faults;
    scene_type().read(rest, {}, faults);
    Scene scene{name_, source_};
    faults.attempt("", [&] {
        if (own_map.is_null() && !shared_map_ && !map_.is_null()) shared_map_ = load_map(map_);
        scene.stage.map = own_map.is_null() ? shared_map_ : load_map(own_map["map"]);
    });
    faults.throw_if_any();

    faults.attempt("", [&] { read_stage(rest, assets_, scene.stage); });
    faults.attempt("", [&] { scene.motion = read_motion(rest, scene.stage); });
    faults.throw_if_any();
    if (scene.stage.viewport.view != View::kPerspective)
        scene.stage.trail = Trail(places_visited(scene.motion));
    scene.noclip = rest["camera"]["noclip"];
    scene.inputs = assets_.paths();
    if (rest["check"].contains("frames"))
        scene.check_choice = frame_choice_of(rest["check"]["frames"]);

    rest["output"].erase("duration");
    rest["output"]["frames"] = scene.motion.frames;
    loaded_rest_ = std::move(rest);
    return scene;
}

std::shared_ptr<const Map> SceneFile::load_map(Json& map) {
    return std::make_shared<const Map>(read_map(map, assets_));
}

std::function<bool()> SceneFile::overrides_length(const Scene& scene,
                                                  std::vector<Override> variant) const {
    return [path = path_, text = original_text_, length = scene.motion.frames,
            variant = std::move(variant)] {
        int original = text ? 0 : length;
        if (text)
            Faults().attempt(
                "", [&] { original = SceneFile(path, *text).load(variant).motion.frames; });
        return original != length;
    };
}

Json SceneFile::canonical() const {
    Json whole = loaded_rest_;
    whole["map"] = map_;
    Json& map = whole["map"];
    map.emplace("wallHeight", shared_map_->wall_height());
    map.emplace("outside", shared_map_->grid().outside == kNoWall ? "open" : "wall");
    if (map.contains("grid")) std::for_each(map["grid"].begin(), map["grid"].end(), unpack);
    return whole;
}

}  // namespace rayreel
