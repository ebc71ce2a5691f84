// `marble-tool trace`: the physics alone, tick by tick, as CSV.
#include "common/level/in_px.h"
#include "common/level/library.h"
#include "common/level/start_places.h"
#include "common/sim/step.h"
#include "common/text/escape.h"
#include "tools/commands/commands.h"
#include "tools/commands/trace_input.h"

#include <fmt/core.h>

#include <algorithm>

namespace marble::tools {
namespace {

void print_rows(int tick, const World& world) {
    for (Slot slot = 0; slot < world.marbles.size(); ++slot) {
        const Marble& marble = world.marbles[slot];
        fmt::print("{},{},{:.5f},{:.5f},{:.5f},{:.5f},{}\n", tick, slot, in_px(marble.position.x),
                   in_px(marble.position.y), in_px(marble.velocity.x), in_px(marble.velocity.y),
                   state_name(marble.state));
    }
}

} // namespace

std::optional<Error> trace(const TraceOptions& options) {
    const auto parsed = find_level(options.level);
    if (!parsed) {
        return parsed.error();
    }
    std::ranges::for_each(parsed->warnings, print_warning);
    if (options.marbles.size() > max_traced_marbles) {
        return Error{fmt::format("too many marbles; the limit is {}", max_traced_marbles)};
    }
    const Map& map = parsed->level->map;
    World world{map, 0};
    world.marbles = options.marbles;
    if (world.marbles.empty()) {
        // A valid level has a start of some kind, but a pitch may have only the teams'.
        const std::vector<TilePos> starts = map.find(Tile::Start);
        const Vec start = starts.empty() ? start_places(map, Tuning{}, 1).front() : centre(starts.front());
        world.marbles.push_back({start, {}, MarbleState::Rolling});
    }
    const auto script =
        options.script ? load_script(*options.script, world.marbles.size()) : std::vector<ScriptLine>{};
    if (!script) {
        return script.error();
    }

    std::vector<Input> inputs(world.marbles.size(), options.push);
    Workspace work{world.marbles.size()};
    auto line = script->begin();
    fmt::print("tick,marble,x,y,vx,vy,state\n");
    print_rows(0, world);
    for (int tick = 0; tick < options.ticks; ++tick) {
        for (; line != script->end() && line->tick == tick; ++line) {
            inputs[line->marble] = line->input;
        }
        step(world, map, Tuning{}, inputs, work);
        print_rows(tick + 1, world);
    }
    return std::nullopt;
}

} // namespace marble::tools
