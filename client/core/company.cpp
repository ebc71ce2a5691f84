#include "client/core/company.h"

#include "common/text/names.h"

#include <algorithm>
#include <utility>

namespace marble {
namespace {

constexpr std::size_t max_line_characters = 2 * max_chat_characters;

} // namespace

void Company::learn(const Roster& roster, Time now) {
    Seats seats;
    for (const RosterEntry& entry : roster.entries) {
        const SeatInfo& before = seats_[entry.slot];
        seats[entry.slot] = {clean_name(entry.name, max_name_characters),
                             entry.tag == before.tag ? before.ping : std::chrono::milliseconds{},
                             entry.away,
                             entry.watching,
                             entry.look,
                             entry.tag};
    }
    if (std::exchange(knows_roster_, true)) {
        announce(seats_, seats, " left.", now);
        announce(seats, seats_, " joined.", now);
    }
    seats_ = std::move(seats);
}

void Company::learn(const Pings& pings, Time /*now*/) {
    for (const Ping ping : pings.pings) {
        seats_[ping.slot].ping = std::chrono::milliseconds{ping.milliseconds};
    }
}

void Company::learn(const ChatLine& line, Time now) {
    if (is_muted(line.from)) {
        return;
    }
    if (chat_.size() == kept_lines) {
        chat_.pop_front();
    }
    chat_.push_back(
        {{line.from, clean_name(line.name, max_name_characters), clean_name(line.text, max_line_characters)},
         now});
}

void Company::learn(const Poll& poll, Time /*now*/) {
    poll_ = poll;
    poll_->question = clean_name(poll.question, max_line_characters);
    if (poll_->question.empty()) {
        poll_.reset();
    }
}

void Company::learn(const Catalogue& catalogue, Time /*now*/) {
    catalogue_.entries.clear();
    for (const auto& [level, mode] : catalogue.entries) {
        catalogue_.entries.push_back({clean_name(level, max_level_name), clean_name(mode, max_level_name)});
    }
}

void Company::learn(const Leaderboard& leaderboard, Time /*now*/) {
    leaderboard_ = {clean_name(leaderboard.level, max_level_name),
                    clean_name(leaderboard.mode, max_level_name), leaderboard.leaders};
    for (Leader& leader : leaderboard_->leaders) {
        leader.name = clean_name(leader.name, max_name_characters);
    }
}

void Company::set_muted(Tag tag, bool muted) {
    if (muted && tag != no_tag) {
        muted_.insert(tag);
        std::erase_if(chat_, [&](const HeardLine& heard) { return heard.line.from == tag; });
    } else {
        muted_.erase(tag);
    }
}

void Company::announce(const Seats& these, const Seats& those, std::string_view what, Time now) {
    for (std::size_t slot = 0; slot < these.size(); ++slot) {
        if (these[slot].tag != no_tag && these[slot].tag != those[slot].tag) {
            learn(ChatLine{no_tag, "", these[slot].name + std::string{what}}, now);
        }
    }
}

std::array<Look, max_players> Company::looks() const {
    std::array<Look, max_players> looks;
    std::ranges::transform(seats_, looks.begin(), &SeatInfo::look);
    return looks;
}

} // namespace marble
