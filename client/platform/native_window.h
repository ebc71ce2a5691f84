// What SFML 2 does not tell about the display and the window. x11.cpp asks X11, and other_systems.cpp makes
// do without.
#pragma once

#include "client/store/keyboard_layout.h"
#include "common/base/result.h"

#include <SFML/System/Vector2.hpp>
#include <SFML/Window/Event.hpp>
#include <SFML/Window/WindowHandle.hpp>

#include <memory>
#include <optional>
#include <vector>

namespace marble::client {

/// Returns why no window can be opened. SFML aborts the process where it cannot, so ask first.
std::optional<Error> check_display();
/// Returns the size of the whole screen, for when SFML reports none. Zero if that is not known either.
sf::Vector2u screen_size();
/// Returns the first of the user's layouts, or the US one if there is no display.
KeyboardLayout primary_keyboard_layout();

/// A `NativeWindow` must be destroyed before its window.
class NativeWindow {
public:
    explicit NativeWindow(sf::WindowHandle window);
    ~NativeWindow();

    /// Takes all of SFML's events since the last call, and returns them with each key named by its position.
    /// SFML names a key by the Latin letter that it types, and so has no name for most keys of a Russian
    /// keyboard.
    std::vector<sf::Event> translate(const std::vector<sf::Event>& events);

    // These two are as of the last call of `translate`.
    const KeyboardLayout& layout() const;
    /// Returns true while the window is minimised, or on another workspace.
    bool is_hidden() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace marble::client
