#include "tests/support/extra.h"

#include "common/net/wire.h"

#include <string>

namespace marble {

Extra::Extra(const Address& server, std::uint64_t number, Time now, const ArenaChoice& arena)
    : link_({.server_addresses = {server},
             .server_name = "test",
             .names = {"Extra " + std::to_string(number)},
             .arena = arena},
            keyed_hash({}, bytes_of(std::to_string(number))), now),
      random_(number) {}

void Extra::receive(const Datagram& datagram, Time now) {
    auto packet = link_.receive(datagram, now);
    if (const auto* part = packet ? std::get_if<SnapshotPart>(&packet->body) : nullptr) {
        keep_time(*part, now);
    } else if (const auto* chunk = packet ? std::get_if<Chunk>(&packet->body) : nullptr) {
        const std::vector<Bytes> messages = reliable_.receive(*chunk).value();
        for (const Bytes& message : messages) {
            learn(decode<ReliableMessage>(message).value());
        }
    }
}

void Extra::update(Time now) {
    link_.update(now);
    const auto wander = [&](int part) {
        return std::clamp(part + random_.between(-20, 20), -Input::full, Input::full);
    };
    const int x = wander(stick_.x);
    stick_ = steering(x, wander(stick_.y));
    if (clock_) {
        clock_->advance(now);
        log_->fill_to(clock_->tick(), {stick_});
        update_.batch = log_->take_batch(clock_->still_in_time());
    }
    link_.send(update_, reliable_.ack(), now);
}

void Extra::learn(const ReliableMessage& message) {
    if (const auto* start = std::get_if<RoundStart>(&message)) {
        const bool known = std::exchange(level_, start->level_hash) == start->level_hash;
        update_ = {start->round, known ? update_.level : LevelState::Wanted, std::nullopt, {}};
    } else if (std::holds_alternative<LevelFile>(message)) {
        update_.level = LevelState::Loaded;
    }
}

void Extra::keep_time(const SnapshotPart& part, Time now) {
    update_.snapshot = part.tick;
    const std::optional<Time> ping = link_.round_trip().estimate();
    if (ping && (!clock_ || clock_->is_lost(part.tick, *ping))) {
        clock_.emplace(part.tick, *ping, now);
        log_.emplace(clock_->tick(), 1);
    } else if (clock_ && part.report.margin && log_->at(part.tick + part.report.newest)) {
        log_->confirm(part.tick + part.report.newest);
        clock_->steer(*part.report.margin);
    }
}

} // namespace marble
