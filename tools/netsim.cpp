#include "tools/netsim.h"

#include "common/text/printable.h"
#include "server/host/levels.h"
#include "tools/stage.h"

#include <fmt/core.h>

namespace marble {

Result<Figures> simulate(const NetsimOptions& options) {
    auto rotation = load_rotation({options.level}, options.mode, print_warning);
    if (!rotation) {
        return rotation.error();
    }
    Stage stage{{.rotation = std::move(*rotation), .fill_to = 0}, options.seed};
    stage.conditions = options.conditions;

    Figures figures;
    std::vector<Actor*> actors;
    std::vector<Meter> meters(static_cast<std::size_t>(options.players));
    Random random{options.seed};
    for (Meter& meter : meters) {
        Actor& actor = stage.join({.server_addresses = {},
                                   .server_name = "the simulation",
                                   .names = {fmt::format("Sim{}", actors.size() + 1)},
                                   .input_delay = options.input_delay,
                                   .predict_rivals = !options.interpolate_rivals});
        actor.pilot.emplace(random.next(), options.hands);
        actor.on_frame = [&] {
            meter.observe(actor.client, actor.input[0], actor.down.bytes_sent(), stage.frame_time, figures);
        };
        actors.push_back(&actor);
    }
    stage.on_tick = [&] {
        for (Meter& meter : meters) {
            meter.judge(stage.round(), figures);
        }
    };
    stage.run(std::chrono::duration_cast<Time>(std::chrono::duration<double>{options.seconds}));
    for (const Actor* actor : actors) {
        Meter::total(actor->client, figures);
    }
    return figures;
}

std::optional<Error> netsim(const NetsimOptions& options) {
    const auto figures = simulate(options);
    if (!figures) {
        return figures.error();
    }
    fmt::print("{}", to_text(*figures, options.json));
    if (figures->joined == options.players && figures->dropped == 0 && figures->desyncs == 0) {
        return std::nullopt;
    }
    return Error{fmt::format(
        "{} of {} clients joined, {} were dropped, and there were {} desyncs; the same flags with "
        "--seed {} repeat this",
        figures->joined, options.players, figures->dropped, figures->desyncs, options.seed)};
}

} // namespace marble
