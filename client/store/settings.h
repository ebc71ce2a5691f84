// What the game remembers of its players' choices.
#pragma once

#include "client/platform/keyboard_layout.h"
#include "client/platform/pad_buttons.h"
#include "client/store/game_setup.h"
#include "common/bots/skill.h"
#include "common/net/handshake.h"

#include <array>
#include <cstddef>
#include <string>
#include <vector>

namespace marble::client {

/// An action is something for which each player has a key.
enum class Action : std::uint8_t { Up, Down, Left, Right, Dash, Emote };
inline constexpr std::array<std::string_view, 6> action_names{"up", "down", "left", "right", "dash", "emote"};

/// A command is something for which all players share one key.
enum class Command : std::uint8_t { Chat, Scores, VoteYes, VoteNo, Camera, Pause };
inline constexpr std::array<std::string_view, 6> command_names{"chat",    "scores", "vote_yes",
                                                               "vote_no", "camera", "pause"};

inline constexpr std::array<std::string_view, Skin::colours> colour_names{"orange", "sky", "green", "yellow",
                                                                          "blue",   "red", "pink",  "black"};
inline constexpr std::array<std::string_view, Skin::patterns> pattern_names{
    "stripe", "dots",  "halves", "cage", "rings", "wedges",
    "checks", "swirl", "zigzag", "star", "eye",   "flames"};

struct PlayerSettings {
    std::string name;
    Skin skin;
    std::array<Key, action_names.size()> keys;

    Key key_for(Action action) const { return keys[static_cast<std::size_t>(action)]; }

    friend bool operator==(const PlayerSettings&, const PlayerSettings&) = default;
};

struct Settings {
    static constexpr std::size_t max_recent = 5;
    static constexpr int least_dead_zone = 15;
    static constexpr int greatest_dead_zone = 50;
    static constexpr int greatest_text_size = 170;
    static constexpr int greatest_window_side = 16'384;

    std::array<PlayerSettings, max_players_per_client> players{{
        {"Player", {5, 7}, {key("Up"), key("Down"), key("Left"), key("Right"), key("Right Shift"), key("/")}},
        {"Player 2", {1, 1}, {key("W"), key("S"), key("A"), key("D"), key("Space"), key("E")}},
        {"Player 3", {3, 2}, {key("I"), key("K"), key("J"), key("L"), key("U"), key("O")}},
        {"Player 4",
         {2, 3},
         {key("Num 8"), key("Num 5"), key("Num 4"), key("Num 6"), key("Num 0"), key("Num 9")}},
    }};
    std::array<Key, command_names.size()> commands{key("T"),  key("Tab"), key("F1"),
                                                   key("F2"), key("C"),   key("P")};

    /// The buttons are indexed by `PadAction`, and hold for every pad. No action is without one.
    std::array<PadButtons, pad_action_names.size()> pad_buttons{
        {{PadButton::A, PadButton::X, PadButton::LeftShoulder, PadButton::RightShoulder,
          PadButton::RightTrigger},
         {PadButton::Y},
         {PadButton::Back},
         {PadButton::Start},
         {PadButton::B}}};

    // The volumes, the dead zone and the size of text are in percent.
    int volume = 70;
    int music_volume = 50;
    int text_size = 100;
    int dead_zone = 20;

    bool screen_shake = true;
    bool reduced_motion = false;
    bool high_contrast = false;
    bool mouse_steering = true;
    /// Without it, steering shows at once at any ping, and bumps are guessed less well.
    bool input_delay = true;
    bool full_screen = false;
    /// A size of zero lets the game choose.
    int window_width = 0;
    int window_height = 0;

    // The bots' skill and number are for games on this machine.
    Skill bot_skill = Skill::Easy;
    int fill_to = 6;
    GameSetup setup;

    /// The server that was joined last is first.
    std::vector<std::string> recent_servers;

    Key key_for(Command command) const { return commands[static_cast<std::size_t>(command)]; }
    // A file from before there were emotes and pauses may have given their keys and buttons to something
    // else, which keeps them.
    bool is_bound_once(Key key) const;
    bool is_bound_once(PadButton button) const;
    /// Binds a key. Whatever had the new key gets the old one, so no key does two things and nothing is left
    /// without. It returns true if something had it.
    bool rebind(Key& binding, Key to);
    const PadButtons& buttons_for(PadAction action) const {
        return pad_buttons[static_cast<std::size_t>(action)];
    }
    /// Makes `to` the action's only button. An action that loses its last button by that gets this one's old
    /// ones.
    void rebind(PadAction action, PadButton to);
    /// Converts the keys of format 1, which named each by what it types. What the player had changed stays on
    /// the key that types that in `layout`. What they had left alone gets the default position.
    void convert_keys_to_positions(const KeyboardLayout& layout);
    void note_recent(const std::string& server);

    friend bool operator==(const Settings&, const Settings&) = default;
};

} // namespace marble::client
