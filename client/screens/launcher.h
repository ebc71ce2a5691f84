// Starts games, and decides where the player goes when one cannot be joined or is cut off.
#pragma once

#include "client/screens/game_session.h"
#include "client/screens/level_library.h"
#include "client/screens/round_presenter.h"
#include "client/screens/screen.h"
#include "client/store/tour.h"
#include "common/transport/invite.h"

namespace marble::client {

struct Destination {
    Invite invite;
    std::vector<Address> addresses{};
    std::string password{};
    bool spectating = false;
    bool opens_private_arena = false;
    std::optional<PublicKey> trusted_key{};
    /// A failure ends the program, as it does for a server that the command line names.
    bool exits_on_failure = false;
    /// The link by which the server was found, without its code.
    std::string link{};
    std::string no_answer_advice{};
    /// The name of a public arena there, if one is wanted.
    std::string arena_name{};
    /// The list of named arenas comes up once the server has been joined.
    bool lists_arenas = false;
};

/// What the page for joining is filled in with after a failure.
struct FailedJoin {
    std::string server_name;
    std::string code;
    std::string password;
    std::string reason;
    bool wants_password = false;
    bool has_other_version = false;
};

/// What is done when a stage of the Tour ends. A medal is an index into `medal_names`.
struct StageHandlers {
    /// Is called as soon as a medal is won.
    std::function<void(std::size_t)> on_medal;
    /// Is called once the results have been up for a moment, and the game's screen is closed.
    std::function<void(std::optional<std::size_t>)> on_closed;
};

class Launcher {
public:
    Launcher(PlayOptions& options, Settings& settings, LevelLibrary& levels, Notices& notices,
             ScreenStack& screens, const RenderServices& render)
        : options_(options), settings_(settings), levels_(levels), notices_(notices), screens_(screens),
          render_(render) {}

    /// How a game on this machine begins.
    enum class Solo : std::uint8_t { ShortCup, Lobby, SetupPage, Endless };

    // These open the game's screen, or return why they did not.
    std::optional<Error> play_solo(Solo how);
    /// Plays a level from the editor, with bots.
    std::optional<Error> play_test(server::Rotation rotation);
    /// Plays one round alone against bots.
    std::optional<Error> play_stage(const std::shared_ptr<const server::RotationEntry>& entry,
                                    const TourStage& stage, StageHandlers handlers);
    bool is_on_tour() const { return game_.stage.has_value(); }
    std::optional<Error> join(const Destination& destination);
    /// Starts a server for friends, and goes into its lobby.
    std::optional<Error> host(const std::string& password);

    /// Returns how many play at this screen, and how many could.
    std::size_t players() const { return options_.players; }
    std::size_t most_players() const;
    /// Returns a player's settings, with the name that they go by.
    PlayerSettings player(std::size_t number) const;
    void rename(std::size_t number, const std::string& name);
    /// Sets how many play at this screen, in the game that is on and in later ones.
    void set_players(std::size_t players);

    /// Follows the level files and the game's connection. Call it once per frame, after the scene's.
    void update(Time now);

    /// Returns the session that was started last, or null if that is over.
    std::shared_ptr<GameSession> session() const { return session_.lock(); }
    FailedJoin take_failed_join() { return std::exchange(failed_join_, {}); }
    /// Returns the failure with which the program is to exit, if there is one.
    const std::optional<Error>& failure() const { return failure_; }

private:
    std::optional<Ticks> input_delay() const;
    ClientConfig make_party() const;
    server::ServerConfig make_server_config() const;
    std::optional<Error> start_server(GameSession::Kind kind, server::ServerConfig config,
                                      bool is_play_test = false);
    void enter(const std::shared_ptr<GameSession>& session);
    void on_arrival(const std::shared_ptr<GameSession>& session);
    void remember_choices(const Client& client);
    void end_stage(const Client& client);
    void on_failure(const Connection& connection, Time now);
    void ask_about_key(const Connection& connection);

    PlayOptions& options_;
    Settings& settings_;
    LevelLibrary& levels_;
    Notices& notices_;
    ScreenStack& screens_;
    const RenderServices& render_;

    std::weak_ptr<GameSession> session_;
    /// What is known of the latest game.
    struct Game {
        std::optional<Destination> destination{};
        bool is_play_test = false;
        bool opens_setup_page = false;
        bool has_arrived = false;
        bool is_noted_as_recent = false;
        bool has_asked_about_key = false;
        bool was_set_up_anew = false;
        /// These are as they were in the last frame, so that what the player changes in the lobby can be
        /// told.
        std::vector<Skin> skins{};
        std::optional<MatchSettings> settings{};
        /// These are for a stage of the Tour.
        std::optional<StageHandlers> stage{};
        bool is_stage_over = false;
        std::optional<std::size_t> medal{};
    } game_;
    std::set<PlayerId> muted_;
    FailedJoin failed_join_;
    std::optional<Error> failure_;
    Time failed_at_{};
};

} // namespace marble::client
