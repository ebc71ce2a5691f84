// Mutes someone, or calls a vote to kick them.
#include "client/screens/pages.h"

#include <set>

namespace marble {
namespace {

class PeoplePage : public Page {
public:
    void show(Desk& desk, Ui& ui, Controls& /*controls*/, Time /*now*/) override {
        Client& client = *desk.client();
        Form form{ui, state_, "People"};
        const bool proposed = chosen_ ? show_person(form, client) : show_list(form, client);
        if (form.back()) {
            chosen_ ? choose(std::nullopt) : desk.close_page();
        } else if (proposed) {
            desk.close_all_pages();
        }
    }

private:
    bool show_list(Form& form, const Client& client) {
        std::set<Tag> listed{no_tag, client.own_tag()};
        for (Slot slot = 0; slot < max_players; ++slot) {
            const SeatInfo& seat = client.seat(slot);
            if (listed.insert(seat.tag).second &&
                form.button(seat.name, client.company().is_muted(seat.tag) ? "muted" : "")) {
                choose(seat);
            }
        }
        if (listed.size() <= 2) {
            form.note("There are no other people here.");
        }
        return false;
    }

    /// True if a vote was called.
    bool show_person(Form& form, Client& client) {
        form.heading(chosen_->name);
        const bool muted = client.company().is_muted(chosen_->tag);
        if (form.button(muted ? "Unmute" : "Mute", "their chat, for you alone")) {
            client.set_muted(chosen_->tag, !muted);
        }
        const bool kick = form.button("Call a vote to kick", "for five minutes");
        if (kick) {
            client.ask(ProposeKick{chosen_->tag});
        }
        return kick;
    }

    void choose(std::optional<SeatInfo> person) {
        chosen_ = std::move(person);
        state_.focus = 0;
    }

    /// A copy, so that it goes on meaning the same person when seats change hands.
    std::optional<SeatInfo> chosen_;
};

} // namespace

std::shared_ptr<Page> people_page() {
    return std::make_shared<PeoplePage>();
}

} // namespace marble
