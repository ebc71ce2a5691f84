// What the pages of the menu work on: the settings, the game that is on, and which page is up.
#pragma once

#include "client/screens/game_session.h"
#include "client/screens/level_library.h"
#include "client/screens/play.h"
#include "client/store/replay_store.h"
#include "client/store/settings.h"
#include "client/ui/form.h"

#include <deque>
#include <memory>
#include <set>
#include <vector>

namespace marble::client {

struct Destination {
    Invite invite;
    std::vector<Address> addresses{};
    std::string password{};
    bool spectating = false;
    bool opens_private_arena = false;
    std::optional<PublicKey> trusted_key{};
};

struct Notice {
    std::string text;
    bool is_good_news = false;
};

class Activity;
class Desk;

class Page {
public:
    virtual ~Page() = default;

    /// Once per frame, while it is the top one.
    virtual void show(Desk& desk, Ui& ui, Controls& controls, Time now) = 0;
    /// The chat can be read while it is up, and the game stays in full view.
    virtual bool is_chat() const { return false; }

protected:
    FormState state_;
};

class Desk {
public:
    Desk(PlayOptions given, Settings remembered);

    const Result<server::Rotation>& levels() { return level_library_.rotation(warner()); }
    const server::Levels& own_levels() const { return level_library_.own_levels(); }
    void forget_levels() { level_library_.forget(); }
    /// Once per frame. A game on this machine goes over to a level that was saved.
    void follow_level_files(Time now);
    const std::optional<Error>& level_fault() const { return level_library_.fault(); }
    /// For the next game on this machine.
    void put_first(const Level& level);
    /// Those of the chosen mode.
    server::Rotation chosen_levels();

    /// Each gives the reason if it fails, and else puts the menu away.
    std::optional<Error> play_here();
    std::optional<Error> join(Destination destination);
    /// Only starts the server. `enter` goes in.
    std::optional<Error> host(const std::string& password);
    std::optional<Error> enter();
    /// A game with bots, over the editor.
    std::optional<Error> try_out(const std::shared_ptr<const Level>& level);
    /// Ends the game, and goes back to the activity or else the main page.
    void leave();

    using PageMaker = std::shared_ptr<Page> (*)(Desk& desk);
    /// Its end leads to the page that `back_to` makes, if there is one.
    void begin(std::shared_ptr<Activity> next, PageMaker back_to = nullptr);
    void end_activity();
    /// Unless the activity has something to ask first.
    void ask_to_quit();

    static Result<ReplayStore> replay_store();
    void save_replay(ByteView replay);

    /// Null unless a game has been entered.
    Client* client() const;

    void open(std::shared_ptr<Page> page) { pages_.push_back(std::move(page)); }
    void close_page() { pages_.pop_back(); }
    void close_all_pages() { pages_.clear(); }
    /// Null while playing.
    std::shared_ptr<Page> top_page() const { return pages_.empty() ? nullptr : pages_.back(); }

    /// On the screen for a while, and in the terminal.
    void warn(const std::string& text);
    /// On the screen for a moment.
    void tell(const std::string& text);
    GameSession::Warn warner() {
        return [this](const std::string& text) { warn(text); };
    }

    PlayOptions options;
    Settings settings;
    /// For the next game on this machine. Null for every mode in turn.
    const Mode* mode = nullptr;
    /// A place in `chosen_levels`.
    std::size_t first_level = 0;

    std::unique_ptr<GameSession> session;
    std::shared_ptr<Activity> activity;
    /// Oldest first.
    std::deque<Notice> notices;
    /// A private arena is being opened, and its invite has not been shown yet.
    bool invite_is_due = false;
    bool quitting = false;

private:
    /// Returns the `chosen_levels`, beginning with the `first_level`.
    server::Rotation levels_in_order();
    ClientConfig party() const;
    std::optional<Error> start_server(bool open, const std::string& password);
    std::optional<Error> start_server(server::Rotation rotation, std::size_t fill_to, bool open,
                                      const std::string& password);

    LevelLibrary level_library_;
    PageMaker back_to_ = nullptr;
    std::vector<std::shared_ptr<Page>> pages_;
    /// From earlier visits. No two servers give out the same tag.
    std::set<PlayerId> muted_;
};

} // namespace marble::client
