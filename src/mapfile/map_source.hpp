#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/file.hpp"
#include "base/json.hpp"
#include "mapfile/legend.hpp"
#include "mapfile/map_builder.hpp"
#include "render/stage.hpp"

namespace rayreel {

/// The scene's side of reading a map file. Each function throws an InputError.
class MapHost {
public:
    virtual ~MapHost() = default;

    /// The file that a file in `folder` means by `name`.
    virtual Path locate(const Path& folder, std::string_view name) const = 0;
    /// Both count the file among the scene's inputs.
    virtual Bytes read(const Path& path) = 0;
    virtual std::shared_ptr<const Texture> texture(const Path& path, Texture::Use use) = 0;
    /// From an object of an area's fields as a user types them, whose textures lie in `folder`.
    /// `label` names the area in messages.
    virtual AreaId add_area(Json fields, std::string_view label, const Path& folder) = 0;
    /// A new area that moves as `area` does, and whose surfaces the reader may change.
    virtual AreaId copy_area(AreaId area) = 0;
};

/// All that the reader of a map file is given.
struct MapSource {
    Path path;
    ByteView bytes;
    /// The map that names the file, in canonical form, and the folder that its names start from.
    /// `things`, `tilesets` and the layers are absent unless they were given.
    const Json& fields;
    Path fields_folder;
    const Legend& legend;
    SurfaceId outside = kPlainWall;
    /// These are as the scene or its preset has them, or else the defaults.
    double wall_height = 1;
    bool y_is_up = false;
    bool uses_tilesets = false;
    MapBuilder& builder;
    MapHost& host;
    /// Whether the scene chose `outside`.
    bool is_outside_given = false;
};

/// What a file says besides its walls and its start, which go to the builder. The scene's own
/// fields come first.
struct MapFacts {
    std::optional<Sky> sky;
    std::optional<Rgb> floor;
    std::optional<Rgb> ceiling;
    std::optional<bool> y_is_up;
    std::optional<double> wall_height;
    /// A line for `info`, such as "Doom level E1M1".
    std::string summary;
};

}  // namespace rayreel
