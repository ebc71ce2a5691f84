// Starts a server that others can reach.
#include "client/screens/pages.h"

namespace marble::client {
namespace {

class HostPage : public Page {
public:
    void show(Desk& desk, Ui& ui, Controls& /*controls*/, Time /*now*/) override {
        Form form{ui, state_, "Host"};
        form.note("Friends join a server that runs in your game, for as long as you stay. It plays the mode, "
                  "levels and bots chosen on the first page.");
        bool start = form.button("Start the server");
        name_row(form, desk, "Your name");
        start = form.text("Password", password_, {.max_characters = 64, .hint = "none"}) || start;
        level_row(form, desk);
        if (!desk.own_levels().empty()) {
            form.heading("Your levels");
        }
        for (const std::shared_ptr<const Level>& level : desk.own_levels()) {
            if (form.button(level->name, "start the server with it")) {
                desk.put_first(*level);
                start = true;
            }
        }
        if (!failure_.empty()) {
            form.note(failure_, rgb::warning);
        }
        if (form.back()) {
            desk.close_page();
        } else if (const auto error = start ? desk.host(password_) : std::nullopt) {
            failure_ = error->message;
        } else if (start) {
            desk.open(invite_page());
        }
    }

private:
    std::string password_;
    std::string failure_;
};

} // namespace

std::shared_ptr<Page> host_page() {
    return std::make_shared<HostPage>();
}

} // namespace marble::client
