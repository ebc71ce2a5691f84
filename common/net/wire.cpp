// One `serialize` per message both writes and reads it, so the two cannot drift apart.
#include "common/net/wire.h"

#include "common/net/arena_code.h"
#include "common/net/input_packing.h"
#include "common/net/serialize_match_messages.h"
#include "common/net/serialize_room_messages.h"
#include "common/net/serialize_state.h"

namespace marble::inline net {

void serialize(auto& archive, Hello& hello) {
    archive(hello.nonce);
}

void serialize(auto& archive, Challenge& challenge) {
    archive(challenge.nonce, challenge.cookie);
}

void serialize(auto& archive, Initiation& initiation) {
    archive(initiation.nonce, initiation.cookie, bounded(initiation.noise, max_noise_message));
}

void serialize(auto& archive, Response& response) {
    archive(response.nonce, response.session, bounded(response.noise, max_noise_message));
}

void serialize(auto& archive, Completion& completion) {
    archive(completion.session, bounded(completion.noise, max_noise_message));
}

void serialize(auto& archive, InfoRequest& info_request) {
    archive(info_request.nonce);
}

void serialize(auto& archive, ServerInfo& server_info) {
    archive(server_info.nonce, server_info.server, bounded(server_info.name, 4 * max_info_characters),
            bounded(server_info.level, 4 * max_info_characters), bounded(server_info.mode, max_mode_bytes),
            server_info.people, server_info.seats, server_info.needs_password, server_info.is_in_lobby);
}

template <typename Archive>
void serialize(Archive& archive, JoinRequest& request) {
    std::size_t count = request.names.size();
    archive(in_range(count, 1, max_players_per_client));
    if constexpr (Archive::reads) {
        request.names.resize(std::min(count, max_players_per_client));
    }
    for (std::string& name : request.names) {
        archive(bounded(name, max_name_bytes));
    }
    archive.raw(request.password_proof);
    archive(bounded(request.skins, max_players_per_client), request.spectating,
            bounded(request.arena.code, arena_code_size), request.arena.opens,
            bounded(request.arena.name, max_name_bytes));
}

void serialize(auto& archive, Welcome& welcome) {
    archive(bounded(welcome.slots, max_players_per_client), welcome.resumed,
            bounded(welcome.arena_code, arena_code_size), welcome.page.port,
            bounded(welcome.page.url, max_url_bytes));
    archive.require(std::ranges::all_of(welcome.slots, [](Slot slot) { return slot <= last_slot; }));
}

void serialize(auto& archive, Sign& sign) {
    constexpr int furthest = max_map_side * whole_px(tile_size);
    archive(in_range(sign.at.x, 0, furthest), in_range(sign.at.y, 0, furthest),
            bounded(sign.text, 4 * max_sign_text));
}

void serialize(auto& archive, RoundStart& start) {
    archive(start.round, bounded(start.mode, max_mode_bytes), start.tuning,
            in_range(start.capacity, 1, max_players), bounded(start.level_name, 4 * max_level_name),
            in_range(start.level_size, 1, max_level_bytes), bounded(start.signs, max_signs), start.rules,
            in_range(start.theme, Theme::Space, last_theme));
    archive.raw(start.level_hash);
}

void serialize(auto& archive, LevelFile& file) {
    archive(bounded(file.text, max_level_bytes));
}

void serialize(auto& archive, RosterEntry& entry) {
    archive(in_range(entry.slot, 0, last_slot), bounded(entry.name, max_name_bytes), entry.away,
            entry.spectating, entry.skin, entry.player_id, entry.ready);
    serialize_optional(archive, entry.team, Team::Orange, Team::Blue);
    serialize_optional(archive, entry.vote, 0, ballot_size - 1);
}

void serialize(auto& archive, Roster& roster) {
    archive(bounded(roster.entries, max_players));
}

void serialize(auto& archive, Ping& ping) {
    archive(in_range(ping.slot, 0, last_slot), ping.milliseconds);
}

void serialize(auto& archive, Pings& pings) {
    archive(bounded(pings.pings, max_players));
}

template <typename Archive>
void serialize(Archive& archive, TimestampEcho& timestamps) {
    std::uint16_t echo = timestamps.echo.value_or(0);
    archive(full_width(timestamps.sent), full_width(echo));
    if (Archive::reads && echo != 0) {
        timestamps.echo = echo;
    }
}

void serialize(auto& archive, ReliableFragment& fragment) {
    archive(fragment.number, fragment.ends_message, bounded(fragment.bytes, max_fragment_size));
}

void serialize(auto& archive, FragmentAck& ack) {
    archive(ack.first_missing, ack.later);
}

void serialize(auto& archive, Snapshot& snapshot) {
    archive(snapshot.round, full_width(snapshot.checksum), snapshot.state);
    serialize_ticks(archive, snapshot.paused_for, Ticks{}, until_resumed);
}

void serialize(auto& archive, InputReport& report) {
    serialize_ticks(archive, report.newest, -max_reported_margin, max_reported_margin);
    serialize_ticks(archive, report.margin, -max_reported_margin, max_reported_margin);
    archive(full_width(report.ticks_played), full_width(report.ticks_guessed));
}

void serialize(auto& archive, SnapshotFragment& fragment) {
    archive(fragment.tick, fragment.report, in_range(fragment.count, 1, max_snapshot_fragments));
    if (fragment.count > 1) {
        archive(in_range(fragment.index, 0, static_cast<std::uint8_t>(fragment.count - 1)));
    }
    archive(bounded(fragment.bytes, max_fragment_size), bounded(fragment.runs, max_relay_size));
}

void serialize(auto& archive, InputRelay& relay) {
    archive(relay.tick, bounded(relay.runs, max_relay_size));
}

template <typename Archive>
void serialize(Archive& archive, InputBatch& batch) {
    FragmentBytes packed = Archive::reads ? FragmentBytes{} : FragmentBytes{pack_inputs(batch)};
    archive(batch.first_tick, batch.steady, bounded(packed, max_fragment_size));
    if constexpr (Archive::reads) {
        archive.require(unpack_inputs(packed, batch));
    }
}

void serialize(auto& archive, ClientUpdate& update) {
    archive(update.round, in_range(update.level, LevelState::Wanted, LevelState::Loaded), update.snapshot,
            update.batch);
}

void serialize(auto& archive, Disconnect& disconnect) {
    archive(in_range(disconnect.reason, DisconnectReason::Quit, DisconnectReason::Removed),
            bounded(disconnect.note, max_line_bytes));
}

void serialize(auto& archive, PathChallenge& challenge) {
    archive(challenge.token);
}

void serialize(auto& archive, ServerPacket& packet) {
    archive(packet.timestamps, packet.body);
}

void serialize(auto& archive, ClientPacket& packet) {
    archive(packet.timestamps, packet.ack, packet.body);
}

template <typename Message>
void encode(const Message& message, Bytes& bytes) {
    write_archive(message, bytes);
}

template <typename Message>
std::optional<Message> decode(ByteView bytes) {
    return read_archive<Message>(bytes);
}

template void encode(const Handshake&, Bytes&);
template void encode(const JoinRequest&, Bytes&);
template void encode(const ReliableMessage&, Bytes&);
template void encode(const Request&, Bytes&);
template void encode(const Snapshot&, Bytes&);
template void encode(const ServerPacket&, Bytes&);
template void encode(const ClientPacket&, Bytes&);
template std::optional<Handshake> decode(ByteView);
template std::optional<JoinRequest> decode(ByteView);
template std::optional<ReliableMessage> decode(ByteView);
template std::optional<Request> decode(ByteView);
template std::optional<Snapshot> decode(ByteView);
template std::optional<ServerPacket> decode(ByteView);
template std::optional<ClientPacket> decode(ByteView);

} // namespace marble::inline net
