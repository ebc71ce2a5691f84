// What a game, a replay and a time trial have in common: a round is seen through a camera, and heard.
#pragma once

#include "client/core/director.h"
#include "client/hud/hud.h"
#include "client/input/controls.h"
#include "client/sound/soundtrack.h"
#include "client/view/world_view.h"

namespace marble {

/// The window's things, which outlive all that is shown with them.
struct Props {
    /// From pixels of the window to points of the canvas.
    sf::Vector2f locate(int x, int y) const { return sf::Vector2f{sf::Vector2i{x, y}} / canvas.scale(); }

    sf::RenderTarget& target;
    Canvas& canvas;
    WorldView& world;
    Speaker& speaker;
    const Controls& controls;
    const Settings& settings;
};

class RoundShow {
public:
    struct Options {
        Director::Wishes wishes{};
        bool is_live = true;
        /// Marbles are heard to roll.
        bool is_running = true;
        const Round* outlined = nullptr;
    };

    RoundShow(const Props& props, const Setup& setup, Time now);

    /// Draws the world. What it returns is for the HUD, and is good for as long as the arguments are.
    Board draw(const Sight& sight, const Round& confirmed, const Company& company, const Options& options,
               Time now);
    /// As of the last frame.
    bool shows_whole_map() const { return whole_; }
    const Director& director() const { return director_; }

    Hud hud;

private:
    std::string fill_in_keys(std::string text, std::size_t players) const;

    Props props_;
    Time last_frame_;
    Director director_;
    Soundtrack soundtrack_;
    sf::View view_;
    bool whole_ = false;
};

} // namespace marble
