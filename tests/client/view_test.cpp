#include "client/view/art.h"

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

TEST(Art, EveryKindOfTileDiffersFromEveryOtherEvenWithoutColour) {
    std::vector<std::pair<std::string_view, Image>> painted;
    for (const TileInfo& tile : tile_table) {
        const bool object = tile.prize == Prize::Pickup || tile.tile == Tile::Bumper;
        const Image image = object ? paint_object(tile.tile) : paint_tile(tile);
        for (const auto& [name, other] : painted) {
            EXPECT_GT(difference(image, other), 0.1) << tile.name << " and " << name;
        }
        painted.emplace_back(tile.name, image);
    }
}

} // namespace
} // namespace marble::test
