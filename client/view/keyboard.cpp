#include "client/view/keyboard.h"

#include <utility>

namespace marble {

void Keyboard::handle(const sf::Event& event) {
    const bool pressed = event.type == sf::Event::KeyPressed;
    if (event.type == sf::Event::LostFocus) {
        // The release will go to another window.
        held_.reset();
        tapped_.reset();
    } else if ((pressed || event.type == sf::Event::KeyReleased) && event.key.code != sf::Keyboard::Unknown) {
        const auto key = static_cast<std::size_t>(event.key.code);
        held_[key] = pressed;
        tapped_[key] = tapped_[key] || pressed;
    }
}

Input Keyboard::take_input() {
    const auto down = held_ | std::exchange(tapped_, {});
    const auto either = [&](sf::Keyboard::Key one, sf::Keyboard::Key other) {
        return down[static_cast<std::size_t>(one)] || down[static_cast<std::size_t>(other)] ? Input::full : 0;
    };
    using Key = sf::Keyboard;
    return steering(either(Key::Right, Key::D) - either(Key::Left, Key::A),
                    either(Key::Down, Key::S) - either(Key::Up, Key::W));
}

} // namespace marble
