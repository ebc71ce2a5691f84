// What the pages of the menu work on: the settings, the game that is on, and which page is up.
#pragma once

#include "client/screens/play.h"
#include "client/screens/visit.h"
#include "client/store/settings.h"
#include "client/ui/form.h"

#include <deque>
#include <memory>
#include <set>
#include <vector>

namespace marble {

struct Destination {
    Invite invite;
    std::vector<Address> addresses{};
    std::string password{};
    bool watching = false;
    bool opens_private_arena = false;
};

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

    /// The levels for games on this machine. They are loaded when they are first needed.
    const Result<Rotation>& levels();
    /// Those of the chosen mode.
    Rotation chosen_levels();

    /// Each gives the reason if it fails, and else puts the menu away.
    std::optional<Error> play_here();
    std::optional<Error> join(Destination destination);
    /// Only starts the server. `enter` goes in.
    std::optional<Error> host(const std::string& password);
    std::optional<Error> enter();
    /// Back to the main page.
    void leave();

    /// Null unless a game has been entered.
    Client* client() const;

    void open(std::shared_ptr<Page> page) { pages_.push_back(std::move(page)); }
    void close_page() { pages_.pop_back(); }
    void close_all_pages() { pages_.clear(); }
    /// Null while playing.
    std::shared_ptr<Page> top_page() const { return pages_.empty() ? nullptr : pages_.back(); }

    /// On the screen for a while, and in the terminal.
    void warn(const std::string& text);
    Visit::Warn warner() {
        return [this](const std::string& text) { warn(text); };
    }

    PlayOptions options;
    Settings settings;
    /// For the next game on this machine. Null for every mode in turn.
    const Mode* mode = nullptr;
    /// A place in `chosen_levels`.
    std::size_t first_level = 0;

    std::unique_ptr<Visit> visit;
    /// Oldest first.
    std::deque<std::string> warnings;
    /// A private arena is being opened, and its invite has not been shown yet.
    bool invite_is_due = false;
    bool quitting = false;

private:
    ClientConfig party() const;
    std::optional<Error> start_server(bool open, const std::string& password);

    std::optional<Result<Rotation>> levels_;
    std::vector<std::shared_ptr<Page>> pages_;
    /// From earlier visits. No two servers give out the same tag.
    std::set<Tag> muted_;
};

} // namespace marble
