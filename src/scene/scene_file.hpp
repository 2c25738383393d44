#pragma once

#include <memory>
#include <span>

#include "base/json.hpp"
#include "scene/assets.hpp"
#include "scene/override.hpp"
#include "scene/scene.hpp"

namespace rayreel {

/// A scene file, read once, from which any number of variants can be loaded. They share the map
/// where they can. One object serves one thread at a time.
class SceneFile {
public:
    /// Parses `text` as the file at `path` ("-" for standard input), and applies `overrides`.
    SceneFile(const Path& path, std::string_view text, std::span<const Override> overrides = {});

    static SceneFile read(const Path& path, std::span<const Override> overrides);

    const std::string& name() const { return name_; }

    /// Throws an InputError that lists every fault that it can find.
    Scene load(std::span<const Override> variant = {});

    /// The scene last loaded, in canonical form with its defaults filled in.
    Json canonical() const;

private:
    Scene build(std::span<const Override> variant);
    std::shared_ptr<const Map> load_map(Json& map);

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
