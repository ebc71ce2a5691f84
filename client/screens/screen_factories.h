// The screens of the game. Each takes the services that it uses, which outlive it.
#pragma once

#include "client/editor/document_file.h"
#include "client/screens/launcher.h"
#include "client/ui/form.h"
#include "common/replay/playback.h"

namespace marble::client {

/// Makes the scene behind the menu, in which bots play.
ScreenPtr attract_screen(LevelLibrary& levels, const RenderServices& render);
ScreenPtr main_page(Launcher& launcher, LevelLibrary& levels, PlayOptions& options, Settings& settings,
                    Notices& notices);
ScreenPtr host_page(Launcher& launcher, LevelLibrary& levels, PlayOptions& options, Settings& settings);
/// Shows what to tell friends about a hosted game. Before the player has entered it, `enter` does that.
ScreenPtr invite_page(std::shared_ptr<GameSession> session, std::function<void()> enter = {});
/// The desktop and the browser each have their own page for joining.
ScreenPtr join_page(Launcher& launcher, PlayOptions& options, Settings& settings);
/// Returns the way to the arena with that code on the server of a browser's page, which must have one.
Result<Destination> page_destination(const std::string& code);

ScreenPtr settings_page(PlayOptions& options, Settings& settings, bool is_in_game);
ScreenPtr keys_page(Settings& settings, std::size_t player);
ScreenPtr pad_page(Settings& settings);

ScreenPtr game_screen(std::shared_ptr<GameSession> session, bool is_play_test, Notices& notices,
                      const RenderServices& render);
ScreenPtr game_menu_page(const std::shared_ptr<GameSession>& session, bool is_play_test);
ScreenPtr chat_page(Client& client);
/// Shows what to tell friends about someone else's server, or a private arena there.
ScreenPtr remote_invite_page(const Client& client);

ScreenPtr time_trials_page(const LevelLibrary& levels, const PlayOptions& options, ScreenStack& screens,
                           Notices& notices, const RenderServices& render);

Result<Playback> open_replay(const std::filesystem::path& file);
/// Makes a screen that plays a replay. If it `came_from_menu`, it ends in the list of replays.
ScreenPtr replay_screen(Playback playback, bool came_from_menu, const RenderServices& render);
ScreenPtr replays_page(const LevelLibrary& levels, ScreenStack& screens, Notices& notices,
                       const RenderServices& render);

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
void level_row(Form& form, LevelLibrary& levels);
/// Adds the field for a player's name, and returns true on Enter.
bool name_row(Form& form, std::string_view label, PlayOptions& options, Settings& settings,
              std::size_t player = 0);

} // namespace marble::client
