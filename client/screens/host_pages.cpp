// The pages that start a server for friends, and show how to reach it.
#include "client/platform/window.h"
#include "client/screens/page.h"
#include "client/screens/screen_factories.h"
#include "common/transport/invite.h"
#include "common/transport/networks.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace marble::client {

namespace {

struct InvitePage {
    void operator()(Form& form, const Frame& frame) {
        const bool enters = enter && form.button("Enter the game", "this page stays in the Esc menu");
        const std::vector<std::string> friends = enter ? session->player_names() : std::vector<std::string>{};
        if (!friends.empty()) {
            form.note(fmt::format("Waiting for you: {}", fmt::join(friends, ", ")), rgb::good);
        } else if (enter) {
            form.note("Nobody has joined yet. The first round waits for you.");
        }
        show_own_network(form);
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

    void show_own_network(Form& form) {
        const std::size_t shown = std::min<std::size_t>(networks.size(), session->serves_page() ? 2 : 3);
        if (session->serves_page() && shown > 0) {
            form.qr_code(!copied.starts_with("http") ? invite_to(networks.front().own, true) : copied,
                         "Friends scan this or open a link below, on any computer or phone. It works under "
                         "Join too.\n\n"
                         "The code shows the link that you copied last.");
        }
        form.heading("On your network");
        if (shown == 0) {
            form.note("This machine is on no network, so nobody else can join.");
        } else if (!session->serves_page()) {
            form.note("They will find you under Join, or can type:");
        }
        for (const Network& network : std::span{networks}.first(shown)) {
            show_invite(form, invite_to(network.own, session->serves_page()));
        }
    }

    /// Returns a link, or without the page an address for Join.
    std::string invite_to(const Address& address, bool has_page) const {
        const HostPort server{ip_to_string(address), session->port()};
        return has_page ? to_string(PageUrl{false, server}) : to_string(server);
    }

    void show_invite(Form& form, const std::string& invite) {
        if (form.button(invite, invite == copied ? "copied" : "copy")) {
            copied = invite;
            write_clipboard(invite);
        }
    }

    void show_router(Form& form, std::shared_ptr<PortMapping>& mapping) {
        using State = PortMapping::Status::State;
        const PortMapping::Ports ports{session->port(), session->serves_page()};
        const PortMapping::Status status = mapping ? mapping->status() : PortMapping::Status{State::Failed};
        if (status.state == State::Open) {
            form.note("The router's port is open until you stop hosting. Give them:", rgb::good);
            show_invite(form, invite_to(status.public_address, status.has_tcp));
            if (ports.with_tcp && !status.has_tcp) {
                form.note(fmt::format("That is only for Join on a desktop. The router refused TCP port {}, "
                                      "which browsers need: forward it by hand.",
                                      ports.number),
                          rgb::warning);
            }
        } else if (status.state == State::Asking) {
            form.button("Asking the router\u2026");
        } else {
            form.note(mapping
                          ? status.advice
                          : fmt::format("Your router has to pass {} on to this machine.", ports.describe()),
                      mapping ? rgb::warning : rgb::quiet_text);
            if (form.button(mapping ? "Ask the router again" : "Open the router's port", "by UPnP")) {
                mapping = std::make_shared<PortMapping>(ports);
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
