#pragma once

#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <span>

#include "base/json.hpp"
#include "base/memo.hpp"
#include "scene/assets.hpp"
#include "scene/fields.hpp"
#include "scene/read_course.hpp"
#include "scene/read_map.hpp"
#include "scene/scene.hpp"

namespace rayreel {

/// The stem of a scene file, which names its outputs.
std::string scene_name(const Path& path);

/// A scene file, read once, from which any number of variants can be loaded. They share the map,
/// the course and the textures where they can. Any number of threads may load at once.
class SceneFile {
public:
    /// A map file stands for a scene that names it, and lies in the working folder.
    enum class Kind { kScene, kMap };

    /// Parses `text` as the file at `path` ("-" for standard input), and applies `overrides`.
    SceneFile(const Path& path, std::string_view text, std::span<const Override> overrides = {},
              const std::shared_ptr<TexturePool>& textures = std::make_shared<TexturePool>(),
              Kind kind = Kind::kScene);

    /// Of either kind.
    static SceneFile read(
        const Path& path, std::span<const Override> overrides,
        const std::shared_ptr<TexturePool>& textures = std::make_shared<TexturePool>());

    const Path& path() const { return path_; }
    const std::string& name() const { return name_; }

    /// Throws an InputError that lists every fault that it can find.
    Scene load(std::span<const Override> variant = {});

    /// Says, when called, whether `scene` would have another length without the file's overrides.
    /// The first call works it out, and may outlive this object.
    std::function<bool()> overrides_length(const Scene& scene,
                                           std::vector<Override> variant = {}) const;

    /// `scene`, loaded with no variant, in canonical form with its defaults filled in.
    Json canonical(const Scene& scene);

private:
    struct Settled {
        /// All but the map, in canonical form.
        Json fields;
        std::shared_ptr<const LoadedMap> loaded;
    };

    Settled settle(std::span<const Override> variant);
    bool names_wad(const std::vector<Override>& changes) const;
    Scene build(std::span<const Override> variant);
    std::shared_ptr<const LoadedMap> load_map(const std::vector<Override>& changes,
                                              const MapSettings& settings);
    MapTrail trail_of(const Motion& motion);

    Path path_;
    Kind kind_;
    /// The file without its overrides, parsed when first asked for. Not valid if there are none.
    std::shared_future<std::unique_ptr<SceneFile>> original_;
    std::string name_;
    std::string source_;
    Assets assets_;
    /// The map is kept apart from the rest, since it may be too large to copy for each variant.
    Json map_;
    /// Guards `map_`, which is put in canonical form where it lies.
    mutable std::mutex map_mutex_;
    Json rest_;
    Memo<std::pair<std::vector<Override>, MapSettings>, LoadedMap> maps_;
    CourseReader courses_{assets_};
    Memo<std::shared_ptr<const Course>, MapTrail> trails_;
};

}  // namespace rayreel
