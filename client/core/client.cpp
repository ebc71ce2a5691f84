#include "client/core/client.h"

#include "common/net/arena_code.h"
#include "common/net/input_delay.h"
#include "common/net/wire.h"
#include "common/rules/lobby.h"
#include "common/text/names.h"
#include "common/transport/invite.h"

#include <algorithm>

namespace marble::client {
namespace {

using namespace std::chrono_literals;

/// On average. A frame may be early by the slack, or one that is a hair early would wait for the next.
constexpr Time send_interval = 16ms;
constexpr Time send_slack = 6ms;
constexpr Time steady_send_interval = 50ms;
constexpr Time activity_interval = 5s;
constexpr std::size_t max_waiting_requests = 24;
/// Each may cost the loading of a level. An honest server waits for word from this client between two.
constexpr int most_rounds_in_frame = 4;

/// Returns the link to a server's page, or an empty text if it has none.
std::string link_to(const WebPage& page, const ClientConfig& config) {
    if (const auto named = parse_invite(page.url); named && named->page) {
        return to_string(*named->page);
    }
    const auto server = parse_host_port(config.server_name, 0);
    return config.link.empty() && page.port != 0 && server
               ? to_string(PageUrl{false, {server->host, page.port}})
               : config.link;
}

} // namespace

Client::Client(ClientConfig config, const Csprng& csprng, Time now)
    : connection_(std::move(config), csprng, now), chosen_delay_(connection_.config().input_delay) {
    for (const PlayerId player_id : connection_.config().muted) {
        room_.set_muted(player_id, true);
    }
}

void Client::receive(const Datagram& datagram, Time now) {
    auto packet = connection_.receive(datagram, now);
    if (session_.number != connection_.sessions()) {
        session_ = {.number = connection_.sessions()};
        room_.begin_session();
    }
    if (const std::optional<Error> refusal = connection_.take_refusal()) {
        room_.on_message(ChatLine{no_player, "", refusal->message}, now);
    }
    if (!packet) {
        return;
    }
    if (const auto* snapshot = std::get_if<SnapshotFragment>(&packet->body)) {
        handle(*snapshot, now);
        take_runs(snapshot->runs, snapshot->tick);
    } else if (const auto* relay = std::get_if<InputRelay>(&packet->body)) {
        take_runs(relay->runs, relay->tick);
    } else if (const auto* fragment = std::get_if<ReliableFragment>(&packet->body)) {
        handle(*fragment, now);
    } else if (const auto* ack = std::get_if<FragmentAck>(&packet->body)) {
        session_.requests.acknowledge(*ack);
    }
}

void Client::update(const LocalInput& input, Time now) {
    rounds_in_frame_ = 0;
    connection_.update(now);
    if (!connection_.joined() || connection_.failure()) {
        return;
    }
    sync_clock(now);
    held_ = input;
    NetHistory::FrameFacts facts;
    if (std::optional<Timeline>& timeline = session_.timeline) {
        timeline->input_history.fill_to(timeline->clock.tick(), input);
        facts.margin = timeline->clock.margin();
        if (world_) {
            world_->update(timeline->clock.shown().first, timeline->input_history, input, now);
            facts.input_delay = input_delay();
            facts.unknown_window = world_->unknown_window().value_or(Ticks{});
            facts.correction = world_->own_correction().jump;
        }
    }
    history_.update(connection_, facts, now);
    report_activity(now);
    // Before the update, since the server reads only the newest packet for input.
    while (const auto fragment = session_.requests.next_due(now, connection_.rtt().resend_timeout())) {
        connection_.send(*fragment, {}, now);
    }
    send_update(now);
}

void Client::ask(Request request) {
    if (auto* say = std::get_if<Say>(&request)) {
        say->text = sanitize_text(say->text, max_chat_characters);
    } else if (const auto* spectate = std::get_if<Spectate>(&request)) {
        connection_.set_spectating(spectate->spectating);
    } else if (const auto* choice = std::get_if<ChooseSkin>(&request)) {
        connection_.set_skin(
            static_cast<std::size_t>(std::ranges::find(own_slots(), choice->slot) - own_slots().begin()),
            choice->skin);
    } else if (std::holds_alternative<WantReplay>(request) && !session_.replay) {
        session_.replay.emplace();
    }
    if (session_.requests.backlog() < max_waiting_requests) {
        session_.requests.queue(std::make_shared<const Bytes>(encode(request)));
    }
}

void Client::set_ready(Slot slot, bool ready) {
    ask(SetReady{room_.match().stage_number, slot, ready});
}

void Client::control_match(ControlMatch::Action action) {
    ask(ControlMatch{room_.match().stage_number, action});
}

void Client::want_previews() {
    if (!session_.has_asked_for_previews && !own_slots().empty()) {
        session_.has_asked_for_previews = true;
        ask(WantPreviews{});
    }
}

void Client::change_party(std::vector<std::string> names, std::vector<Skin> skins) {
    connection_.rejoin(std::move(names), std::move(skins), connection_.config().arena);
}

void Client::change_arena(ArenaChoice arena) {
    connection_.rejoin(connection_.config().names, connection_.config().skins, std::move(arena));
}

void Client::leave(Time now) {
    for (int copy = 0; copy < Disconnect::copies; ++copy) {
        connection_.send(Disconnect{}, {}, now);
    }
}

MarblePoses Client::poses() const {
    if (!world_) {
        return {};
    }
    MarblePoses poses = world_->poses(session_.timeline ? session_.timeline->clock.shown().second : 0);
    for (std::size_t player = 0; player < world_->own_slots().size(); ++player) {
        poses[world_->own_slots()[player]].pressed = held_[player];
    }
    return poses;
}

FractionalTicks Client::input_delay() const {
    if (!world_ || !session_.timeline) {
        return {};
    }
    const ClientClock& clock = session_.timeline->clock;
    const FractionalTicks behind =
        clock.tick() - world_->predicted().tick + FractionalTicks{clock.fraction() - clock.shown().second};
    return std::max(behind, FractionalTicks{});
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
    if (session_.arena_code.empty()) {
        return session_.link;
    }
    return (session_.link.empty() ? connection_.config().server_name + '/' : session_.link + '#') +
           session_.arena_code;
}

bool Client::is_spectating() const {
    return std::ranges::any_of(own_slots(), [&](Slot slot) { return seat(slot).spectating; });
}

std::optional<std::uint32_t> Client::pending_vote() const {
    const std::optional<VoteState>& vote_state = room_.vote_state();
    const bool asked = vote_state && std::ranges::find(vote_state->undecided, own_player_id()) !=
                                         vote_state->undecided.end();
    return asked ? std::optional{vote_state->number} : std::nullopt;
}

void Client::handle(const SnapshotFragment& fragment, Time now) {
    const auto encoded = session_.assembler.add(fragment);
    auto snapshot = encoded ? decode<Snapshot>(*encoded) : std::nullopt;
    if (!snapshot) {
        return;
    }
    session_.server_tick = fragment.tick;
    take_report(fragment.report, fragment.tick);

    const Setup* setup = session_.level && snapshot->round == session_.level->start().round
                             ? session_.level->setup()
                             : nullptr;
    if (setup == nullptr) {
        return;
    }
    const auto outcome = session_.decoder.add(std::move(*snapshot), fragment.tick, *setup);
    if (outcome == SnapshotDecoder::Outcome::Desync) {
        ++counters_.desyncs;
    }
    if (outcome != SnapshotDecoder::Outcome::Applied) {
        return;
    }
    ++counters_.snapshots;
    if (world_) {
        static const InputHistory no_input{{}, 0};
        world_->confirm(session_.decoder.newest(),
                        session_.timeline ? session_.timeline->input_history : no_input, now);
    } else {
        ++counters_.worlds;
        world_.emplace(*setup, session_.own_slots, session_.decoder.newest(),
                       connection_.config().predict_rivals, now);
    }
}

void Client::handle(const ReliableFragment& fragment, Time now) {
    session_.owes_ack = true;
    const auto complete = session_.reliable.receive(fragment);
    if (!complete) {
        connection_.fail("sent a message that is too large");
        return;
    }
    for (const Bytes& bytes : *complete) {
        if (const auto message = decode<ReliableMessage>(bytes)) {
            std::visit([&](const auto& body) { on_message(body, now); }, *message);
        } else {
            connection_.fail("sent a message that cannot be read");
        }
    }
}

void Client::take_runs(ByteView packed, Tick tick) {
    if (!world_ || packed.empty()) {
        return;
    }
    for (const InputRun& run : unpack_runs(packed, tick).value_or(std::vector<InputRun>{})) {
        world_->learn(run);
    }
}

void Client::take_report(const InputReport& report, Tick tick) {
    const InputReport before = std::exchange(session_.last_report, report);
    counters_.ticks_played += static_cast<std::uint8_t>(report.ticks_played - before.ticks_played);
    counters_.ticks_guessed += static_cast<std::uint8_t>(report.ticks_guessed - before.ticks_guessed);

    // Just after the clock has jumped, reports are still about input from before, and would mislead.
    std::optional<Timeline>& timeline = session_.timeline;
    if (timeline && report.margin && timeline->input_history.at(tick + report.newest)) {
        timeline->input_history.confirm(tick + report.newest);
        timeline->clock.adjust_rate(*report.margin);
    }
}

void Client::on_message(const Welcome& welcome, Time /*now*/) {
    if (!session_.own_slots.empty() || welcome.slots.size() != connection_.config().names.size()) {
        connection_.fail("gave out the wrong number of seats");
        return;
    }
    session_.own_slots = welcome.slots;
    session_.link = link_to(welcome.page, connection_.config());
    session_.arena_code = read_arena_code(welcome.arena_code).value_or("");
    if (!session_.arena_code.empty()) {
        connection_.set_private_arena(session_.arena_code);
    }
    if (!welcome.resumed) {
        ++counters_.fresh_starts;
    }
}

void Client::on_message(const RoundStart& start, Time /*now*/) {
    const std::vector<Slot>& own = session_.own_slots;
    if (find_mode_or_lobby(start.mode) == nullptr || own.empty() ||
        *std::ranges::max_element(own) >= start.capacity) {
        connection_.fail("started a round that this game cannot play");
        return;
    }
    ++rounds_in_frame_;
    if (rounds_in_frame_ > most_rounds_in_frame) {
        connection_.fail("starts rounds faster than they can be played");
        return;
    }
    room_.forget_leaderboard();
    session_.level.emplace(start, connection_.config().level_cache);
    session_.decoder = {};
    world_.reset();
}

void Client::on_message(const LevelFile& file, Time /*now*/) {
    if (const auto error =
            session_.level ? session_.level->receive(file, connection_.config().level_cache) : std::nullopt) {
        connection_.fail("sent a level that cannot be used (" + error->message + ")");
    }
}

void Client::on_message(const ReplayChunk& chunk, Time /*now*/) {
    std::optional<Bytes>& replay = session_.replay;
    if (!replay || chunk.offset != replay->size()) {
        return;
    }
    append(*replay, chunk.bytes);
    if (replay->size() >= chunk.total) {
        replay_ = std::exchange(replay, std::nullopt);
    }
}

void Client::sync_clock(Time now) {
    std::optional<Timeline>& timeline = session_.timeline;
    if (timeline) {
        timeline->clock.advance(now);
    }
    const std::optional<Tick> server_tick = std::exchange(session_.server_tick, std::nullopt);
    const std::optional<Time> ping = connection_.rtt().estimate();
    session_.needs_resync = session_.needs_resync || connection_.reconnecting();
    if (server_tick && ping &&
        (!timeline || session_.needs_resync || timeline->clock.is_lost(*server_tick, *ping))) {
        session_.needs_resync = false;
        const ClientClock clock{*server_tick, *ping, now};
        timeline = Timeline{clock, InputHistory{clock.tick(), connection_.config().names.size()}};
    }
    if (timeline) {
        timeline->clock.adjust_delay(chosen_delay_ ? Time{*chosen_delay_}
                                                   : input_delay_for(ping.value_or(Time{})));
    }
}

/// Asking to play while playing changes nothing, and so serves as the sign of life.
void Client::report_activity(Time now) {
    if (!was_active_ || now < activity_due_at_) {
        return;
    }
    was_active_ = false;
    activity_due_at_ = now + activity_interval;
    if (!connection_.config().spectating && !is_spectating()) {
        ask(Spectate{false});
    }
}

void Client::send_update(Time now) {
    std::optional<Timeline>& timeline = session_.timeline;
    const bool relaxed = timeline && timeline->input_history.is_steady() && !session_.owes_ack;
    if (now - last_sent_ < (relaxed ? steady_send_interval : send_interval)) {
        return;
    }
    last_sent_ = std::max(last_sent_ + send_interval, now - send_slack);
    session_.owes_ack = false;

    ClientUpdate update;
    if (session_.level) {
        update.round = session_.level->start().round;
        update.level = session_.level->setup() != nullptr ? LevelState::Loaded : LevelState::Wanted;
        update.snapshot = session_.decoder.baseline();
    }
    if (timeline) {
        update.batch = timeline->input_history.take_batch(timeline->clock.still_in_time());
    }
    connection_.send(update, session_.reliable.ack(), now);
}

} // namespace marble::client
