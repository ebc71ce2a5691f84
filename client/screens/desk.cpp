#include "client/screens/desk.h"

#include "client/screens/pages.h"
#include "common/text/names.h"
#include "common/text/printable.h"
#include "server/host/levels.h"

#include <algorithm>

namespace marble {
namespace {

constexpr std::size_t max_warnings = 8;

} // namespace

Desk::Desk(PlayOptions given, Settings remembered)
    : options(std::move(given)), settings(std::move(remembered)), pages_{main_page()} {}

const Result<Rotation>& Desk::levels() {
    if (!levels_) {
        levels_ = load_rotation(options.levels, options.mode, print_warning);
    }
    return *levels_;
}

Rotation Desk::chosen_levels() {
    Rotation rotation = levels() ? *levels() : Rotation{};
    std::erase_if(rotation,
                  [&](const auto& fixture) { return mode != nullptr && fixture->setup.mode != mode; });
    return rotation;
}

std::optional<Error> Desk::play_here() {
    const auto error = start_server(false, "");
    return error ? error : enter();
}

std::optional<Error> Desk::join(Destination destination) {
    ClientConfig config = party();
    config.password = destination.password;
    config.watching = destination.watching;
    config.arena = {destination.invite.code,
                    destination.opens_private_arena && destination.invite.code.empty()};
    invite_is_due = config.arena.opens;
    visit =
        Visit::join(destination.invite.server, std::move(destination.addresses), std::move(config), warner());
    return enter();
}

std::optional<Error> Desk::host(const std::string& password) {
    return start_server(true, password);
}

std::optional<Error> Desk::enter() {
    auto error = visit->enter(options.added);
    if (error) {
        leave();
    } else {
        close_all_pages();
        for (const Tag tag : muted_) {
            client()->set_muted(tag, true);
        }
    }
    return error;
}

void Desk::leave() {
    if (client() != nullptr) {
        muted_ = client()->company().muted();
    }
    visit.reset();
    // What the command line asked for is over.
    options.server.reset();
    options.spectate = false;
    pages_ = {main_page()};
}

Client* Desk::client() const {
    return visit && visit->online() != nullptr ? &visit->online()->client() : nullptr;
}

void Desk::warn(const std::string& text) {
    print_warning(text);
    if (warnings.size() < max_warnings) {
        warnings.push_back(text);
    }
}

ClientConfig Desk::party() const {
    ClientConfig config{.server_addresses = {},
                        .server_name = {},
                        .names = {},
                        .input_delay = options.input_delay,
                        .watching = options.spectate};
    for (std::size_t player = 0; player < options.players; ++player) {
        config.names.push_back(player == 0 && options.name ? *options.name : settings.players[player].name);
        config.looks.push_back(settings.players[player].look);
    }
    return config;
}

std::optional<Error> Desk::start_server(bool open, const std::string& password) {
    if (!levels()) {
        return levels().error();
    }
    const ClientConfig players = party();
    ServerConfig config{.rotation = chosen_levels(),
                        .fill_to = options.fill_to.value_or(settings.fill_to),
                        .skills = options.skills.empty() ? std::vector{settings.bot_skill} : options.skills,
                        .name = clean_name(players.names.front(), max_name_characters) + "'s game",
                        .password = password};
    if (config.rotation.empty()) {
        return Error{"none of the levels can be played in that mode"};
    }
    std::ranges::rotate(config.rotation, config.rotation.begin() + static_cast<std::ptrdiff_t>(
                                                                       first_level % config.rotation.size()));
    auto started = Visit::host(std::move(config), players, open, warner());
    if (!started) {
        return started.error();
    }
    visit = std::move(*started);
    return std::nullopt;
}

} // namespace marble
