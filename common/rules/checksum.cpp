#include "common/rules/checksum.h"

#include "common/base/random.h"

namespace marble {
namespace {

class Checksum {
public:
    template <typename... Numbers>
    void add(Numbers... numbers) {
        ((sum_ = scramble(sum_ + static_cast<std::uint64_t>(std::int64_t{numbers}))), ...);
    }
    void add(Vec vector) { add(vector.x.units, vector.y.units); }

    std::uint64_t sum() const { return sum_; }

private:
    std::uint64_t sum_ = 1;
};

} // namespace

std::uint64_t checksum(const Round& round) {
    Checksum sum;
    sum.add(round.tick.count, static_cast<int>(round.phase), round.phase_age.count());
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        if (!round.in_use(slot)) {
            continue;
        }
        const Marble& marble = round.world.marbles[slot];
        const Player& player = round.players[slot];
        sum.add(slot, static_cast<int>(marble.state), marble.mass, marble.ghost);
        sum.add(marble.position);
        sum.add(marble.velocity);
        sum.add(player.home);
        sum.add(player.bot, player.input.x, player.input.y, player.input.button, player.score,
                player.falling_for.count(), player.finish_time.value_or(Ticks{-1}).count());
    }
    for (const std::uint8_t stage : round.world.tile_stages) {
        sum.add(stage);
    }
    return sum.sum();
}

} // namespace marble
