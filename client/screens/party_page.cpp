// Shows the invite to a private arena on a dedicated server.
#include "client/screens/pages.h"

#include <SFML/Window/Clipboard.hpp>

namespace marble::client {
namespace {

class PartyPage : public Page {
public:
    void show(Desk& desk, Ui& ui, Controls& /*controls*/, Time /*now*/) override {
        const std::string invite = desk.client()->invite();
        Form form{ui, state_, "Your private arena"};
        form.note("Only those who have this invite can come in. They paste it under Join, as the address.");
        if (form.button(invite, copied_ ? "copied" : "copy")) {
            sf::Clipboard::setString(invite);
            copied_ = true;
        }
        if (is_loopback(desk.client()->connection().config().server_addresses.front())) {
            form.note("That address works only on this machine. Give friends one that they can reach, with "
                      "the same code.",
                      rgb::warning);
        }
        form.note("This page stays in the Esc menu.");
        if (form.back("To the game")) {
            desk.close_all_pages();
        }
    }

private:
    bool copied_ = false;
};

} // namespace

std::shared_ptr<Page> party_page() {
    return std::make_shared<PartyPage>();
}

} // namespace marble::client
