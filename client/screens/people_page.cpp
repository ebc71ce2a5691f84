// Mutes someone, or calls a vote to kick them.
#include "client/screens/pages.h"

#include <set>

namespace marble::client {
namespace {

class PeoplePage : public Page {
public:
    void show(Desk& desk, Ui& ui, Controls& /*controls*/, Time /*now*/) override {
        Client& client = *desk.client();
        Form form{ui, state_, "People"};
        const bool proposed = chosen_ ? show_person(form, client) : show_list(form, client);
        if (form.back()) {
            if (chosen_) {
                choose(std::nullopt);
            } else {
                desk.close_page();
            }
        } else if (proposed) {
            desk.close_all_pages();
        }
    }

private:
    bool show_list(Form& form, const Client& client) {
        std::set<PlayerId> listed{no_player, client.own_player_id()};
        for (Slot slot = 0; slot < max_players; ++slot) {
            const SeatInfo& seat = client.seat(slot);
            if (listed.insert(seat.player_id).second &&
                form.button(seat.name, client.room().is_muted(seat.player_id) ? "muted" : "")) {
                choose(seat);
            }
        }
        if (listed.size() <= 2) {
            form.note("There are no other people here.");
        }
        return false;
    }

    /// Shows what can be done about one person, and returns true if a vote was called.
    bool show_person(Form& form, Client& client) {
        form.heading(chosen_->name);
        const bool muted = client.room().is_muted(chosen_->player_id);
        if (form.button(muted ? "Unmute" : "Mute", "their chat, for you alone")) {
            client.set_muted(chosen_->player_id, !muted);
        }
        const bool kick = form.button("Call a vote to kick", "for five minutes");
        if (kick) {
            client.ask(ProposeKick{chosen_->player_id});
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

} // namespace marble::client
