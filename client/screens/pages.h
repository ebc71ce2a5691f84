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
/// It may come up filled in, with the reason why that did not work.
std::shared_ptr<Page> join_page(std::string address = {}, std::string password = {},
                                std::string failure = {});
std::shared_ptr<Page> settings_page();
std::shared_ptr<Page> keys_page(std::size_t player);

// These are for when a game is on.
std::shared_ptr<Page> game_page();
std::shared_ptr<Page> chat_page();
std::shared_ptr<Page> levels_page();
std::shared_ptr<Page> people_page();

} // namespace marble
