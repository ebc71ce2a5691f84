// The server's best on the level that is being played.
#include "client/screens/pages.h"
#include "common/net/format_result.h"
#include "common/rules/modes.h"

#include <fmt/core.h>

namespace marble::client {
namespace {

class LeaderboardPage : public Page {
public:
    void show(Desk& desk, Ui& ui, Controls& /*controls*/, Time /*now*/) override {
        const Leaderboard board = desk.client()->room().leaderboard().value_or(Leaderboard{});
        Form form{ui, state_, "Leaderboard"};
        if (const Mode* mode = find_mode(board.mode)) {
            form.heading(
                fmt::format("{}  \u00b7  {}", board.level, mode->has_finish ? "best times" : "most wins"));
        }
        for (std::size_t place = 0; place < board.leaders.size(); ++place) {
            form.fact(fmt::format("{}.  {}", place + 1, board.leaders[place].name),
                      format_result(board.leaders[place]));
        }
        if (board.leaders.empty()) {
            form.note("Nobody has a result on this level yet.");
        }
        if (form.back()) {
            desk.close_page();
        }
    }
};

} // namespace

std::shared_ptr<Page> leaderboard_page() {
    return std::make_shared<LeaderboardPage>();
}

} // namespace marble::client
