// Starts games, and decides where the player goes when one cannot be joined or is cut off.
#pragma once

#include "client/screens/game_session.h"
#include "client/screens/level_library.h"
#include "client/screens/round_presenter.h"
#include "client/screens/screen.h"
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

class Launcher {
public:
    Launcher(PlayOptions& options, Settings& settings, LevelLibrary& levels, Notices& notices,
             ScreenStack& screens, const RenderServices& render)
        : options_(options), settings_(settings), levels_(levels), notices_(notices), screens_(screens),
          render_(render) {}

    // These open the game's screen, or return why they did not.
    std::optional<Error> play_solo();
    /// Plays a level from the editor, with bots.
    std::optional<Error> play_test(server::Rotation rotation);
    std::optional<Error> join(const Destination& destination);

    /// Starts a server for friends, which the player goes into with `enter`.
    Result<std::shared_ptr<GameSession>> host(const std::string& password);
    void enter(const std::shared_ptr<GameSession>& session);

    /// Follows the level files and the game's connection. Call it once per frame, after the scene's.
    void update(Time now);

    /// Returns the session that was started last, or null if that is over.
    std::shared_ptr<GameSession> session() const { return session_.lock(); }
    FailedJoin take_failed_join() { return std::exchange(failed_join_, {}); }
    /// Returns the failure with which the program is to exit, if there is one.
    const std::optional<Error>& failure() const { return failure_; }

private:
    ClientConfig make_party() const;
    Result<std::shared_ptr<GameSession>> start_server(GameSession::Kind kind, server::Rotation rotation,
                                                      std::size_t fill_to, const std::string& password);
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
        bool is_noted_as_recent = false;
        bool has_asked_about_key = false;
    } game_;
    std::set<PlayerId> muted_;
    FailedJoin failed_join_;
    std::optional<Error> failure_;
    Time failed_at_{};
};

} // namespace marble::client
