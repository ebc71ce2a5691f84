// The pages that start a server for friends, and show how to reach it.
#include "client/platform/window.h"
#include "client/screens/page.h"
#include "client/screens/screen_factories.h"
#include "common/transport/networks.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace marble::client {

namespace {

struct InvitePage {
    void operator()(Form& form, const Frame& frame) {
        constexpr std::size_t most_networks_shown = 3;
        const bool enters = enter && form.button("Enter the game", "this page stays in the Esc menu");
        const std::vector<std::string> friends = enter ? session->player_names() : std::vector<std::string>{};
        if (!friends.empty()) {
            form.note(fmt::format("Waiting for you: {}", fmt::join(friends, ", ")), rgb::good);
        } else if (enter) {
            form.note("Nobody has joined yet. The first round waits for you.");
        }
        form.heading("On your network");
        form.note(networks.empty() ? "This machine is on no network, so nobody else can join."
                                   : "They will find you under Join, or can type:");
        for (const Network& network :
             std::span{networks}.first(std::min(networks.size(), most_networks_shown))) {
            show_address(form, to_string(Address{network.own.ip, session->port(), network.own.scope}));
        }
        form.heading("Over the internet");
        show_router(form, session->port_mapping);

        // A slip of Esc must not throw friends out.
        const bool leaves =
            form.button(enter ? "Stop the server" : "Back") || (form.wants_back() && friends.empty());
        if (leaves && enter) {
            frame.screens.close_scene();
        } else if (leaves) {
            frame.screens.close_page();
        } else if (enters) {
            enter();
        }
    }

    void show_address(Form& form, const std::string& address) {
        if (form.button(address, address == copied ? "copied" : "copy")) {
            copied = address;
            write_clipboard(address);
        }
    }

    void show_router(Form& form, std::optional<PortMapping>& mapping) {
        using State = PortMapping::Status::State;
        const auto [state, text] = mapping ? mapping->status() : PortMapping::Status{State::Failed};
        if (state == State::Open) {
            form.note("The router's port is open until you stop hosting. Give them:", rgb::good);
            show_address(form, text);
        } else if (state == State::Asking) {
            form.button("Asking the router\u2026");
        } else {
            form.note(mapping ? text
                              : fmt::format("Your router has to pass UDP port {} on to this machine.",
                                            session->port()),
                      mapping ? rgb::warning : rgb::quiet_text);
            if (form.button(mapping ? "Ask the router again" : "Open the router's port", "by UPnP")) {
                mapping.emplace(session->port());
            }
        }
    }

    std::shared_ptr<GameSession> session;
    std::function<void()> enter;
    std::vector<Network> networks = local_networks();
    std::string copied{};
};

} // namespace

ScreenPtr invite_page(std::shared_ptr<GameSession> session, std::function<void()> enter) {
    return make_page("Invite friends", InvitePage{std::move(session), std::move(enter)});
}

ScreenPtr host_page(Launcher& launcher, LevelLibrary& levels, PlayOptions& options, Settings& settings) {
    return make_page("Host", [&, password = std::string{},
                              failure = std::string{}](Form& form, const Frame& frame) mutable {
        form.note("Friends join a server that runs in your game, for as long as you stay. It plays the mode, "
                  "levels and bots chosen on the first page.");
        bool starts = form.button("Start the server");
        name_row(form, "Your name", options, settings);
        starts = form.text("Password", password, {.max_characters = 64, .hint = "none"}) || starts;
        level_row(form, levels);
        if (!levels.own_levels().empty()) {
            form.heading("Your levels");
        }
        for (const std::shared_ptr<const Level>& level : levels.own_levels()) {
            if (form.button(level->name, "start the server with it")) {
                levels.put_first(*level);
                starts = true;
            }
        }
        if (!failure.empty()) {
            form.note(failure, rgb::warning);
        }
        if (form.back()) {
            frame.screens.close_page();
        } else if (starts) {
            if (const auto hosted = launcher.host(password)) {
                frame.screens.open(
                    invite_page(*hosted, [&launcher, session = *hosted] { launcher.enter(session); }));
            } else {
                failure = hosted.error().message;
            }
        }
    });
}

} // namespace marble::client
