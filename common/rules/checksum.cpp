#include "common/rules/checksum.h"

#include "common/base/random.h"
#include "common/rules/state_fields.h"

namespace marble::inline rules {
namespace {

class Checksum {
public:
    template <typename... Numbers>
    void add(Numbers... numbers) {
        ((sum_ = scramble(sum_ + static_cast<std::uint64_t>(std::int64_t{numbers}))), ...);
    }
    void add(Vec vector) { add(vector.x.units, vector.y.units); }
    void add_fields(const Round& round) { sum_ = digest_fields(round, sum_); }

    std::uint64_t sum() const { return sum_; }

private:
    std::uint64_t sum_ = 1;
};

} // namespace

std::uint64_t checksum(const Round& round) {
    Checksum sum;
    sum.add(round.tick.count);
    sum.add_fields(round);
    for (const Marble& marble : round.world.marbles) {
        sum.add(marble.position);
        sum.add(marble.velocity);
    }
    for (const Player& player : round.players) {
        sum.add(player.input.x, player.input.y, player.input.button);
    }
    return sum.sum();
}

} // namespace marble::inline rules
