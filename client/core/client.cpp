#include "client/core/client.h"

#include "common/net/arena_code.h"
#include "common/net/wire.h"
#include "common/rules/modes.h"
#include "common/text/names.h"

#include <algorithm>

namespace marble {
namespace {

using namespace std::chrono_literals;

/// On average. A frame may be early by the slack, or one that is a hair early would wait for the next.
constexpr Time send_interval = 16ms;
constexpr Time send_slack = 6ms;
constexpr Time steady_send_interval = 50ms;
constexpr Time activity_interval = 5s;
/// Each may cost the loading of a level. An honest server waits for word from this client between two.
constexpr int most_rounds_in_frame = 4;

} // namespace

Client::Client(ClientConfig config, const Entropy& entropy, Time now)
    : link_(std::move(config), entropy, now) {}

void Client::receive(const Datagram& datagram, Time now) {
    auto packet = link_.receive(datagram, now);
    if (session_.number != link_.sessions()) {
        session_ = {.number = link_.sessions()};
        company_.begin_session();
    }
    if (!packet) {
        return;
    }
    if (const auto* part = std::get_if<SnapshotPart>(&packet->body)) {
        handle(*part, now);
    } else if (const auto* chunk = std::get_if<Chunk>(&packet->body)) {
        handle(*chunk, now);
    } else if (const auto* receipt = std::get_if<Receipt>(&packet->body)) {
        session_.requests.confirm(*receipt);
    }
}

void Client::update(const LocalInput& input, Time now) {
    rounds_in_frame_ = 0;
    link_.update(now);
    if (!link_.joined() || link_.failure()) {
        return;
    }
    keep_time(now);
    double margin_ms = 0;
    double correction_px = 0;
    if (std::optional<Timeline>& timeline = session_.timeline) {
        timeline->log.fill_to(timeline->clock.tick(), input);
        margin_ms = timeline->clock.margin() / 1ms;
        if (game_) {
            const Tick shown = timeline->clock.tick() - link_.config().input_delay;
            game_->update(shown, timeline->log, timeline->log.at(shown.next()).value_or(input), now);
            correction_px = in_px(game_->own_correction());
        }
    }
    history_.update(link_, margin_ms, correction_px, now);
    report_activity(now);
    // Before the update, since the server reads only the newest packet for input.
    session_.requests.send(link_, now);
    send_update(now);
}

void Client::ask(Request request) {
    if (auto* say = std::get_if<Say>(&request)) {
        say->text = clean_name(say->text, max_chat_characters);
    } else if (const auto* watch = std::get_if<Watch>(&request)) {
        link_.set_watching(watch->watching);
    } else if (std::holds_alternative<WantReplay>(request) && !session_.replay) {
        session_.replay.emplace();
    }
    session_.requests.add(std::move(request));
}

void Client::leave(Time now) {
    for (int copy = 0; copy < Goodbye::copies; ++copy) {
        link_.send(Goodbye{}, {}, now);
    }
}

Scene Client::scene() const {
    return game_ ? game_->scene(session_.timeline ? session_.timeline->clock.fraction() : 0) : Scene{};
}

Ticks Client::input_delay() const {
    return game_ && session_.timeline
               ? std::max(session_.timeline->clock.tick() - game_->predicted().tick, Ticks{})
               : Ticks{};
}

std::optional<Download> Client::download() const {
    if (!session_.level || session_.level->setup() != nullptr) {
        return std::nullopt;
    }
    const RoundStart& start = session_.level->start();
    const double share =
        static_cast<double>(session_.reliable.bytes_pending()) / static_cast<double>(start.level_size);
    return Download{start.level_name, std::min(share, 1.0)};
}

std::string Client::invite() const {
    return session_.arena_code.empty() ? "" : link_.config().server_name + '/' + session_.arena_code;
}

bool Client::is_watching() const {
    return std::any_of(own_slots().begin(), own_slots().end(),
                       [&](Slot slot) { return seat(slot).watching; });
}

std::optional<std::uint32_t> Client::open_ballot() const {
    const std::optional<Poll>& poll = company_.poll();
    const bool asked =
        poll && std::find(poll->undecided.begin(), poll->undecided.end(), own_tag()) != poll->undecided.end();
    return asked ? std::optional{poll->number} : std::nullopt;
}

void Client::handle(const SnapshotPart& part, Time now) {
    const auto encoded = session_.assembler.add(part);
    auto snapshot = encoded ? decode<Snapshot>(*encoded) : std::nullopt;
    if (!snapshot) {
        return;
    }
    session_.server_tick = part.tick;
    take_report(part.report, part.tick);

    const Setup* setup = session_.level && snapshot->round == session_.level->start().round
                             ? session_.level->setup()
                             : nullptr;
    if (setup == nullptr) {
        return;
    }
    const auto outcome = session_.inbox.add(std::move(*snapshot), part.tick, *setup);
    counters_.desyncs += outcome == SnapshotInbox::Outcome::Desync ? 1U : 0U;
    if (outcome != SnapshotInbox::Outcome::Applied) {
        return;
    }
    ++counters_.snapshots;
    if (game_) {
        game_->confirm(session_.inbox.newest(), now);
    } else {
        ++counters_.games;
        game_.emplace(*setup, session_.own_slots, session_.inbox.newest(), link_.config().predict_rivals,
                      now);
    }
}

void Client::handle(const Chunk& chunk, Time now) {
    session_.owes_ack = true;
    const auto complete = session_.reliable.receive(chunk);
    if (!complete) {
        link_.fail("sent a message that is too large");
        return;
    }
    for (const Bytes& bytes : *complete) {
        if (const auto message = decode<ReliableMessage>(bytes)) {
            std::visit([&](const auto& news) { learn(news, now); }, *message);
        } else {
            link_.fail("sent a message that cannot be read");
        }
    }
}

void Client::take_report(const InputReport& report, Tick tick) {
    const InputReport before = std::exchange(session_.last_report, report);
    counters_.ticks_played += static_cast<std::uint8_t>(report.ticks_played - before.ticks_played);
    counters_.ticks_guessed += static_cast<std::uint8_t>(report.ticks_guessed - before.ticks_guessed);

    // Just after the clock has jumped, reports are still about input from before, and would mislead.
    std::optional<Timeline>& timeline = session_.timeline;
    if (timeline && report.margin && timeline->log.at(tick + report.newest)) {
        timeline->log.confirm(tick + report.newest);
        timeline->clock.steer(*report.margin);
    }
}

void Client::learn(const Welcome& welcome, Time /*now*/) {
    if (!session_.own_slots.empty() || welcome.slots.size() != link_.config().names.size()) {
        link_.fail("gave out the wrong number of seats");
        return;
    }
    session_.own_slots = welcome.slots;
    session_.arena_code = read_arena_code(welcome.arena_code).value_or("");
    if (!session_.arena_code.empty()) {
        link_.set_private_arena(session_.arena_code);
    }
    counters_.fresh_starts += welcome.resumed ? 0 : 1;
}

void Client::learn(const RoundStart& start, Time /*now*/) {
    const std::vector<Slot>& own = session_.own_slots;
    if (find_mode(start.mode) == nullptr || own.empty() ||
        *std::max_element(own.begin(), own.end()) >= start.capacity) {
        link_.fail("started a round that this game cannot play");
        return;
    }
    if (++rounds_in_frame_ > most_rounds_in_frame) {
        link_.fail("starts rounds faster than they can be played");
        return;
    }
    company_.forget_leaderboard();
    session_.level.emplace(start, link_.config().level_cache);
    session_.inbox = {};
    game_.reset();
}

void Client::learn(const LevelFile& file, Time /*now*/) {
    if (const auto error =
            session_.level ? session_.level->receive(file, link_.config().level_cache) : std::nullopt) {
        link_.fail("sent a level that cannot be used (" + error->message + ")");
    }
}

void Client::learn(const ReplayPortion& portion, Time /*now*/) {
    std::optional<Bytes>& replay = session_.replay;
    if (!replay || portion.offset != replay->size()) {
        return;
    }
    append(*replay, portion.bytes);
    if (replay->size() >= portion.total) {
        replay_ = std::exchange(replay, std::nullopt);
    }
}

void Client::keep_time(Time now) {
    std::optional<Timeline>& timeline = session_.timeline;
    if (timeline) {
        timeline->clock.advance(now);
    }
    const std::optional<Tick> server_tick = std::exchange(session_.server_tick, std::nullopt);
    const std::optional<Time> ping = link_.round_trip().estimate();
    session_.adrift = session_.adrift || link_.reconnecting();
    if (server_tick && ping &&
        (!timeline || session_.adrift || timeline->clock.is_lost(*server_tick, *ping))) {
        session_.adrift = false;
        const InputClock clock{*server_tick, *ping, now};
        timeline = Timeline{clock, InputLog{clock.tick(), link_.config().names.size()}};
    }
}

/// Asking to play while playing changes nothing, and so serves as the sign of life.
void Client::report_activity(Time now) {
    if (!was_active_ || now < activity_due_at_) {
        return;
    }
    was_active_ = false;
    activity_due_at_ = now + activity_interval;
    if (!link_.config().watching && !is_watching()) {
        session_.requests.add(Watch{false});
    }
}

void Client::send_update(Time now) {
    std::optional<Timeline>& timeline = session_.timeline;
    const bool relaxed = timeline && timeline->log.is_steady() && !session_.owes_ack;
    if (now - last_sent_ < (relaxed ? steady_send_interval : send_interval)) {
        return;
    }
    last_sent_ = std::max(last_sent_ + send_interval, now - send_slack);
    session_.owes_ack = false;

    ClientUpdate update;
    if (session_.level) {
        update.round = session_.level->start().round;
        update.level = session_.level->setup() != nullptr ? LevelState::Loaded : LevelState::Wanted;
        update.snapshot = session_.inbox.baseline();
    }
    if (timeline) {
        update.batch = timeline->log.take_batch(timeline->clock.still_in_time());
    }
    link_.send(update, session_.reliable.ack(), now);
}

} // namespace marble
