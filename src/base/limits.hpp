#pragma once

#include <cstddef>

/// Input past these limits is refused where it is read, and the rest of the program relies on that.
namespace rayreel::limits {

constexpr int kImageSide = 16'384;
constexpr int kFrames = 10'000'000;
constexpr int kGridSide = 8'192;
constexpr int kTextureSide = 8'192;
constexpr int kLegendSurfaces = 65'000;
constexpr int kListItems = 1'000'000;
constexpr int kVariants = 10'000;
constexpr int kLinedefs = 1'000'000;
constexpr int kAreas = 100'000;
constexpr int kBoundaries = 4'000'000;
constexpr int kLumps = 200'000;
constexpr int kSectors = 65'536;
constexpr int kLevelRecords = 262'144;
constexpr int kAnimations = 1'000;
constexpr int kAnimationFrames = 256;
constexpr std::size_t kLevelTexels = 64'000'000;
constexpr double kScriptSeconds = 10'000;
constexpr double kCoordinate = 1'000'000;
constexpr std::size_t kFileBytes = std::size_t{256} << 20;
constexpr std::size_t kNesting = 64;
constexpr int kExpressionNesting = 1'000;

}  // namespace rayreel::limits
