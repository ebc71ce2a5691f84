// The pages of the menu. Each is made in the file of its name.
#pragma once

#include "client/screens/desk.h"

#include <memory>
#include <string>

namespace marble::client {

std::shared_ptr<Page> main_page();
std::shared_ptr<Page> host_page();
/// Shows what to tell friends, for a server that is open to others.
std::shared_ptr<Page> invite_page();

struct FailedJoin {
    std::string address;
    std::string password;
    std::string reason;
    bool wants_password = false;
};

/// Shows the form for joining, filled in from `last` with the reason why that did not work.
std::shared_ptr<Page> join_page(FailedJoin last = {});
std::shared_ptr<Page> settings_page();
std::shared_ptr<Page> keys_page(std::size_t player);

std::shared_ptr<Page> pad_page();
std::shared_ptr<Page> trials_page(Desk& desk);
std::shared_ptr<Page> replays_page(Desk& desk);
/// Lists the levels that can be edited.
std::shared_ptr<Page> editor_page();
/// Opens the editor, after offering back what was left unsaved of that file.
std::optional<Error> edit(const std::filesystem::path& file, Desk& desk);

struct PageOption {
    std::string label;
    std::string detail;
    /// The action runs once the page has closed. Esc is the option that has none.
    std::function<void(Desk& desk)> action;
};

std::shared_ptr<Page> question_page(std::string title, std::string text, std::vector<PageOption> options);

void level_row(Form& form, Desk& desk);
/// Adds the row for a player's name, which several pages have.
void name_row(Form& form, Desk& desk, std::string_view label, std::size_t player = 0);

// These are for when a game is on.
std::shared_ptr<Page> game_page();
std::shared_ptr<Page> chat_page();
std::shared_ptr<Page> levels_page();
std::shared_ptr<Page> people_page();
std::shared_ptr<Page> leaderboard_page();
std::shared_ptr<Page> party_page();

} // namespace marble::client
