#include "client/screens/launcher.h"

#include "client/screens/page.h"
#include "client/screens/screen_factories.h"
#include "common/text/escape.h"
#include "common/text/names.h"

#include <fmt/core.h>

namespace marble::client {

std::optional<Error> Launcher::play_solo(Solo how) {
    constexpr CupFormat short_cup{.rounds = 3};
    server::ServerConfig config = make_server_config();
    if (how == Solo::ShortCup || how == Solo::Endless) {
        config.has_lobby = false;
        config.cup = how == Solo::ShortCup ? short_cup : CupFormat{};
    }
    auto error = start_server(GameSession::Kind::Solo, std::move(config));
    game_.opens_setup_page = how == Solo::SetupPage;
    return error;
}

std::optional<Error> Launcher::play_test(server::Rotation rotation) {
    constexpr std::size_t least_marbles = 4;
    server::ServerConfig config = make_server_config();
    config.rotation = std::move(rotation);
    config.fill_to = std::max(least_marbles, config.fill_to);
    config.has_lobby = false;
    config.cup = {};
    auto error = start_server(GameSession::Kind::Solo, std::move(config), true);
    if (!error) {
        notices_.inform("F5: back to the editor");
    }
    return error;
}

std::optional<Error> Launcher::play_stage(const std::shared_ptr<const server::RotationEntry>& entry,
                                          const TourStage& stage, StageHandlers handlers) {
    server::ServerConfig config = make_server_config();
    config.rotation = {entry};
    config.fill_to = stage.marbles;
    config.skills = {stage.bots};
    config.has_lobby = false;
    config.cup = {};
    options_.spectate = false;
    const std::size_t party = std::exchange(options_.players, 1);
    auto error = start_server(GameSession::Kind::Solo, std::move(config));
    options_.players = party;
    if (!error) {
        game_.stage = std::move(handlers);
    }
    return error;
}

/// Leaves a stage of the Tour when it is over. A game whose set-up was changed on the way earns no medal.
void Launcher::end_stage(const Client& client) {
    const Round& round = client.world()->confirmed();
    const bool has_results = round.phase == Phase::Results;
    if (has_results && !game_.is_stage_over) {
        game_.is_stage_over = true;
        if (client.own_slots().size() == 1 && !game_.was_set_up_anew) {
            game_.medal = medal_for_round(round, client.world()->setup(), client.own_slots().front());
        }
        if (game_.medal) {
            game_.stage->on_medal(*game_.medal);
        }
    }
    if (game_.is_stage_over && (!has_results || round.phase_age >= std::chrono::seconds{2})) {
        const auto on_closed = game_.stage->on_closed;
        game_.stage.reset();
        screens_.close_scene();
        on_closed(game_.medal);
    }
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
                   destination.opens_private_arena && destination.invite.code.empty(),
                   destination.arena_name};
    const auto joined = GameSession::join(std::move(party), notices_);
    if (!joined) {
        return joined.error();
    }
    session_ = *joined;
    game_ = {destination};
    enter(*joined);
    return std::nullopt;
}

std::optional<Error> Launcher::host(const std::string& password) {
    server::ServerConfig config = make_server_config();
    config.password = password;
    return start_server(GameSession::Kind::Hosted, std::move(config));
}

std::size_t Launcher::most_players() const {
    const std::shared_ptr<GameSession> current = session();
    const Client* client = current ? current->client() : nullptr;
    return client == nullptr ? max_players_per_client
                             : std::min(client->own_slots().size() + client->room().match().free_seats,
                                        max_players_per_client);
}

PlayerSettings Launcher::player(std::size_t number) const {
    PlayerSettings player = settings_.players[number];
    if (number == 0 && options_.name) {
        player.name = *options_.name;
    }
    return player;
}

void Launcher::rename(std::size_t number, const std::string& name) {
    settings_.players[number].name = name;
    if (number == 0) {
        options_.name.reset();
    }
}

void Launcher::set_players(std::size_t players) {
    options_.players = players;
    const std::shared_ptr<GameSession> current = session();
    if (Client* client = current ? current->client() : nullptr;
        client != nullptr && client->own_slots().size() != players) {
        ClientConfig party = make_party();
        client->change_party(std::move(party.names), std::move(party.skins));
    }
}

void Launcher::enter(const std::shared_ptr<GameSession>& session) {
    options_.spectate = false; // The flag holds for the first game only.
    session->added_lag = options_.added;
    screens_.open(game_screen({session, *this, render_.pictures, game_.is_play_test,
                               [this](const Level& level) { levels_.keep(level); }},
                              notices_, render_));
}

void Launcher::update(Time now) {
    const std::shared_ptr<GameSession> current = session();
    const bool has_reloaded = levels_.follow_files(now);
    if (has_reloaded && current && !game_.destination && !game_.is_play_test && !levels_.all().empty()) {
        current->replace_levels(levels_.all());
    }
    Client* client = current ? current->client() : nullptr;
    if (client == nullptr) {
        return;
    }
    client->set_input_delay(input_delay());
    muted_ = client->room().muted();
    if (!game_.has_arrived && client->world() != nullptr && !client->room().level_list().entries.empty()) {
        game_.has_arrived = true;
        game_.settings.reset();
        on_arrival(current);
    }
    remember_choices(*client);
    const Connection& connection = client->connection();
    if (connection.joined() && game_.destination && !game_.is_noted_as_recent) {
        game_.is_noted_as_recent = true;
        settings_.note_recent(connection.config().server_name);
    }
    if (connection.failure()) {
        on_failure(connection, now);
    } else if (game_.stage && client->world() != nullptr) {
        end_stage(*client);
    }
}

/// Returns the input delay that the player has chosen, or nothing if it is to follow the ping.
std::optional<Ticks> Launcher::input_delay() const {
    return options_.input_delay || settings_.input_delay ? options_.input_delay : Ticks{};
}

/// Returns who plays, and how.
ClientConfig Launcher::make_party() const {
    ClientConfig party{.server_addresses = {},
                       .server_name = {},
                       .names = {},
                       .input_delay = input_delay(),
                       .spectating = options_.spectate,
                       .muted = muted_};
    for (std::size_t number = 0; number < options_.players; ++number) {
        party.names.push_back(player(number).name);
        party.skins.push_back(player(number).skin);
    }
    return party;
}

/// Returns the config of a game that begins in the lobby.
server::ServerConfig Launcher::make_server_config() const {
    return {.rotation = levels_.all(),
            .fill_to = options_.fill_to.value_or(settings_.fill_to),
            .skills = options_.skills.empty() ? std::vector{settings_.bot_skill} : options_.skills,
            .name = sanitize_text(player(0).name, max_name_characters) + "'s game",
            .has_lobby = true,
            .cup = server::usual_cup};
}

std::optional<Error> Launcher::start_server(GameSession::Kind kind, server::ServerConfig config,
                                            bool is_play_test) {
    if (config.rotation.empty()) {
        return Error{"no levels are loaded yet"};
    }
    const auto started = GameSession::host(kind, std::move(config), make_party(), notices_);
    if (!started) {
        return started.error();
    }
    session_ = *started;
    game_ = {.is_play_test = is_play_test};
    enter(*started);
    return std::nullopt;
}

/// Sets a lobby that the player has opened up as they did last time, and opens the page that they asked for.
void Launcher::on_arrival(const std::shared_ptr<GameSession>& session) {
    Client& client = *session->client();
    const MatchState& match = client.room().match();
    if (game_.destination && game_.destination->lists_arenas) {
        if (match.has_named_arenas) {
            screens_.open(arenas_page(client));
        } else {
            notices_.inform("This server has no arenas to choose from.");
        }
    }
    if (!client.is_owner() || match.stage != Stage::Lobby ||
        (game_.destination && !session->opens_private_arena())) {
        return;
    }
    MatchSettings settings = match.settings;
    if (settings_.setup != GameSetup{}) {
        settings = with_setup(settings, settings_.setup, client.room().level_list());
        client.ask(ChangeSettings{settings});
    }
    if (game_.opens_setup_page) {
        screens_.open(match_setup_page({session, *this, render_.pictures, false}, settings));
    }
}

/// Saves the marbles that the players pick in a lobby, and how its owner sets it up. The bots are saved only
/// for a game on this machine.
void Launcher::remember_choices(const Client& client) {
    const std::vector<Skin>& skins = client.connection().config().skins;
    for (std::size_t number = 0; number < std::min(skins.size(), game_.skins.size()); ++number) {
        if (skins[number] != game_.skins[number]) {
            settings_.players[number].skin = skins[number];
        }
    }
    game_.skins = skins;
    const MatchSettings& chosen = client.room().match().settings;
    const std::optional<MatchSettings> before = std::exchange(game_.settings, chosen);
    if (!client.is_owner() || !game_.has_arrived || !before || *before == chosen) {
        return;
    }
    game_.was_set_up_anew = true;
    settings_.setup = with_choices(settings_.setup, chosen, client.room().level_list());
    if (game_.destination) {
        return;
    }
    if (before->fill_to != chosen.fill_to) {
        settings_.fill_to = static_cast<int>(chosen.fill_to);
        options_.fill_to.reset();
    }
    if (before->skill != chosen.skill && chosen.skill) {
        settings_.bot_skill = static_cast<Skill>(*chosen.skill);
        options_.skills.clear();
    }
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
    screens_.open(question_page(
        "Trust this server?",
        fmt::format("{} It has been told nothing about you.\n\nA game that is hosted from the menu and a "
                    "dedicated server have different keys, even on one machine. Ask whether this is the key "
                    "on the host's invite page, or in the server's log:\n{}\n{}",
                    connection.failure()->message, key.substr(0, key.size() / 2), key.substr(key.size() / 2)),
        {{"Do not join"}, {"Trust this key, and join", "", join_again}}));
}

} // namespace marble::client
