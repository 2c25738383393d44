#include "scene/scene_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "scene/map_defaults.hpp"
#include "scene/map_scene.hpp"
#include "scene/presets.hpp"
#include "scene/read_map_file.hpp"
#include "scene/read_motion.hpp"
#include "scene/read_passes.hpp"
#include "scene/read_stage.hpp"
#include "scene/values.hpp"

namespace rayreel {

namespace {

/// As --frames would spell it.
std::string frame_choice_of(const Json& frames) {
    if (!frames.is_array()) return frames.is_string() ? frames.get<std::string>() : frames.dump();
    return fmt::format("{}", fmt::join(frames.get<std::vector<int>>(), ","));
}

/// Puts all but the map in canonical form, and returns what the map takes from it.
MapSettings read_fields(Json& scene, Faults& faults) {
    const Json defaults = preset_defaults(scene);
    scene_type().read(scene, {.defaults = &defaults}, faults);
    MapSettings settings{member_of(member_of(scene, "shading"), "ceiling") == "sky"};
    const Json& wall_height = member_of(member_of(defaults, "map"), "wallHeight");
    if (!wall_height.is_null()) settings.default_wall_height = wall_height;
    settings.uses_tilesets = member_of(member_of(defaults, "map"), "tilesets") == true;
    return settings;
}

}  // namespace

std::string scene_name(const Path& path) {
    if (path == "-") return "stdin";
    // The stem of "...json" is "..", which would lead the output out of its folder.
    const std::string stem = path.stem();
    return stem == "." || stem == ".." ? path.filename().string() : stem;
}

SceneFile::SceneFile(const Path& path, std::string_view text, std::span<const Override> overrides,
                     const std::shared_ptr<TexturePool>& textures, Kind kind)
    : path_(path),
      kind_(kind),
      name_(scene_name(path)),
      source_(path == "-" ? name_ : path.string()),
      assets_(path, kind == Kind::kMap ? Path() : path.parent_path(), textures),
      rest_(kind == Kind::kMap ? Json{{"map", path.string()}} : parse_json(text, source_)) {
    if (!rest_.is_object()) {
        throw InputError("{}: expected a scene, which is {}, found {}", source_,
                         scene_type().words(), summary_of(rest_));
    }
    at_place(source_, [&] {
        for (const Override& change : overrides) change.apply(rest_);
    });
    auto& members = rest_.get_ref<Json::object_t&>();
    const auto map = std::ranges::find_if(members, [](const auto& member) {
        return same_name(member.first, "map") && !member.second.is_null();
    });
    if (map != members.end()) map_ = std::exchange(map->second, Json::object());
    if (overrides.empty()) return;
    original_ = std::async(std::launch::deferred, [path, textures, kind, copy = std::string(text)] {
        return std::make_unique<SceneFile>(path, copy, std::span<const Override>(), textures, kind);
    });
}

SceneFile SceneFile::read(const Path& path, std::span<const Override> overrides,
                          const std::shared_ptr<TexturePool>& textures) {
    if (path == "-" || !is_wad(path)) {
        const Bytes file = read_input(path);
        if (!is_map_file(path, text_of(file))) return {path, text_of(file), overrides, textures};
    }
    return {path, "", overrides, textures, Kind::kMap};
}

Scene SceneFile::load(std::span<const Override> variant) {
    return at_place(source_, [&] {
        if (kind_ == Kind::kScene) return build(variant);
        try {
            return build(variant);
        } catch (const InputError& error) {
            // A map that is the scene is named once.
            throw InputError("{}",
                             replace_all(error.what(), fmt::format("map.file: {}: ", source_), ""));
        }
    });
}

SceneFile::Settled SceneFile::settle(std::span<const Override> variant) {
    Json rest = rest_;
    std::vector<Override> map_changes;
    for (const Override& change : variant) {
        if (change.path().front() == "map") {
            map_changes.push_back(change);
        } else {
            change.apply(rest);
        }
    }

    const bool is_map = kind_ == Kind::kMap;
    if (typed_member(rest, "preset").is_null()) {
        const char* usual = is_map ? "natural" : "original";
        scene_override("preset", names_wad(map_changes) ? "doom" : usual).apply(rest);
    }
    if (is_map) time_map_scene(rest);
    const Json typed = rest;
    Faults faults;
    MapSettings settings = read_fields(rest, faults);
    settings.needs_place = is_map;
    std::shared_ptr<const LoadedMap> loaded;
    faults.attempt("", [&] { loaded = load_map(map_changes, settings); });
    faults.throw_if_any();
    take_map_defaults(rest, typed, *loaded);
    if (is_map) direct_map_scene(rest, typed, *loaded);
    return {std::move(rest), std::move(loaded)};
}

bool SceneFile::names_wad(const std::vector<Override>& changes) const {
    Json own;
    {
        const std::scoped_lock guard(map_mutex_);
        own["map"]["file"] = map_.is_string() ? map_ : typed_member(map_, "file");
    }
    // The map's reader reports the faults.
    for (const Override& change : changes) Faults().attempt("", [&] { change.apply(own); });
    const Json& name = own["map"].is_string() ? own["map"] : typed_member(own["map"], "file");
    return name.is_string() && is_wad(Assets::locate(assets_.folder(), name.get<std::string>()));
}

Scene SceneFile::build(std::span<const Override> variant) {
    const Settled settled = settle(variant);
    const Json& rest = settled.fields;
    const std::shared_ptr<const LoadedMap>& loaded = settled.loaded;
    Faults faults;
    const std::shared_ptr<const Map> map(loaded, &loaded->map);
    MovingParts moving = loaded->moving;
    Scene scene{name_, source_};
    faults.attempt("", [&] { scene.stage = read_stage(rest, assets_, map, moving); });
    faults.attempt("", [&] { scene.motion = read_motion(rest, map, moving, courses_); });
    faults.throw_if_any();
    if (scene.stage.viewport.view != View::kPerspective) scene.stage.trail = trail_of(scene.motion);
    if (!rest["shading"].contains("sky")) scene.stage.sky = *loaded->facts.sky;
    scene.map_summary = loaded->facts.summary;
    scene.passes = read_passes(rest["output"]["passes"]);
    scene.depth_scale = rest["output"].value("depthScale", default_depth_scale(*map));
    scene.noclip = rest["camera"]["noclip"];
    scene.inputs = assets_.paths();
    if (rest["check"].contains("frames"))
        scene.check_choice = frame_choice_of(rest["check"]["frames"]);
    return scene;
}

std::shared_ptr<const LoadedMap> SceneFile::load_map(const std::vector<Override>& changes,
                                                     const MapSettings& settings) {
    std::unique_lock lock(map_mutex_);
    if (changes.empty() && map_.is_null()) return nullptr;
    lock.unlock();
    return maps_.get({changes, settings}, [&] {
        std::unique_lock reading(map_mutex_);
        if (changes.empty()) return read_map(map_, settings, assets_);
        Json own;
        own["map"] = map_;
        reading.unlock();
        for (const Override& change : changes) change.apply(own);
        return read_map(own["map"], settings, assets_);
    });
}

MapTrail SceneFile::trail_of(const Motion& motion) {
    const auto make = [&] { return MapTrail(places_visited(motion)); };
    return motion.course ? *trails_.get(motion.course, make) : make();
}

std::function<bool()> SceneFile::overrides_length(const Scene& scene,
                                                  std::vector<Override> variant) const {
    if (!original_.valid()) return [] { return false; };
    auto differs = [original = original_, length = scene.motion.frames,
                    variant = std::move(variant)] {
        int own_length = 0;
        Faults().attempt("", [&] { own_length = original.get()->load(variant).motion.frames; });
        return own_length != length;
    };
    return [answer = std::async(std::launch::deferred, std::move(differs)).share()] {
        return answer.get();
    };
}

Json SceneFile::canonical(const Scene& scene) {
    Json whole = settle({}).fields;
    whole.erase("pathInfo");
    whole["output"].erase("duration");
    whole["output"]["frames"] = scene.motion.frames;
    whole["output"]["depthScale"] = scene.depth_scale;
    const std::scoped_lock guard(map_mutex_);
    Json& map = whole["map"] = map_;
    map.emplace("wallHeight", scene.stage.map->wall_height());
    map.emplace("outside", scene.stage.map->grid().outside == kNoWall ? "open" : "wall");
    map.emplace("yAxis", scene.stage.map->y_is_up() ? "up" : "down");
    return whole;
}

}  // namespace rayreel
