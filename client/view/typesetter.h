// Turns text into the places of its letters and of their images. Most texts are the same from frame to frame,
// so it remembers them.
#pragma once

#include "client/view/fonts.h"

#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace marble {

struct Letter {
    const sf::Texture* texture = nullptr;
    /// In pixels, from the start of the baseline.
    sf::FloatRect box;
    sf::FloatRect in_texture;
};

struct Lettering {
    float width = 0;
    std::vector<Letter> letters;
    /// They go behind the letters.
    std::vector<Letter> outlines;
};

class Typesetter {
public:
    explicit Typesetter(Fonts& fonts) : fonts_(fonts) {}

    /// `size` is in pixels. The result is valid until the next call.
    const Lettering& set(std::string_view utf8, unsigned size, bool outlined);

private:
    Fonts& fonts_;
    std::map<std::tuple<unsigned, bool, std::string>, Lettering, std::less<>> remembered_;
};

} // namespace marble
