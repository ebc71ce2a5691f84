#include "client/view/art.h"
#include "client/view/keyboard.h"

#include <gtest/gtest.h>

namespace marble {
namespace {

sf::Event key_event(sf::Event::EventType type, sf::Keyboard::Key key = sf::Keyboard::Unknown) {
    sf::Event event{};
    event.type = type;
    event.key.code = key;
    return event;
}

TEST(Keyboard, ArrowsAndLettersSteerAndOppositesCancel) {
    Keyboard keyboard;
    for (const auto key : {sf::Keyboard::W, sf::Keyboard::Right, sf::Keyboard::D, sf::Keyboard::Unknown}) {
        keyboard.handle(key_event(sf::Event::KeyPressed, key));
    }
    EXPECT_EQ(keyboard.take_input(), steering(100, -100));
    keyboard.handle(key_event(sf::Event::KeyPressed, sf::Keyboard::Down));
    EXPECT_EQ(keyboard.take_input(), steering(100, 0));
}

TEST(Keyboard, ATapWithinOneFrameCountsOnce) {
    Keyboard keyboard;
    keyboard.handle(key_event(sf::Event::KeyPressed, sf::Keyboard::A));
    keyboard.handle(key_event(sf::Event::KeyReleased, sf::Keyboard::A));
    EXPECT_EQ(keyboard.take_input(), steering(-100, 0));
    EXPECT_EQ(keyboard.take_input(), Input{});
}

TEST(Keyboard, LosingFocusLetsGoOfEveryKey) {
    Keyboard keyboard;
    keyboard.handle(key_event(sf::Event::KeyPressed, sf::Keyboard::Left));
    keyboard.handle(key_event(sf::Event::LostFocus));
    EXPECT_EQ(keyboard.take_input(), Input{});
}

/// The share of pixels that differ clearly in brightness, which is what everyone can see.
double difference(const sf::Image& a, const sf::Image& b) {
    const auto brightness = [](sf::Color colour) { return 0.3 * colour.r + 0.6 * colour.g + 0.1 * colour.b; };
    int differing = 0;
    for (unsigned y = 0; y < a.getSize().y; ++y) {
        for (unsigned x = 0; x < a.getSize().x; ++x) {
            differing += std::abs(brightness(a.getPixel(x, y)) - brightness(b.getPixel(x, y))) > 30 ? 1 : 0;
        }
    }
    return differing / static_cast<double>(a.getSize().x * a.getSize().y);
}

TEST(Art, EveryKindOfTileDiffersFromEveryOtherEvenWithoutColour) {
    std::vector<std::pair<std::string_view, sf::Image>> painted;
    for (const TileInfo& tile : tile_table) {
        if (tile.tile == Tile::Gem) {
            continue; // It is floor, with a gem drawn over it.
        }
        const sf::Image image = paint_tile(tile);
        for (const auto& [name, other] : painted) {
            EXPECT_GT(difference(image, other), 0.1) << tile.name << " and " << name;
        }
        painted.emplace_back(tile.name, image);
    }
}

} // namespace
} // namespace marble
