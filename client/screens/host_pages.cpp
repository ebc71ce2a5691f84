// The pages that start a server for friends, and show how to reach it.
#include "client/platform/window.h"
#include "client/screens/page.h"
#include "client/screens/screen_factories.h"
#include "common/transport/invite.h"
#include "common/transport/networks.h"

#include <fmt/format.h>

namespace marble::client {

namespace {

struct InvitePage {
    void operator()(Form& form, const Frame& frame) {
        show_own_network(form);
        if (!networks.empty()) {
            form.heading("Over the internet");
            show_router(form, session->port_mapping);
        }

        if (form.back("Back to the game")) {
            frame.screens.close_pages();
        }
        if (const Client* client = session->client();
            client != nullptr && client->connection().server_key()) {
            form.note(fmt::format("If a friend is asked to trust a key, yours begins with {}.",
                                  to_hex(*client->connection().server_key()).substr(0, 16)));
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
    std::vector<Network> networks = local_networks();
    std::string copied{};
};

} // namespace

ScreenPtr invite_page(std::shared_ptr<GameSession> session) {
    return make_page("Invite friends", InvitePage{std::move(session)});
}

ScreenPtr host_page(Launcher& launcher, PlayOptions& options, Settings& settings) {
    return make_page("Host", [&, password = std::string{},
                              failure = std::string{}](Form& form, const Frame& frame) mutable {
        form.note("Friends join your lobby, where you choose the cup, the levels and the rules. The game "
                  "lasts for as long as you stay.");
        bool starts = form.button("Open the lobby");
        name_row(form, "Your name", options, settings);
        starts = form.text("Password", password, {.max_characters = 64, .hint = "none"}) || starts;
        players_row(form, frame, launcher);
        if (!failure.empty()) {
            form.note(failure, rgb::warning);
        }
        if (form.back()) {
            frame.screens.close_page();
        } else if (starts) {
            if (const auto error = launcher.host(password)) {
                failure = error->message;
            } else {
                frame.screens.open(invite_page(launcher.session()));
            }
        }
    });
}

} // namespace marble::client
