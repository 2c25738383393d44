#pragma once

#include "base/json.hpp"
#include "scene/assets.hpp"
#include "scene/moving_parts.hpp"
#include "schema/type.hpp"

namespace rayreel {

/// When a surface's pictures keep their transparency.
enum class Transparency { kIgnored, kWhereFound, kAlways };

/// Named by its colour.
Surface plain_surface(Rgb colour);

/// Reads values in canonical form, which stand in a file in `folder`. Each function throws an
/// InputError that names the picture's file.
struct SurfaceReader {
    Assets& assets;
    const Path& folder;
    MovingParts& moving;

    /// A colour or a textured surface. `place` names its offset, if that moves.
    Surface surface(const Json& value, const Place& place,
                    Transparency transparency = Transparency::kIgnored) const;
    /// Only the `texture`, `fps` and `glow` of an object.
    Surface pictures(const Json& object, Transparency transparency) const;
};

}  // namespace rayreel
