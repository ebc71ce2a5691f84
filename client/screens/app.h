// One frame of the game: events in, one update of the client, one picture out. It has no window and never
// waits.
#pragma once

#include "client/screens/attract_mode.h"
#include "client/screens/desk.h"
#include "client/screens/game_screen.h"

#include <deque>
#include <optional>

namespace marble::client {

class App {
public:
    /// The references must outlive the app.
    App(Desk& desk, Fonts& fonts, sf::RenderTarget& target, Gamepads pads);
    /// Ends the activity, whose textures need the window.
    ~App();

    /// Queues an event for the next frame. Its key is named by position.
    void handle(const sf::Event& event);
    Controls& controls() { return controls_; }

    void draw_frame(Time now);
    /// Stands in for a frame while the window cannot be seen. It only keeps the connection up.
    void skip_frame(Time now);

    /// Returns why the game that the command line asked for has failed, if it has. The program then ends,
    /// after showing it.
    const std::optional<Error>& failure() const { return failure_; }

private:
    void handle_events();
    void pass_on(const sf::Event& event);
    void play(Client& client, Time now);
    void update_session(Client& client, const LocalInput& input);
    void obey_commands(Client& client);
    void check_connection(const Connection& connection, Time now);
    void ask_about_key(const Connection& connection);
    void show_page(Time now);
    void show_notice(Time now);

    Desk& desk_;
    sf::RenderTarget& target_;
    Canvas canvas_;
    WorldView world_;
    Ui ui_;
    Controls controls_;
    AudioDevice audio_;
    RenderServices services_;
    AttractMode attract_mode_;
    /// While there is a game.
    std::optional<GameScreen> game_screen_;

    std::deque<sf::Event> events_;
    /// The top one, as of the last frame.
    std::shared_ptr<Page> page_;
    bool net_graph_ = false;
    bool dash_was_down_ = true;
    bool noted_as_recent_ = false;
    bool asked_about_key_ = false;
    std::string notice_;
    Time noticed_at_{};
    std::optional<Error> failure_;
    Time failed_at_{};
};

} // namespace marble::client
