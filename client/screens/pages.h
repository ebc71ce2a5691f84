// The pages of the menu. Each is made in the file of its name.
#pragma once

#include "client/screens/desk.h"

#include <memory>
#include <string>

namespace marble {

std::shared_ptr<Page> main_page();
std::shared_ptr<Page> host_page();
/// What to tell friends, for a server that is open to others.
std::shared_ptr<Page> invite_page();

struct FailedJoin {
    std::string address;
    std::string password;
    std::string reason;
    bool wants_password = false;
};

/// It may come up filled in, with the reason why that did not work.
std::shared_ptr<Page> join_page(FailedJoin last = {});
std::shared_ptr<Page> settings_page();
std::shared_ptr<Page> keys_page(std::size_t player);

/// The row for a player's name, which several pages have.
void name_row(Form& form, Desk& desk, std::string_view label, std::size_t player = 0);

// These are for when a game is on.
std::shared_ptr<Page> game_page();
std::shared_ptr<Page> chat_page();
std::shared_ptr<Page> levels_page();
std::shared_ptr<Page> people_page();
std::shared_ptr<Page> leaderboard_page();
std::shared_ptr<Page> party_page();

} // namespace marble
