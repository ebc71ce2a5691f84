// The game's loop: events in, one update of the client, one frame out.
#pragma once

#include "client/screens/desk.h"
#include "client/screens/game_screen.h"
#include "client/screens/showcase.h"
#include "client/screens/window.h"

#include <deque>
#include <optional>

namespace marble {

class App {
public:
    /// Both must outlive it.
    App(Desk& desk, Fonts& fonts);
    /// It ends the activity, whose textures need the window.
    ~App();

    /// Plays one frame, and waits until the next is due.
    void run_frame();

    /// If the game that the command line asked for has failed, why. The program then ends, after showing it.
    const std::optional<Error>& failure() const { return failure_; }

private:
    void handle_events();
    void pass_on(const sf::Event& event);
    void play(Client& client, Time now);
    void obey_commands(Client& client);
    void watch_link(const Link& link, Time now);
    void show_page(Time now);
    void show_notice(Time now);

    Desk& desk_;
    Window window_;
    Canvas canvas_;
    WorldView world_;
    Ui ui_;
    Controls controls_;
    Speaker speaker_;
    Props props_;
    Showcase showcase_;
    /// While there is a game.
    std::optional<GameScreen> game_screen_;

    std::deque<sf::Event> events_;
    /// The top one, as of the last frame.
    std::shared_ptr<Page> page_;
    bool net_graph_ = false;
    bool dash_was_down_ = true;
    bool noted_as_recent_ = false;
    std::string notice_;
    Time noticed_at_{};
    std::optional<Error> failure_;
    Time failed_at_{};
};

} // namespace marble
