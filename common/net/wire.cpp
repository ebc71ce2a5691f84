// One `serialize` per message both writes and reads it, so the two cannot drift apart.
#include "common/net/wire.h"

#include "common/net/serialize_state.h"

namespace marble {

constexpr Slot last_slot = max_players - 1;

template <typename Archive>
void serialize(Archive& archive, Hello& hello) {
    archive(hello.nonce);
}

template <typename Archive>
void serialize(Archive& archive, Challenge& challenge) {
    archive(challenge.nonce, challenge.cookie);
}

template <typename Archive>
void serialize(Archive& archive, JoinRequest& request) {
    std::size_t count = request.names.size();
    archive(request.nonce, request.cookie, in_range(count, 1, max_players_per_client));
    if constexpr (Archive::reads) {
        request.names.resize(std::min(count, max_players_per_client));
    }
    for (std::string& name : request.names) {
        archive(bounded(name, max_name_bytes));
    }
}

template <typename Archive>
void serialize(Archive& archive, ServerFull& full) {
    archive(full.nonce);
}

template <typename Archive>
void serialize(Archive& archive, Welcome& welcome) {
    archive(bounded(welcome.slots, max_players_per_client));
    archive.require(
        std::all_of(welcome.slots.begin(), welcome.slots.end(), [](Slot slot) { return slot <= last_slot; }));
}

template <typename Archive>
void serialize(Archive& archive, RoundStart& start) {
    constexpr std::size_t max_mode_bytes = 32;
    archive(start.round, bounded(start.mode, max_mode_bytes), start.tuning,
            in_range(start.capacity, 1, max_players), bounded(start.level, max_level_bytes));
}

template <typename Archive>
void serialize(Archive& archive, RosterEntry& entry) {
    archive(in_range(entry.slot, 0, last_slot), bounded(entry.name, max_name_bytes));
}

template <typename Archive>
void serialize(Archive& archive, Roster& roster) {
    archive(bounded(roster.entries, max_players));
}

template <typename Archive>
void serialize(Archive& archive, Ping& ping) {
    archive(in_range(ping.slot, 0, last_slot), ping.milliseconds);
}

template <typename Archive>
void serialize(Archive& archive, Pings& pings) {
    archive(bounded(pings.pings, max_players));
}

template <typename Archive>
void serialize(Archive& archive, Stamps& stamps) {
    archive(stamps.sent, stamps.echo);
}

template <typename Archive>
void serialize(Archive& archive, Chunk& chunk) {
    archive(chunk.number, chunk.ends_message, bounded(chunk.bytes, max_piece_size));
}

template <typename Archive>
void serialize(Archive& archive, Snapshot& snapshot) {
    archive(snapshot.round, snapshot.checksum, snapshot.state);
}

template <typename Archive>
void serialize(Archive& archive, InputReport& report) {
    archive(report.newest, report.ticks_played, report.ticks_guessed);
    serialize_ticks(archive, report.margin, -max_reported_margin, max_reported_margin);
}

template <typename Archive>
void serialize(Archive& archive, SnapshotPart& part) {
    archive(part.tick, part.report, in_range(part.count, 1, max_snapshot_parts), part.index,
            bounded(part.bytes, max_piece_size));
    archive.require(part.index < part.count);
}

template <typename Archive>
void serialize(Archive& archive, InputBatch& batch) {
    archive(batch.round, batch.first_tick,
            bounded(batch.inputs, max_input_ticks_per_packet * max_players_per_client));
}

template <typename Archive>
void serialize(Archive& /*archive*/, Goodbye& /*goodbye*/) {}

template <typename Archive>
void serialize(Archive& archive, ServerPacket& packet) {
    archive(packet.stamps, packet.body);
}

template <typename Archive>
void serialize(Archive& archive, ClientPacket& packet) {
    archive(packet.number, packet.stamps, packet.ack.first_missing, packet.ack.later, packet.body);
}

template <typename Archive, typename Packet>
void serialize(Archive& archive, InSession<Packet>& message) {
    // Greetings start with a letter, so this byte tells the two apart.
    std::uint8_t mark = 0;
    archive(in_range(mark, 0, 0), message.session, message.packet);
}

template <typename Message>
Bytes encode(const Message& message) {
    Bytes bytes;
    write_archive(message, bytes);
    return bytes;
}

template <typename Message>
std::optional<Message> decode(ByteView bytes) {
    return read_archive<Message>(bytes);
}

template Bytes encode(const Handshake&);
template Bytes encode(const ReliableMessage&);
template Bytes encode(const Snapshot&);
template Bytes encode(const InSession<ServerPacket>&);
template Bytes encode(const InSession<ClientPacket>&);
template std::optional<Handshake> decode(ByteView);
template std::optional<ReliableMessage> decode(ByteView);
template std::optional<Snapshot> decode(ByteView);
template std::optional<InSession<ServerPacket>> decode(ByteView);
template std::optional<InSession<ClientPacket>> decode(ByteView);

} // namespace marble
