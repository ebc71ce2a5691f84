#include "client/screens/desk.h"

#include "client/screens/activities.h"
#include "client/screens/pages.h"
#include "common/os/user_folders.h"
#include "common/text/names.h"
#include "common/text/printable.h"

#include <algorithm>

namespace marble::client {
namespace {

constexpr std::size_t max_notices = 8;

} // namespace

Desk::Desk(PlayOptions given, Settings remembered)
    : options(std::move(given)), settings(std::move(remembered)), level_library_(options),
      pages_{main_page()} {}

void Desk::follow_level_files(Time now) {
    std::vector<std::string> warnings;
    if (!level_library_.follow_files(now, [&](const std::string& text) { warnings.push_back(text); })) {
        return;
    }
    notices.clear();
    std::ranges::for_each(warnings, warner());
    if (warnings.empty()) {
        tell("The level was reloaded.");
    }
    if (!session || session->own_server() == nullptr || activity || chosen_levels().empty()) {
        return;
    }
    session->own_server()->loop().post([rotation = levels_in_order()](server::Server& server, Time time) {
        server::Arena& arena = server.rooms()[0].arena;
        // A level whose name was changed is still known by its place.
        const std::size_t place =
            server::place_in_rotation(rotation, arena.rotation_entry())
                .value_or(server::place_in_rotation(arena.rotation(), arena.rotation_entry()).value_or(0));
        server::ServerConfig config = server.config();
        config.rotation = rotation;
        server.configure(config, time);
        arena.play_next(rotation[place % rotation.size()]);
        arena.skip_to_next();
    });
}

void Desk::put_first(const Level& level) {
    mode = nullptr;
    const server::Rotation all = chosen_levels();
    first_level = static_cast<std::size_t>(
        std::ranges::find(all, &level, [](const auto& entry) { return entry->setup.level.get(); }) -
        all.begin());
}

server::Rotation Desk::chosen_levels() {
    server::Rotation rotation = levels() ? *levels() : server::Rotation{};
    std::erase_if(rotation, [&](const auto& entry) { return mode != nullptr && entry->setup.mode != mode; });
    return rotation;
}

std::optional<Error> Desk::play_here() {
    const auto error = start_server(false, "");
    return error ? error : enter();
}

std::optional<Error> Desk::join(Destination destination) {
    ClientConfig config = party();
    config.password = destination.password;
    config.spectating = destination.spectating;
    config.server_key = destination.trusted_key;
    config.arena = {destination.invite.code,
                    destination.opens_private_arena && destination.invite.code.empty()};
    invite_is_due = config.arena.opens;
    session = GameSession::join(destination.invite.server, std::move(destination.addresses),
                                std::move(config), warner());
    return enter();
}

std::optional<Error> Desk::host(const std::string& password) {
    return start_server(true, password);
}

std::optional<Error> Desk::enter() {
    auto error = session->enter(options.added);
    if (error) {
        leave();
    } else {
        close_all_pages();
        for (const PlayerId player_id : muted_) {
            client()->set_muted(player_id, true);
        }
    }
    return error;
}

std::optional<Error> Desk::try_out(const std::shared_ptr<const Level>& level) {
    constexpr std::size_t least_marbles = 4;
    auto rotation = server::make_rotation({level}, {}, Tuning{});
    const auto error =
        rotation
            ? start_server(std::move(*rotation),
                           std::max(least_marbles, static_cast<std::size_t>(settings.fill_to)), false, "")
            : rotation.error();
    if (!error) {
        tell("F5: back to the editor");
    }
    return error ? error : enter();
}

void Desk::leave() {
    if (client() != nullptr) {
        muted_ = client()->room().muted();
    }
    session.reset();
    // What the command line asked for is over.
    options.server.reset();
    options.spectate = false;
    close_all_pages();
    if (!activity) {
        open(main_page());
    }
}

void Desk::begin(std::shared_ptr<Activity> next, PageMaker back_to) {
    activity = std::move(next);
    back_to_ = back_to;
    close_all_pages();
}

void Desk::end_activity() {
    activity.reset();
    leave();
    if (back_to_ != nullptr) {
        open(back_to_(*this));
    }
}

void Desk::ask_to_quit() {
    quitting = quitting || !activity || activity->lets_quit(*this);
}

Result<ReplayStore> Desk::replay_store() {
    const auto data = user_data_folder();
    return data ? Result{ReplayStore{*data}} : Error{"there is no home folder to keep replays in"};
}

void Desk::save_replay(ByteView replay) {
    const auto place = replay_store();
    if (const auto file = place ? place->save(replay) : place.error()) {
        tell("Saved, under Replays in the main menu: " + file->stem().string());
    } else {
        warn("The replay was not saved: " + file.error().message);
    }
}

Client* Desk::client() const {
    return session && session->online() != nullptr ? &session->online()->client() : nullptr;
}

void Desk::warn(const std::string& text) {
    print_warning(text);
    if (notices.size() < max_notices) {
        notices.push_back({text});
    }
}

void Desk::tell(const std::string& text) {
    std::erase_if(notices, [](const Notice& notice) { return notice.is_good_news; });
    notices.push_front({text, true});
}

server::Rotation Desk::levels_in_order() {
    server::Rotation rotation = chosen_levels();
    if (!rotation.empty()) {
        std::ranges::rotate(rotation,
                            rotation.begin() + static_cast<std::ptrdiff_t>(first_level % rotation.size()));
    }
    return rotation;
}

ClientConfig Desk::party() const {
    ClientConfig config{.server_addresses = {},
                        .server_name = {},
                        .names = {},
                        .input_delay = options.input_delay,
                        .spectating = options.spectate};
    for (std::size_t player = 0; player < options.players; ++player) {
        config.names.push_back(player == 0 && options.name ? *options.name : settings.players[player].name);
        config.skins.push_back(settings.players[player].skin);
    }
    return config;
}

std::optional<Error> Desk::start_server(bool open, const std::string& password) {
    if (!levels()) {
        return levels().error();
    }
    server::Rotation rotation = levels_in_order();
    if (rotation.empty()) {
        return Error{"none of the levels can be played in that mode"};
    }
    return start_server(std::move(rotation), options.fill_to.value_or(settings.fill_to), open, password);
}

std::optional<Error> Desk::start_server(server::Rotation rotation, std::size_t fill_to, bool open,
                                        const std::string& password) {
    const ClientConfig players = party();
    server::ServerConfig config{.rotation = std::move(rotation),
                                .fill_to = fill_to,
                                .skills =
                                    options.skills.empty() ? std::vector{settings.bot_skill} : options.skills,
                                .name = sanitize_text(players.names.front(), max_name_characters) + "'s game",
                                .password = password};
    auto started = GameSession::host(std::move(config), players, open, warner());
    if (!started) {
        return started.error();
    }
    session = std::move(*started);
    return std::nullopt;
}

} // namespace marble::client
