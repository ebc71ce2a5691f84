#include "client/screens/app.h"

#include "client/hud/messages.h"
#include "client/screens/activities.h"
#include "client/screens/pages.h"
#include "common/text/printable.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace marble::client {
namespace {

using namespace std::chrono_literals;

/// The reason goes to the terminal as well, so the window need not wait for a key.
constexpr Time failure_shown_for = 4s;
constexpr Time warning_shown_for = 12s;
constexpr Time good_news_shown_for = 4s;

/// Returns true for a press. Losing the focus counts as one, since it would wipe out a press before it.
bool is_press(const sf::Event& event) {
    return event.type == sf::Event::LostFocus || event.type == sf::Event::KeyPressed ||
           event.type == sf::Event::MouseButtonPressed || event.type == sf::Event::JoystickButtonPressed;
}

bool is_sign_of_life(const sf::Event& event) {
    return (is_press(event) && event.type != sf::Event::LostFocus) || event.type == sf::Event::TextEntered ||
           event.type == sf::Event::MouseMoved || event.type == sf::Event::MouseWheelScrolled;
}

/// Returns the event with its key named for what it types, as shortcuts such as Ctrl+S go by that.
sf::Event as_shortcut(sf::Event event, const KeyboardLayout& layout) {
    if ((event.type == sf::Event::KeyPressed || event.type == sf::Event::KeyReleased) &&
        event.key.code != sf::Keyboard::Unknown) {
        event.key.code = static_cast<sf::Keyboard::Key>(layout.shortcut(static_cast<Key>(event.key.code)));
    }
    return event;
}

} // namespace

App::App(Desk& desk, Fonts& fonts, sf::RenderTarget& target, Gamepads pads)
    : desk_(desk), target_(target), canvas_(target, fonts), world_(target, canvas_),
      ui_(target, canvas_, fonts), controls_(desk.settings, std::move(pads)),
      services_{target, canvas_, world_, audio_, controls_, desk.settings}, page_(desk.top_page()) {
    if (!audio_.has_device()) {
        print_warning("there is no audio device, so the game is silent");
    }
}

App::~App() {
    desk_.close_all_pages();
    desk_.activity.reset();
}

void App::handle(const sf::Event& event) {
    if (event.type == sf::Event::Closed) {
        desk_.ask_to_quit();
    }
    events_.push_back(event);
}

void App::draw_frame(Time now) {
    handle_events();
    audio_.set_volume(desk_.settings.volume);
    target_.clear(colour(info(Tile::Drop).rgb));
    desk_.follow_level_files(now);
    if (Client* client = desk_.client()) {
        play(*client, now);
    } else if (const std::shared_ptr<Activity> activity = desk_.activity) {
        game_screen_.reset();
        activity->show(desk_, services_, now);
    } else {
        game_screen_.reset();
        noted_as_recent_ = asked_about_key_ = false;
        failure_.reset();
        audio_.roll({}, 1);
        if (desk_.levels()) {
            attract_mode_.draw(world_, *desk_.levels(), now);
        }
    }
    show_page(now);
    show_notice(now);
    canvas_.flush();
    controls_.end_frame();
}

void App::skip_frame(Time now) {
    for (; !events_.empty(); events_.pop_front()) {
        controls_.handle(events_.front());
    }
    controls_.release_all();
    audio_.roll({}, 1);
    if (Client* client = desk_.client()) {
        update_session(*client, {});
        check_connection(client->connection(), now);
    }
}

void App::handle_events() {
    // A press in a menu decides what the next one means, so there they take turns, however slow the frames.
    const auto opens_page = [&](std::optional<Key> pressed) {
        return pressed == key("Escape") || pressed == desk_.settings.key_for(Command::Chat);
    };
    bool takes_presses = !page_ || ui_.is_ready();
    for (; !events_.empty() && (takes_presses || !is_press(events_.front())); events_.pop_front()) {
        const sf::Event& event = events_.front();
        const std::optional<Key> pressed = pressed_key(event);
        takes_presses = takes_presses && !(page_ ? is_press(event) : opens_page(pressed));
        controls_.handle(event);
        ui_.handle(as_shortcut(event, controls_.layout()));
        pass_on(event);
        // An activity has more ways to open a page.
        takes_presses = takes_presses && page_ == desk_.top_page();
        net_graph_ = net_graph_ != (pressed == key("F3"));
        desk_.settings.full_screen = desk_.settings.full_screen != (pressed == key("F11"));
    }
}

void App::pass_on(const sf::Event& event) {
    const std::shared_ptr<Activity> activity = desk_.activity;
    Client* client = desk_.client();
    // While several play, one's keys say nothing of the others. A page holds them all up, though.
    if (client != nullptr && is_sign_of_life(event) && (page_ || client->own_slots().size() == 1)) {
        client->note_activity();
    }
    if (client != nullptr && pressed_key(event) == key("F6")) {
        client->ask(WantReplay{});
    } else if (client != nullptr && activity && pressed_key(event) == key("F5")) {
        desk_.leave();
    } else if (client == nullptr && activity && !desk_.top_page()) {
        activity->handle(as_shortcut(event, controls_.layout()), desk_, services_);
    }
}

void App::play(Client& client, Time now) {
    if (!desk_.top_page()) {
        obey_commands(client);
    }
    // With a page up, the keys are the page's, and the marbles are left to roll.
    const std::shared_ptr<Page> page = desk_.top_page();
    const LocalInput input =
        page ? LocalInput{} : controls_.steering(client.connection().config().names.size());
    const bool dash = std::any_of(input.begin(), input.end(), [](Input one) { return one.button; });
    for (std::size_t player = 0; !dash_was_down_ && player < client.own_slots().size(); ++player) {
        if (input[player].button && client.seat(client.own_slots()[player]).spectating) {
            client.ask(Spectate{false});
        }
    }
    dash_was_down_ = dash || page;
    update_session(client, input);

    if (!game_screen_) {
        game_screen_.emplace(services_);
    }
    const Overlays overlays{!page && controls_.is_down(Command::Scores), net_graph_, page && !page->is_chat(),
                            page && page->is_chat(), desk_.session->own_server() == nullptr};
    game_screen_->draw(client, overlays, {input[0], !page && controls_.was_pressed(Command::Camera)}, now);
    if (!client.invite().empty() && desk_.invite_is_due) {
        desk_.invite_is_due = false;
        desk_.open(party_page());
        fmt::print(stderr, "Friends join with: {}\n", client.invite());
    }
    check_connection(client.connection(), now);
}

void App::update_session(Client& client, const LocalInput& input) {
    desk_.session->update(input, desk_.warner());
    if (const auto replay = client.take_replay()) {
        desk_.save_replay(*replay);
    }
}

void App::obey_commands(Client& client) {
    for (const Command vote : {Command::VoteYes, Command::VoteNo}) {
        if (const auto vote_state = client.pending_vote(); vote_state && controls_.was_pressed(vote)) {
            client.ask(CastVote{*vote_state, vote == Command::VoteYes});
        }
    }
    if (controls_.wants_menu()) {
        desk_.open(game_page());
    } else if (controls_.was_pressed(Command::Chat)) {
        desk_.open(chat_page());
    }
}

/// Acts on a connection that has joined or failed. It may end the session, and so destroy `connection`.
void App::check_connection(const Connection& connection, Time now) {
    const bool elsewhere = desk_.session->own_server() == nullptr;
    if (connection.joined() && elsewhere && !noted_as_recent_) {
        noted_as_recent_ = true;
        desk_.settings.note_recent(connection.config().server_name);
    }
    if (!connection.failure()) {
        return;
    }
    // In the middle of a game the player's keys could answer by accident, so there it is an ordinary failure.
    if (connection.untrusted_key() && !connection.joined()) {
        if (!asked_about_key_) {
            ask_about_key(connection);
        }
        if (desk_.top_page()) {
            return;
        }
    }
    if (desk_.options.server) {
        desk_.close_all_pages(); // A page would hide the reason.
        if (!failure_) {
            failed_at_ = now;
        }
        failure_ = connection.failure();
        desk_.quitting = desk_.quitting || now - failed_at_ >= failure_shown_for;
        return;
    }
    const std::string& code = connection.config().arena.code;
    const FailedJoin failed{connection.config().server_name + (code.empty() ? "" : "/" + code),
                            connection.config().password, connection.failure()->message,
                            connection.wants_password()};
    desk_.leave();
    if (elsewhere) {
        desk_.open(join_page(failed));
    } else {
        desk_.warn(failed.reason);
    }
}

void App::ask_about_key(const Connection& connection) {
    asked_about_key_ = true;
    const std::string key = to_hex(*connection.untrusted_key());
    print_warning(fmt::format("{} To join without being asked, give --trust-key {}",
                              connection.failure()->message, key));
    const auto trust = [this](Desk& desk) {
        asked_about_key_ = false;
        desk.session->trust_shown_key();
        if (const auto error = desk.enter()) {
            desk.warn(error->message);
        }
    };
    desk_.close_all_pages();
    desk_.open(question_page("Trust this server?",
                             fmt::format("{} It has been told nothing about you.\n\nAsk its admin whether "
                                         "this is the key in the server's log:\n{}\n{}",
                                         connection.failure()->message, key.substr(0, key.size() / 2),
                                         key.substr(key.size() / 2)),
                             {{"Do not join", "", {}}, {"Trust this key, and join", "", trust}}));
}

void App::show_page(Time now) {
    const auto note_change = [&] {
        // What opened or closed a page is not meant for the next, nor for the game.
        if (page_ != desk_.top_page()) {
            page_ = desk_.top_page();
            controls_.release_all();
            ui_.drop_input();
        }
    };
    note_change();
    ui_.begin_frame(controls_.menu_move(ui_.is_typing(), now), now);
    if (page_) {
        page_->show(desk_, ui_, controls_, now);
    }
    ui_.end_frame();
    if (ui_.was_used()) {
        audio_.play({Cue::Tick, 0.3F});
    }
    note_change();
}

void App::show_notice(Time now) {
    if (const std::optional<Error>& fault = desk_.level_fault()) {
        draw_warning(canvas_, fault->message + ". The last good version is in use.");
    } else if (!desk_.notices.empty()) {
        const Notice& notice = desk_.notices.front();
        draw_warning(canvas_, notice.text, notice.is_good_news);
        if (notice_ != notice.text) {
            notice_ = notice.text;
            noticed_at_ = now;
        }
        if (now - noticed_at_ >= (notice.is_good_news ? good_news_shown_for : warning_shown_for)) {
            desk_.notices.pop_front();
            notice_.clear();
        }
    }
}

} // namespace marble::client
