#include "client/view/art.h"
#include "client/view/colours.h"

#include <gtest/gtest.h>

namespace marble::test {

using namespace client;

namespace {

/// Returns the share of pixels that differ clearly in brightness, which is what everyone can see.
double difference(const Image& a, const Image& b) {
    const auto brightness = [](Color colour) { return 0.3 * colour.r + 0.6 * colour.g + 0.1 * colour.b; };
    int differing = 0;
    for (unsigned y = 0; y < a.height; ++y) {
        for (unsigned x = 0; x < a.width; ++x) {
            if (std::abs(brightness(a.at(x, y)) - brightness(b.at(x, y))) > 30) {
                ++differing;
            }
        }
    }
    return differing / static_cast<double>(a.width * a.height);
}

Image over(const Image& top, Image bottom) {
    for (unsigned y = 0; y < top.height; ++y) {
        for (unsigned x = 0; x < top.width; ++x) {
            const Color ink = top.at(x, y);
            bottom.at(x, y) =
                blend(bottom.at(x, y), static_cast<std::uint32_t>(ink.r << 16 | ink.g << 8 | ink.b),
                      static_cast<float>(ink.a) / 255);
        }
    }
    return bottom;
}

TEST(Art, EveryKindOfTileDiffersFromEveryOtherEvenWithoutColour) {
    std::vector<std::pair<std::string_view, Image>> painted;
    for (const TileInfo& tile : tile_table) {
        const bool object = tile.prize == Prize::Pickup || tile.tile == Tile::Bumper;
        const Image ground =
            has_mark(tile.tile) ? over(paint_mark(tile.tile), paint_tile(tile)) : paint_tile(tile);
        const Image image = object ? paint_object(tile.tile) : ground;
        for (const auto& [name, other] : painted) {
            EXPECT_GT(difference(image, other), 0.1) << tile.name << " and " << name;
        }
        painted.emplace_back(tile.name, image);
    }
}

} // namespace
} // namespace marble::test
