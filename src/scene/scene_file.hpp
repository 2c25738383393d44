#pragma once

#include <functional>
#include <memory>
#include <span>

#include "base/json.hpp"
#include "scene/assets.hpp"
#include "scene/override.hpp"
#include "scene/scene.hpp"

namespace rayreel {

/// The stem of a scene file, which names its outputs.
std::string scene_name(const Path& path);

/// A scene file, read once, from which any number of variants can be loaded. They share the map
/// where they can. One object serves one thread at a time.
class SceneFile {
public:
    /// Parses `text` as the file at `path` ("-" for standard input), and applies `overrides`.
    SceneFile(const Path& path, std::string_view text, std::span<const Override> overrides = {});

    static SceneFile read(const Path& path, std::span<const Override> overrides);

    const Path& path() const { return path_; }
    const std::string& name() const { return name_; }

    /// Throws an InputError that lists every fault that it can find.
    Scene load(std::span<const Override> variant = {});

    /// Says, when called, whether `scene` would have another length without the file's overrides.
    std::function<bool()> overrides_length(const Scene& scene,
                                           std::vector<Override> variant = {}) const;

    /// The scene last loaded, in canonical form with its defaults filled in.
    Json canonical() const;

private:
    Scene build(std::span<const Override> variant);
    std::shared_ptr<const Map> load_map(Json& map);

    Path path_;
    /// Null if there are no overrides.
    std::shared_ptr<const std::string> original_text_;
    std::string name_;
    std::string source_;
    Assets assets_;
    /// The map is kept apart from the rest, since it may be too large to copy for each variant.
    Json map_;
    Json rest_;
    Json loaded_rest_;
    std::shared_ptr<const Map> shared_map_;
};

}  // namespace rayreel
