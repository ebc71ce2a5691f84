#include "server/ops/scorekeeper.h"

#include "common/net/feats.h"
#include "common/udp/clock.h"

#include <fmt/core.h>

#include <set>

namespace marble {
namespace {

std::string praise(const FinishTime& finish, const PersonalBest& best) {
    const std::string rank = fmt::format("place {} of {} on this server", best.place, best.out_of);
    return best.is_new ? fmt::format("Saved: a new best of {} for {}, {}.", exact_seconds(best.time),
                                     finish.who.name, rank)
                       : fmt::format("The best for {} is still {}, {}.", finish.who.name,
                                     exact_seconds(best.time), rank);
}

} // namespace

void Scorekeeper::handle(const FinishTime& finish) {
    replays_.when_safe(finish.replay, finish.replay_size,
                       [this, finish, date = today()](const ReplayArchive::Pin& pin) {
                           if (pin) {
                               save(finish, date, pin);
                               return;
                           }
                           log_.write({"a time does not count: its replay is missing or incomplete",
                                       {{"name", finish.who.name}, {"replay", finish.replay}},
                                       Severity::Warning});
                           whisper(finish.who.identity,
                                   "That time does not count, since the server could not keep its replay.");
                       });
}

void Scorekeeper::save(const FinishTime& finish, Date date, const ReplayArchive::Pin& pin) {
    records_.write([this, finish, date, pin](RecordBook& book) -> std::optional<Error> {
        const auto best = book.add(finish, date);
        if (!best) {
            return best.error();
        }
        whisper(finish.who.identity, praise(finish, *best));
        if (best->is_new) {
            log_.write({"best time saved",
                        {{"level_name", finish.course.level_name},
                         {"name", finish.who.name},
                         {"ticks", finish.time.count()}}});
            handle(LeaderboardWanted{finish.course});
        }
        return std::nullopt;
    });
}

/// It goes the same way as the times, so that it is saved after them.
void Scorekeeper::handle(const RoundResult& result) {
    replays_.when_safe(result.replay, 0, [this, result, date = today()](const ReplayArchive::Pin& /*pin*/) {
        save(result, date);
    });
}

void Scorekeeper::save(const RoundResult& result, Date date) {
    records_.write([this, result, date](RecordBook& book) -> std::optional<Error> {
        if (auto error = book.add(result, date)) {
            return error;
        }
        log_.write({"result saved",
                    {{"level_name", result.course.level_name},
                     {"people", std::ssize(result.placings)},
                     {"replay", result.replay}}});
        std::set<PublicKey> told;
        for (const Placing& placing : result.placings) {
            if (told.insert(placing.who.identity).second) {
                whisper(placing.who.identity,
                        fmt::format("The result on {} is saved.", result.course.level_name));
            }
        }
        handle(LeaderboardWanted{result.course});
        return std::nullopt;
    });
}

void Scorekeeper::handle(LeaderboardWanted wanted) {
    offload_([this, course = std::move(wanted.course)] {
        auto board = records_.read(&RecordBook::leaderboard, course);
        if (!board) {
            log_.write({"cannot read a leaderboard", {{"cause", board.error().message}}, Severity::Warning});
            return;
        }
        host_.post([course, board = std::move(*board)](Server& server, Time /*now*/) {
            server.show(course, board);
        });
    });
}

void Scorekeeper::whisper(const PublicKey& identity, std::string text) {
    host_.post(
        [identity, text = std::move(text)](Server& server, Time /*now*/) { server.whisper(identity, text); });
}

} // namespace marble
