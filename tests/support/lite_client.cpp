#include "tests/support/lite_client.h"

#include "common/net/wire.h"

#include <string>

namespace marble::test {

LiteClient::LiteClient(const Address& server, std::uint64_t number, Time now, const ArenaChoice& arena)
    : connection_({.server_addresses = {server},
                   .server_name = "test",
                   .names = {"Extra " + std::to_string(number)},
                   .arena = arena},
                  keyed_hash({}, bytes_of(std::to_string(number))), now),
      random_(number) {}

void LiteClient::receive(const Datagram& datagram, Time now, Time added_ping) {
    auto packet = connection_.receive(datagram, now + added_ping);
    if (const auto* snapshot = packet ? std::get_if<SnapshotFragment>(&packet->body) : nullptr) {
        sync_clock(*snapshot, now);
    } else if (const auto* fragment = packet ? std::get_if<ReliableFragment>(&packet->body) : nullptr) {
        const std::vector<Bytes> messages = reliable_.receive(*fragment).value();
        for (const Bytes& message : messages) {
            on_message(decode<ReliableMessage>(message).value());
        }
    }
}

void LiteClient::update(Time now) {
    connection_.update(now);
    const auto wander = [&](int fragment) {
        return std::clamp(fragment + random_.between(-20, 20), -Input::full, Input::full);
    };
    const int x = wander(stick_.x);
    stick_ = steering(x, wander(stick_.y));
    if (clock_) {
        clock_->advance(now);
        input_history_->fill_to(clock_->tick(), {stick_});
        update_.batch = input_history_->take_batch(clock_->still_in_time());
    }
    connection_.send(update_, reliable_.ack(), now);
}

void LiteClient::on_message(const ReliableMessage& message) {
    if (const auto* start = std::get_if<RoundStart>(&message)) {
        const bool known = level_ == start->level_hash;
        level_ = start->level_hash;
        update_ = {start->round, known ? update_.level : LevelState::Wanted, std::nullopt, {}};
    } else if (std::holds_alternative<LevelFile>(message)) {
        update_.level = LevelState::Loaded;
    }
}

void LiteClient::sync_clock(const SnapshotFragment& fragment, Time now) {
    update_.snapshot = fragment.tick;
    const std::optional<Time> ping = connection_.rtt().estimate();
    if (ping && (!clock_ || clock_->is_lost(fragment.tick, *ping))) {
        clock_.emplace(fragment.tick, *ping, now);
        input_history_.emplace(clock_->tick(), 1);
    } else if (clock_ && fragment.report.margin &&
               input_history_->at(fragment.tick + fragment.report.newest)) {
        input_history_->confirm(fragment.tick + fragment.report.newest);
        clock_->adjust_rate(*fragment.report.margin);
    }
}

} // namespace marble::test
