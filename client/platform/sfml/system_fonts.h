// Finds the system's fonts, and which characters a font has. SFML 2.5 can tell neither.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace marble::client {

/// Returns true for the characters that a font has.
using CharacterSet = std::function<bool(char32_t)>;

struct SystemFont {
    std::string file;
    CharacterSet has;
};

CharacterSet characters_of(const std::string& file);

/// Lists the fonts that SFML can draw, the most like the game's own first.
std::vector<SystemFont> list_system_fonts();

} // namespace marble::client
