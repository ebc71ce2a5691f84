// Shows the addresses of the server in this game, and opens the router's port when asked.
#include "client/screens/pages.h"
#include "common/udp/networks.h"

#include <SFML/Window/Clipboard.hpp>
#include <fmt/core.h>

namespace marble::client {
namespace {

std::string names_on(server::ListenServer& server) {
    std::string names;
    server.loop().post_and_wait([&](server::Server& core, Time now) {
        for (const server::ClientInfo& client_info : core.clients(now)) {
            for (const std::string& name :
                 client_info.arena ? client_info.names : std::vector<std::string>{}) {
                names += (names.empty() ? "" : ", ") + name;
            }
        }
    });
    return names;
}

class InvitePage : public Page {
public:
    void show(Desk& desk, Ui& ui, Controls& /*controls*/, Time /*now*/) override {
        GameSession& session = *desk.session;
        const std::uint16_t port = session.own_server()->loop().address().port;
        const bool entered = desk.client() != nullptr;
        Form form{ui, state_, "Invite friends"};
        const bool enter = !entered && form.button("Enter the game", "this page stays in the Esc menu");

        const std::string friends = entered ? "" : names_on(*session.own_server());
        if (!entered) {
            form.note(friends.empty() ? "Nobody has joined yet. The first round waits for you."
                                      : "Waiting for you: " + friends,
                      friends.empty() ? rgb::quiet_text : rgb::good);
        }

        form.heading("On your network");
        form.note(networks_.empty() ? "This machine is on no network, so nobody else can join."
                                    : "They will find you under Join, or can type:");
        for (std::size_t network = 0; network < std::min(networks_.size(), most_shown); ++network) {
            Address address = networks_[network].own;
            address.port = port;
            show_address(form, to_string(address));
        }
        form.heading("Over the internet");
        show_router(form, session.port_mapping, port);

        // A slip of Esc must not throw friends out.
        if (form.button(entered ? "Back" : "Stop the server") || (form.wants_back() && friends.empty())) {
            if (entered) {
                desk.close_page();
            } else {
                desk.leave();
            }
        } else if (const auto error = enter ? desk.enter() : std::nullopt) {
            desk.warn(error->message);
        }
    }

private:
    static constexpr std::size_t most_shown = 3;

    void show_address(Form& form, const std::string& address) {
        if (form.button(address, address == copied_ ? "copied" : "copy")) {
            sf::Clipboard::setString(copied_ = address);
        }
    }

    void show_router(Form& form, std::optional<PortMapping>& mapping, std::uint16_t port) {
        using State = PortMapping::Status::State;
        const auto [state, text] = mapping ? mapping->status() : PortMapping::Status{State::Failed};
        if (state == State::Open) {
            form.note("The router's port is open until you stop hosting. Give them:", rgb::good);
            show_address(form, text);
        } else if (state == State::Asking) {
            form.button("Asking the router\u2026");
        } else {
            form.note(mapping ? text
                              : fmt::format("Your router has to pass UDP port {} on to this machine.", port),
                      mapping ? rgb::warning : rgb::quiet_text);
            if (form.button(mapping ? "Ask the router again" : "Open the router's port", "by UPnP")) {
                mapping.emplace(port);
            }
        }
    }

    std::vector<Network> networks_ = local_networks();
    std::string copied_;
};

} // namespace

std::shared_ptr<Page> invite_page() {
    return std::make_shared<InvitePage>();
}

} // namespace marble::client
