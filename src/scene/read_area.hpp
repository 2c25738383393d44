#pragma once

#include <functional>
#include <vector>

#include "base/json.hpp"
#include "mapfile/map_builder.hpp"
#include "scene/moving_parts.hpp"
#include "schema/type.hpp"

namespace rayreel {

/// Adds a scene's areas to a map. Its functions throw an InputError.
class AreaReader {
public:
    using SurfaceNumbering = std::function<SurfaceId(const Json&, const Place&)>;

    /// `is_under_sky` says whether the shading's ceiling is the sky.
    AreaReader(MapBuilder& builder, MovingParts& moving, bool is_under_sky);

    /// From a legend's entry or an item of `map.areas`, in canonical form.
    AreaId add(const Json& fields, const Place& place, const SurfaceNumbering& id_of);
    AreaId copy(AreaId area);
    /// Puts the ceilings that have no height at `wall_height`, and checks those that stand still.
    void finish(double wall_height);

private:
    /// Returns whether the level moves.
    bool read_level(const Json& fields, const Place& place, const char* name,
                    double Levels::* level, Area& area);

    MapBuilder& builder_;
    MovingParts& moving_;
    bool is_under_sky_;
    std::vector<AreaId> without_height_;
};

}  // namespace rayreel
