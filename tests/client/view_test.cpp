#include "client/view/art.h"

#include <gtest/gtest.h>

namespace marble::test {

using namespace client;

namespace {

/// Returns the share of pixels that differ clearly in brightness, which is what everyone can see.
double difference(const sf::Image& a, const sf::Image& b) {
    const auto brightness = [](sf::Color colour) { return 0.3 * colour.r + 0.6 * colour.g + 0.1 * colour.b; };
    int differing = 0;
    for (unsigned y = 0; y < a.getSize().y; ++y) {
        for (unsigned x = 0; x < a.getSize().x; ++x) {
            if (std::abs(brightness(a.getPixel(x, y)) - brightness(b.getPixel(x, y))) > 30) {
                ++differing;
            }
        }
    }
    return differing / static_cast<double>(a.getSize().x * a.getSize().y);
}

TEST(Art, EveryKindOfTileDiffersFromEveryOtherEvenWithoutColour) {
    std::vector<std::pair<std::string_view, sf::Image>> painted;
    for (const TileInfo& tile : tile_table) {
        const bool object = tile.prize == Prize::Pickup || tile.tile == Tile::Bumper;
        const sf::Image image = object ? paint_object(tile.tile) : paint_tile(tile);
        for (const auto& [name, other] : painted) {
            EXPECT_GT(difference(image, other), 0.1) << tile.name << " and " << name;
        }
        painted.emplace_back(tile.name, image);
    }
}

} // namespace
} // namespace marble::test
