#include "client/input/keyboard.h"

namespace marble::client {
namespace {

constexpr bool is_same(Key ours, sf::Keyboard::Key theirs) {
    return static_cast<int>(ours) == theirs;
}

static_assert(is_same(key("Escape"), sf::Keyboard::Escape) && is_same(key("Space"), sf::Keyboard::Space) &&
              is_same(key("Left"), sf::Keyboard::Left) && is_same(key("Pause"), sf::Keyboard::Pause));

std::optional<Key> key_of(const sf::Event& event, sf::Event::EventType type) {
    const bool named = event.type == type && event.key.code >= 0 && event.key.code <= sf::Keyboard::Pause;
    return named ? std::optional{static_cast<Key>(event.key.code)} : std::nullopt;
}

} // namespace

std::optional<Key> pressed_key(const sf::Event& event) {
    return key_of(event, sf::Event::KeyPressed);
}

void Keyboard::handle(const sf::Event& event) {
    if (event.type == sf::Event::LostFocus) {
        release_all(); // The release will go to another window.
    } else if (const auto pressed = pressed_key(event)) {
        held_.set(static_cast<std::size_t>(*pressed));
        pressed_.set(static_cast<std::size_t>(*pressed));
    } else if (const auto released = key_of(event, sf::Event::KeyReleased)) {
        held_.reset(static_cast<std::size_t>(*released));
    }
}

} // namespace marble::client
