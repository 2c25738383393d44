#include "mapfile/doom/things.hpp"

#include <algorithm>

#include "mapfile/doom/cycles.hpp"
#include "mapfile/doom/thing_types.hpp"
#include "mapfile/doom/wall_textures.hpp"

namespace rayreel::doom {
namespace {

constexpr int kSpriteViews = 8;

struct SpritePicture {
    const Lump* lump = nullptr;
    bool is_mirrored = false;

    Box box() const {
        Box box = box_of(*lump);
        if (is_mirrored) box.x = -box.x - box.width;
        return box;
    }

    bool operator==(const SpritePicture&) const = default;
};

/// A frame from each side, starting at its front.
using SpriteFrame = std::array<SpritePicture, kSpriteViews>;

Box box_round(const Box& a, const Box& b) {
    const int x = std::min(a.x, b.x);
    const int y = std::min(a.y, b.y);
    return {x, y, std::max(a.x + a.width, b.x + b.width) - x,
            std::max(a.y + a.height, b.y + b.height) - y};
}

void mirror(Image& image) {
    const auto [width, height, channels] = image.format;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width / 2; ++x)
            std::swap_ranges(image.pixel(x, y), image.pixel(x + 1, y),
                             image.pixel(width - 1 - x, y));
    }
}

void make_shadow(Image& image) {
    for (std::size_t i = 0; i < image.pixels.size(); ++i)
        image.pixels[i] = i % 4 == 3 ? image.pixels[i] / 3 : 0;
}

class SpriteViews {
public:
    SpriteViews(Wads wads, Painter& painter, MapBuilder& builder)
        : painter_(painter), builder_(builder) {
        for (const Wad& wad : wads) {
            for (const Lump& lump : wad.sprites.all()) {
                list({&lump, false}, 4);
                list({&lump, true}, 6);
            }
        }
    }

    const std::vector<Prop::View>& of(const ThingType& type) {
        std::vector<Prop::View>& views = views_[type.number];
        if (!views.empty()) return views;
        std::array<std::vector<SpritePicture>, kSpriteViews> sides;
        for (const char letter : type.frames) {
            const std::string name = std::string(type.sprite) + letter;
            for (int side = 0; side < kSpriteViews; ++side) {
                sides[side].push_back(frames_[name][side]);
                if (sides[side].back().lump == nullptr) {
                    throw InputError(R"({}, or map.things to "none")",
                                     missing("sprite", name + std::to_string(side + 1)).what());
                }
            }
        }
        const bool is_round = std::ranges::count(sides, sides[0]) == kSpriteViews;
        for (int side = 0; side < (is_round ? 1 : kSpriteViews); ++side)
            views.push_back(view(type, sides[side]));
        return views;
    }

private:
    /// A name has a frame's letter and a side's digit at `at`. The side 0 stands for all.
    void list(const SpritePicture& picture, std::size_t at) {
        const std::string& name = picture.lump->name;
        if (name.size() < at + 2) return;
        SpriteFrame& frame = frames_[name.substr(0, 4) + name[at]];
        const int side = name[at + 1] - '0';
        if (side == 0) frame.fill(picture);
        if (side >= 1 && side <= kSpriteViews) frame[side - 1] = picture;
    }

    std::shared_ptr<const Texture> texture(const ThingType& type, const SpritePicture& picture,
                                           const Box& all) {
        const Box own = picture.box();
        Image image = painter_.canvas(picture.lump->name, all.width, all.height);
        const int left = own.x - all.x;
        painter_.draw(*picture.lump, picture.is_mirrored ? all.width - own.width - left : left,
                      own.y - all.y, image);
        if (picture.is_mirrored) mirror(image);
        if (type.is(ThingType::kShadow)) make_shadow(image);
        return std::make_shared<const Texture>(image, Texture::Use::kCutout);
    }

    Prop::View view(const ThingType& type, const std::vector<SpritePicture>& pictures) {
        Box all = pictures[0].box();
        for (const SpritePicture& picture : pictures) all = box_round(all, picture.box());
        Surface surface{.fps = kTicsPerSecond / type.tics, .glows = type.is(ThingType::kBright)};
        for (const SpritePicture& picture : pictures)
            surface.pictures.push_back(texture(type, picture, all));
        surface.colour = surface.pictures[0]->mean();
        surface.name = pictures[0].lump->name.substr(0, 4);
        return {builder_.add_surface(std::move(surface)), 1.0 * all.height,
                -1.0 * (all.y + all.height + type.drop), all.x + all.width / 2.0};
    }

    Painter& painter_;
    MapBuilder& builder_;
    /// By the sprite's name and the frame's letter.
    std::map<std::string, SpriteFrame> frames_;
    std::map<int, std::vector<Prop::View>> views_;
};

}  // namespace

void add_things(const Level& level, bool has_monsters, Wads wads, Painter& painter,
                MapBuilder& builder) {
    constexpr int kMediumSkill = 2;
    constexpr int kMultiplayerOnly = 16;
    SpriteViews views(wads, painter, builder);
    for (const Thing& thing : level.things) {
        const ThingType* const type = find_thing_type(thing.type);
        if (type == nullptr || (thing.flags & (kMediumSkill | kMultiplayerOnly)) != kMediumSkill ||
            (type->is(ThingType::kMonster) && !has_monsters))
            continue;
        builder.add_prop({thing.position, 1.0 * thing.angle, views.of(*type), type->drop > 0});
    }
}

}  // namespace rayreel::doom
