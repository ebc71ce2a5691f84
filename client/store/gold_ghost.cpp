#include "client/store/gold_ghost.h"

namespace marble::client {

bool GoldGhostSearch::step() {
    constexpr Skin golden{3, 9};
    const bool goes_on = solver_.step();
    if (solver_.round().phase < Phase::Playing) {
        run_ = {};
    }
    run_.follow(solver_.round(), level_->map);
    if (!run_.time || (ghost_ && ghost_->run.time <= run_.time)) {
        return goes_on;
    }
    // A level without medal times gets them from this run.
    const bool earns_gold = !level_->medals || *run_.time <= level_->medals->front();
    ghost_ = {earns_gold ? "Gold ghost" : "Bot", run_, golden};
    return goes_on && !(earns_gold && level_->medals);
}

} // namespace marble::client
