#include "client/core/client.h"

#include "common/level/parse.h"
#include "common/net/wire.h"
#include "common/rules/checksum.h"
#include "common/rules/modes.h"
#include "common/text/names.h"

#include <algorithm>

namespace marble {
namespace {

/// A little under two ticks, so that a frame which is a hair early still sends.
constexpr std::chrono::milliseconds send_interval{15};
constexpr int goodbye_copies = 3;

bool fits(const Round& round, const Setup& setup) {
    return round.players.size() == setup.capacity &&
           round.world.tile_stages.size() == setup.map().changing_tiles();
}

} // namespace

Client::Client(ClientConfig config, std::uint64_t nonce, Time now) : link_(std::move(config), nonce, now) {}

void Client::receive(const Datagram& datagram, Time now) {
    if (auto packet = link_.receive(datagram, now)) {
        std::visit([&](auto& body) { handle(std::move(body), now); }, packet->body);
    }
}

void Client::update(const LocalInput& input, Time now) {
    link_.update(now);
    if (!link_.joined() || link_.failure()) {
        return;
    }
    keep_time(now);
    if (timeline_) {
        timeline_->log.fill_to(timeline_->clock.tick(), input);
        if (game_) {
            game_->update(timeline_->clock.tick(), timeline_->log, input, now);
        }
    }
    if (now - last_sent_ >= send_interval) {
        send_input(now);
    }
}

void Client::leave(Time now) {
    for (int copy = 0; copy < goodbye_copies; ++copy) {
        link_.send(Goodbye{}, reliable_.ack(), now);
    }
}

Scene Client::scene() const {
    return game_ ? game_->scene(timeline_ ? timeline_->clock.fraction() : 0) : Scene{};
}

void Client::handle(const SnapshotPart& part, Time now) {
    const auto encoded = assembler_.add(part);
    const auto snapshot = encoded ? decode<Snapshot>(*encoded) : std::nullopt;
    if (!snapshot || snapshot->state.tick != part.tick) {
        return;
    }
    server_tick_ = part.tick;
    counters_.ticks_played = part.report.ticks_played;
    counters_.ticks_guessed = part.report.ticks_guessed;
    if (timeline_ && part.report.margin) {
        timeline_->log.confirm(part.report.newest);
        timeline_->clock.steer(*part.report.margin);
    }
    apply(*snapshot, now);
}

void Client::handle(Chunk chunk, Time /*now*/) {
    const auto complete = reliable_.receive(std::move(chunk));
    if (!complete) {
        link_.fail("sent a message that is too large");
        return;
    }
    for (const Bytes& bytes : *complete) {
        if (const auto message = decode<ReliableMessage>(bytes)) {
            std::visit([&](const auto& news) { learn(news); }, *message);
        } else {
            link_.fail("sent a message that cannot be read");
        }
    }
}

void Client::handle(Goodbye /*goodbye*/, Time /*now*/) {
    link_.fail("has shut down");
}

void Client::apply(const Snapshot& snapshot, Time now) {
    if (!setup_ || snapshot.round != round_number_ || !fits(snapshot.state, *setup_)) {
        return;
    }
    ++counters_.snapshots;
    counters_.desyncs += static_cast<std::uint32_t>(checksum(snapshot.state)) == snapshot.checksum ? 0U : 1U;
    if (game_) {
        game_->confirm(snapshot.state, now);
    } else {
        game_.emplace(*setup_, own_slots_, snapshot.state, now);
    }
}

void Client::learn(const Welcome& welcome) {
    if (!own_slots_.empty() || welcome.slots.size() != link_.config().names.size()) {
        link_.fail("gave out the wrong number of seats");
        return;
    }
    own_slots_ = welcome.slots;
}

void Client::learn(const RoundStart& start) {
    const auto parsed = parse_level(start.level, "level");
    const Mode* mode = find_mode(start.mode);
    const auto in_arena = [&](Slot slot) { return slot < start.capacity; };
    if (!parsed) {
        link_.fail("sent a level that cannot be read (" + parsed.error().message + ")");
    } else if (mode == nullptr || own_slots_.empty() ||
               !std::all_of(own_slots_.begin(), own_slots_.end(), in_arena)) {
        link_.fail("started a round that this game cannot play");
    } else {
        round_number_ = start.round;
        setup_.emplace(parsed->level, *mode, start.tuning, start.capacity);
        game_.reset();
    }
}

void Client::learn(const Roster& roster) {
    std::array<SeatInfo, max_players> seats;
    for (const RosterEntry& entry : roster.entries) {
        SeatInfo& seat = seats[entry.slot];
        seat.name = clean_name(entry.name, max_name_characters);
        seat.ping =
            seat.name == seats_[entry.slot].name ? seats_[entry.slot].ping : std::chrono::milliseconds{};
    }
    seats_ = std::move(seats);
}

void Client::learn(const Pings& pings) {
    for (const Ping ping : pings.pings) {
        seats_[ping.slot].ping = std::chrono::milliseconds{ping.milliseconds};
    }
}

void Client::keep_time(Time now) {
    if (timeline_) {
        timeline_->clock.advance(now);
    }
    const std::optional<Tick> server_tick = std::exchange(server_tick_, std::nullopt);
    const std::optional<Time> ping = link_.ping();
    if (server_tick && ping && (!timeline_ || timeline_->clock.is_lost(*server_tick, *ping))) {
        const InputClock clock{*server_tick, *ping, now};
        timeline_ = Timeline{clock, InputLog{clock.tick(), link_.config().names.size()}};
    }
}

void Client::send_input(Time now) {
    last_sent_ = now;
    InputBatch batch = timeline_ ? timeline_->log.take_batch() : InputBatch{};
    batch.round = round_number_;
    link_.send(std::move(batch), reliable_.ack(), now);
}

} // namespace marble
