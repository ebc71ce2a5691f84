// The podium, for the results of a round and for the end of a cup.
#include "client/hud/widgets.h"

namespace marble::client {

void draw_podium(Canvas& canvas, std::span<const PodiumStep> steps, Vec2 foot, float width, float seconds) {
    const float step_width = std::min(160.F, (width - 44) / 3);
    const std::array offsets{0.F, -step_width - 10, step_width + 10};
    constexpr std::array heights{84.F, 60.F, 42.F};
    if (canvas.reduced_motion) {
        seconds = full_turn;
    }
    const float rise = 1 - 0.6F * std::exp(-5 * seconds);
    if (steps.size() == 2) {
        foot.x -= offsets[1] / 2;
    }
    steps = steps.first(std::min(steps.size(), offsets.size()));
    const auto draw_block = [&](const PodiumStep& step, float middle, float block_width) {
        const float height = heights[step.rank] * rise;
        canvas.panel({middle - block_width / 2, foot.y - height, block_width, height},
                     blend(colour(step.rgb), rgb::sheet, 0.15F));
        canvas.text(step.caption, {middle, foot.y - height + 19}, {21, colour(rgb::sheet), Align::Centre});
    };
    // Those who have won together stand on one block.
    const bool is_shared = steps.size() > 1 && steps.back().rank == 0;
    if (is_shared) {
        draw_block(steps.front(), foot.x + (steps.size() == 2 ? offsets[1] / 2 : 0),
                   static_cast<float>(steps.size()) * (step_width + 10) - 10);
    }
    for (std::size_t number = 0; number < steps.size(); ++number) {
        const PodiumStep& step = steps[number];
        const Vec2 top = foot + Vec2{offsets[number], -heights[step.rank] * rise};
        if (!is_shared) {
            draw_block(step, top.x, step_width);
        }
        const float hop =
            step.rank == 0 ? 9 * std::abs(std::sin(4 * seconds + static_cast<float>(number))) : 0;
        Sphere marble{{top.x, top.y - 27 - hop}, 27, step.skin};
        marble.orientation.roll({1.2F * seconds, 0});
        canvas.marble(marble);
        canvas.text(canvas.fitted(step.name, 16, step_width), {top.x, top.y - 76},
                    {16, colour(rgb::text), Align::Centre});
    }
}

} // namespace marble::client
