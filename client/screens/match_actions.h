// What the players at a screen can do about the match just now. The buttons over the game and the rows of its
// menu are both made from this.
#pragma once

#include "client/hud/match_hud.h"
#include "client/screens/game_session.h"
#include "client/screens/launcher.h"

namespace marble::client {

/// What the pages over a game work with. The references outlive those pages.
struct GameServices {
    Client& client() const { return *session->client(); }

    std::shared_ptr<GameSession> session;
    Launcher& launcher;
    LevelPictures& pictures;
    bool is_play_test = false;
    /// Puts a level among the player's own, and tells them how that went.
    std::function<void(const Level&)> keep_level{};
};

struct MatchAction {
    HudButton button;
    /// An action asks the server for something, or opens a page.
    std::function<void()> ask{};
    std::function<ScreenPtr()> make_page{};
    /// Some are too rare or too drastic for a button over the game.
    bool is_only_in_menu = false;
    bool is_about_pause = false;
};

std::vector<MatchAction> match_actions(const GameServices& game, const Controls& controls);

} // namespace marble::client
