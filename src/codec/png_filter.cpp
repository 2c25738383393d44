#include "codec/png_filter.hpp"

#include "base/vectorised.hpp"

namespace rayreel::png {

namespace {

inline std::uint8_t paeth(std::uint8_t left, std::uint8_t above, std::uint8_t corner) {
    const auto distance = [](std::int16_t x) -> std::int16_t { return x < 0 ? -x : x; };
    const std::int16_t to_left = distance(above - corner);
    const std::int16_t to_above = distance(left - corner);
    const std::int16_t to_corner = distance(left + above - 2 * corner);
    const std::uint8_t other = to_above <= to_corner ? above : corner;
    return to_left <= at_most(to_above, to_corner) ? left : other;
}

template <class Predict>
[[gnu::always_inline]] inline void subtract(const std::uint8_t* bytes, int size,
                                            std::uint8_t* __restrict residuals, Predict predict) {
    for (int i = 0; i < size; ++i) residuals[i] = bytes[i] - predict(i);
}

RAYREEL_VECTORISED void apply(Filter filter, const std::uint8_t* bytes, Neighbours from, int size,
                              std::uint8_t* residuals) {
    switch (filter) {
        case kNone: return subtract(bytes, size, residuals, [](int /*i*/) { return 0; });
        case kSub: return subtract(bytes, size, residuals, [=](int i) { return from.left[i]; });
        case kUp: return subtract(bytes, size, residuals, [=](int i) { return from.above[i]; });
        case kAverage:
            return subtract(bytes, size, residuals,
                            [=](int i) { return (from.left[i] + from.above[i]) / 2; });
        case kPaeth:
            return subtract(bytes, size, residuals, [=](int i) {
                return paeth(from.left[i], from.above[i], from.corner[i]);
            });
    }
}

}  // namespace

void apply_filter(Filter filter, const std::uint8_t* bytes, Neighbours neighbours, int size,
                  std::uint8_t* residuals) {
    apply(filter, bytes, neighbours, size, residuals);
}

}  // namespace rayreel::png
