// The screens of the game. Each takes the services that it uses, which outlive it.
#pragma once

#include "client/editor/document_file.h"
#include "client/screens/launcher.h"
#include "client/screens/match_actions.h"
#include "client/ui/form.h"
#include "common/replay/playback.h"

namespace marble::client {

/// Makes the scene behind the menu, in which bots play.
ScreenPtr attract_screen(LevelLibrary& levels, const RenderServices& render);
ScreenPtr main_page(Launcher& launcher, const LevelLibrary& levels, Notices& notices,
                    const RenderServices& render);
ScreenPtr host_page(Launcher& launcher, PlayOptions& options, Settings& settings);
/// Shows what to tell friends about a hosted game.
ScreenPtr invite_page(std::shared_ptr<GameSession> session);
/// The desktop and the browser each have their own page for joining.
ScreenPtr join_page(Launcher& launcher, PlayOptions& options, Settings& settings);
/// Returns the way to the arena with that code on the server of a browser's page, which must have one.
Result<Destination> page_destination(const std::string& code);

ScreenPtr settings_page(PlayOptions& options, Settings& settings, bool is_in_game);
ScreenPtr keys_page(Settings& settings, std::size_t player);
ScreenPtr pad_page(Settings& settings);

ScreenPtr game_screen(GameServices game, Notices& notices, const RenderServices& render);
ScreenPtr game_menu_page(const GameServices& game);
ScreenPtr people_page(Client& client);
/// Lets the owner choose the cup, the levels, the bots and the rules.
ScreenPtr match_setup_page(const GameServices& game, const MatchSettings& settings);
ScreenPtr arenas_page(Client& client);
ScreenPtr marble_page(Client& client);
/// Lets each player at this screen press their own button. `then` follows if any has.
ScreenPtr players_page(Launcher& launcher, std::function<void()> then = {});
ScreenPtr chat_page(Client& client);
/// Shows what to tell friends about someone else's server, or a private arena there.
ScreenPtr remote_invite_page(const Client& client);

/// What the screens for playing alone use.
struct SoloServices {
    ScreenStack& screens;
    Notices& notices;
    const LevelLibrary& levels;
    Launcher& launcher;
    const RenderServices& render;
    /// The medals that could not be saved. They open stages for as long as the game runs.
    TourProgress& unsaved_medals;
};

/// Where a time trial leads, which differs between the Tour and the list of all races.
struct TrialExits {
    Menu leaves_to = Menu::TimeTrials;
    /// Opens what comes next, once the trial's screen is closed. It is empty if nothing does.
    std::function<void()> next{};
    /// Is told of each medal that a run earns.
    std::function<void(std::size_t)> on_medal{};
};

/// Makes a time trial, against `ghost` if there is one, and else against the player's best run or the gold
/// ghost.
ScreenPtr time_trial_screen(const std::shared_ptr<const Level>& level, const SoloServices& services,
                            TrialExits exits = {}, std::optional<Ghost> ghost = {});
ScreenPtr time_trials_page(const SoloServices& services);
ScreenPtr tour_page(const SoloServices& services);

Result<Playback> open_replay(const std::filesystem::path& file);
/// Makes a screen that plays a replay. If it `came_from_menu`, it ends in the list of replays.
ScreenPtr replay_screen(Playback playback, bool came_from_menu, const SoloServices& services);
ScreenPtr replays_page(const SoloServices& services);

struct EditorServices {
    ScreenStack& screens;
    Notices& notices;
    LevelLibrary& levels;
    Launcher& launcher;
    const RenderServices& render;
};

ScreenPtr editor_screen(DocumentFile file, const EditorServices& services);
ScreenPtr editor_files_page(const EditorServices& services);
/// Opens the editor, after offering back what was left unsaved of that file.
void edit(DocumentFile file, const EditorServices& services);

// Several pages have these rows.
/// Adds the row that says how many play at this screen, and leads to `players_page`.
void players_row(Form& form, const Frame& frame, Launcher& launcher);
/// Adds a card for each level, and returns the index of one that is chosen. The pictures follow once the
/// server has sent them.
std::optional<std::size_t> level_cards(Form& form, const GameServices& game,
                                       std::span<const std::uint16_t> dimmed = {});
/// Adds the field for a player's name, and returns true on Enter.
bool name_row(Form& form, std::string_view label, PlayOptions& options, Settings& settings,
              std::size_t player = 0);

} // namespace marble::client
