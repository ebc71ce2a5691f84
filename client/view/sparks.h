// A flash where marbles bump, as large as the bump was hard.
#pragma once

#include "client/core/game.h"
#include "client/view/sprites.h"

#include <deque>

namespace marble {

class Sparks {
public:
    Sparks();

    /// Once per frame.
    void draw(sf::RenderTarget& target, const Game& game, Time now);

private:
    struct Spark {
        sf::Vector2f centre;
        float size;
        Time began;
    };

    std::deque<Spark> sparks_;
    Sprites glows_;
    Sprites rings_;
};

} // namespace marble
