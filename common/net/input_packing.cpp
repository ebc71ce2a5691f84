#include "common/net/input_packing.h"

#include "common/net/messages.h"

namespace marble::inline net {
namespace {

constexpr int usual_steering_bits = 4;

/// Each input is compared with the same player's, a tick earlier.
template <typename Coder>
void code_inputs(Coder& coder, InputBatch& batch) {
    for (std::size_t i = 0; i < batch.inputs.size(); ++i) {
        code_input(coder, batch.inputs[i], i >= batch.players ? batch.inputs[i - batch.players] : Input{},
                   usual_steering_bits);
    }
}

} // namespace

Bytes pack_inputs(const InputBatch& batch) {
    Bytes bytes;
    BitWriter writer{bytes};
    writer.number(static_cast<std::int32_t>(batch.players) - 1, 0);
    writer.number(static_cast<std::int32_t>(batch.inputs.size() / batch.players), 5);
    InputBatch copy = batch;
    code_inputs(writer, copy);
    return bytes;
}

bool unpack_inputs(ByteView bytes, InputBatch& batch) {
    BitReader reader{bytes};
    std::int32_t more_players = 0;
    std::int32_t ticks = 0;
    reader.number(more_players, 0);
    reader.number(ticks, 5);
    batch.players = static_cast<std::size_t>(more_players) + 1;
    if (more_players < 0 || batch.players > max_players_per_client || ticks < 0 ||
        Ticks{ticks} > max_batch_ticks) {
        return false;
    }
    batch.inputs.resize(static_cast<std::size_t>(ticks) * batch.players);
    code_inputs(reader, batch);
    return reader.read_whole();
}

} // namespace marble::inline net
