#include "client/screens/launcher.h"

#include "client/screens/page.h"
#include "client/screens/screen_factories.h"
#include "common/text/escape.h"
#include "common/text/names.h"

#include <fmt/core.h>

namespace marble::client {

std::optional<Error> Launcher::play_solo() {
    const auto started = start_server(GameSession::Kind::Solo, levels_.chosen(),
                                      options_.fill_to.value_or(settings_.fill_to), "");
    if (!started) {
        return started.error();
    }
    enter(*started);
    return std::nullopt;
}

std::optional<Error> Launcher::play_test(server::Rotation rotation) {
    constexpr int least_marbles = 4;
    const auto started =
        start_server(GameSession::Kind::Solo, std::move(rotation),
                     static_cast<std::size_t>(std::max(least_marbles, settings_.fill_to)), "");
    if (!started) {
        return started.error();
    }
    game_.is_play_test = true;
    notices_.inform("F5: back to the editor");
    enter(*started);
    return std::nullopt;
}

std::optional<Error> Launcher::join(const Destination& destination) {
    ClientConfig party = make_party();
    party.server_addresses = destination.addresses;
    party.server_name = to_string(destination.invite.server);
    party.link = destination.link;
    party.no_answer_advice = destination.no_answer_advice;
    party.password = destination.password;
    party.spectating = destination.spectating;
    party.server_key = destination.trusted_key;
    party.arena = {destination.invite.code,
                   destination.opens_private_arena && destination.invite.code.empty()};
    const auto joined = GameSession::join(std::move(party), notices_);
    if (!joined) {
        return joined.error();
    }
    session_ = *joined;
    game_ = {destination};
    enter(*joined);
    return std::nullopt;
}

Result<std::shared_ptr<GameSession>> Launcher::host(const std::string& password) {
    return start_server(GameSession::Kind::Hosted, levels_.chosen(),
                        options_.fill_to.value_or(settings_.fill_to), password);
}

void Launcher::enter(const std::shared_ptr<GameSession>& session) {
    options_.spectate = false; // The flag holds for the first game only.
    session->added_lag = options_.added;
    screens_.open(game_screen(session, game_.is_play_test, notices_, render_));
}

void Launcher::update(Time now) {
    const std::shared_ptr<GameSession> current = session();
    const bool has_reloaded = levels_.follow_files(now);
    if (has_reloaded && current && !game_.destination && !game_.is_play_test && !levels_.chosen().empty()) {
        current->replace_levels(levels_.chosen());
    }
    const Client* client = current ? current->client() : nullptr;
    if (client == nullptr) {
        return;
    }
    muted_ = client->room().muted();
    const Connection& connection = client->connection();
    if (connection.joined() && game_.destination && !game_.is_noted_as_recent) {
        game_.is_noted_as_recent = true;
        settings_.note_recent(connection.config().server_name);
    }
    if (connection.failure()) {
        on_failure(connection, now);
    }
}

/// Returns who plays, and how.
ClientConfig Launcher::make_party() const {
    ClientConfig party{.server_addresses = {},
                       .server_name = {},
                       .names = {},
                       .input_delay = options_.input_delay,
                       .spectating = options_.spectate,
                       .muted = muted_};
    for (std::size_t player = 0; player < options_.players; ++player) {
        party.names.push_back(player == 0 && options_.name ? *options_.name : settings_.players[player].name);
        party.skins.push_back(settings_.players[player].skin);
    }
    return party;
}

Result<std::shared_ptr<GameSession>> Launcher::start_server(GameSession::Kind kind, server::Rotation rotation,
                                                            std::size_t fill_to,
                                                            const std::string& password) {
    if (rotation.empty()) {
        return Error{levels_.all().empty() ? "no levels are loaded yet"
                                           : "none of the levels can be played in that mode"};
    }
    const ClientConfig party = make_party();
    auto started = GameSession::host(
        kind,
        {.rotation = std::move(rotation),
         .fill_to = fill_to,
         .skills = options_.skills.empty() ? std::vector{settings_.bot_skill} : options_.skills,
         .name = sanitize_text(party.names.front(), max_name_characters) + "'s game",
         .password = password},
        party, notices_);
    if (started) {
        session_ = *started;
        game_ = {};
    }
    return started;
}

void Launcher::on_failure(const Connection& connection, Time now) {
    // In the middle of a game the player's keys could answer by accident, so there it is an ordinary failure.
    if (connection.untrusted_key() && !connection.joined() && !game_.has_asked_about_key) {
        ask_about_key(connection);
    }
    if (game_.has_asked_about_key && screens_.page()) {
        return;
    }
    if (!game_.destination) {
        notices_.report(connection.failure());
        screens_.close_scene();
    } else if (game_.destination->exits_on_failure) {
        // The reason goes to the terminal as well, so the window need not wait for a key.
        constexpr std::chrono::seconds failure_shown_for{4};
        screens_.close_pages();
        if (!failure_) {
            failure_ = connection.failure();
            failed_at_ = now;
        }
        if (now - failed_at_ >= failure_shown_for) {
            screens_.quit();
        }
    } else {
        const ClientConfig& config = connection.config();
        failed_join_ = {config.server_name,
                        config.arena.code,
                        config.password,
                        connection.failure()->message,
                        connection.wants_password(),
                        connection.has_other_version()};
        if (connection.wants_password()) {
            failed_join_.reason = config.password.empty() ? "That server needs a password."
                                                          : "That is not the server's password.";
        }
        screens_.close_scene();
        screens_.open(Menu::Join);
    }
}

void Launcher::ask_about_key(const Connection& connection) {
    game_.has_asked_about_key = true;
    const std::string key = to_hex(*connection.untrusted_key());
    print_warning(fmt::format("{} To join without being asked, give --trust-key {}",
                              connection.failure()->message, key));
    Destination trusted = game_.destination.value_or(Destination{});
    trusted.trusted_key = connection.untrusted_key();
    const auto join_again = [this, trusted] {
        screens_.close_scene();
        notices_.report(join(trusted));
    };
    screens_.close_pages();
    screens_.open(question_page("Trust this server?",
                                fmt::format("{} It has been told nothing about you.\n\nAsk its admin whether "
                                            "this is the key in the server's log:\n{}\n{}",
                                            connection.failure()->message, key.substr(0, key.size() / 2),
                                            key.substr(key.size() / 2)),
                                {{"Do not join"}, {"Trust this key, and join", "", join_again}}));
}

} // namespace marble::client
