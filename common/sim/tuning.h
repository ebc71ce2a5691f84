// The numbers that decide how marbles feel. The server sends them to its clients.
#pragma once

#include "common/sim/fixed.h"

#include <array>
#include <string_view>

namespace marble::inline sim {

/// The tile size cannot be tuned, since level files give their lines in px, on a grid of this size.
inline constexpr Fixed tile_size = 32_px;

// The collision code relies on these bounds: a marble reaches no further than the neighbouring tiles, and
// no product overflows.
inline constexpr Fixed min_marble_radius = 8_px;
inline constexpr Fixed max_marble_radius = 15_px;
inline constexpr Fixed max_gem_radius = 12_px;
inline constexpr Fixed max_top_speed = 24_px;
/// A bump can send a marble beyond top speed for the rest of that tick, but never beyond this.
inline constexpr Fixed max_speed = 64_px;

/// A bumper is a round post on the centre of its tile. Marbles leave it at `bumper_kick` at least.
inline constexpr Fixed bumper_radius = 12_px;
inline constexpr Fixed bumper_kick = 4.5_px;

/// Speeds are per tick, and accelerations per tick squared. The `speed_kept` values are damping factors, and
/// the `bounce` values coefficients of restitution.
struct Tuning {
    Fixed marble_radius = 12_px;
    Fixed gem_radius = 8_px;
    Fixed thrust = 0.1_px;
    Fixed arrow_push = 0.04_px;
    Ratio speed_kept_on_floor = 0.99_ratio;
    Ratio speed_kept_on_rough = 0.95_ratio;
    Ratio speed_kept_on_smooth = 1_ratio;
    Fixed top_speed = 20_px;
    Ratio wall_bounce = 0.5_ratio;
    Ratio marble_bounce = 0.9_ratio;
    /// The restitution threshold: a contact slower than this along its normal slides, and does not bounce.
    Fixed slide_speed = 0.25_px;

    friend bool operator==(const Tuning&, const Tuning&) = default;
};

/// One number of the tuning, in parts of `fixed_scale`. Any value within its bounds is safe to step with.
struct TuningParam {
    std::string_view name;
    std::int32_t& (*in)(Tuning& tuning);
    Fixed low;
    Fixed high;
    std::string_view meaning;
};

/// The one list of the tuning's parameters, for the wire, the server's config and its records.
inline constexpr std::array tuning_params{
    TuningParam{"marble_radius", [](Tuning& t) -> auto& { return t.marble_radius.units; }, min_marble_radius,
                max_marble_radius, "In px"},
    TuningParam{
        "gem_radius", [](Tuning& t) -> auto& { return t.gem_radius.units; }, {}, max_gem_radius, "In px"},
    TuningParam{"thrust",
                [](Tuning& t) -> auto& { return t.thrust.units; },
                {},
                1_px,
                "What steering adds to the speed in each tick"},
    TuningParam{"arrow_push",
                [](Tuning& t) -> auto& { return t.arrow_push.units; },
                {},
                1_px,
                "What an arrow tile adds"},
    TuningParam{"speed_kept_on_floor",
                [](Tuning& t) -> auto& { return t.speed_kept_on_floor.parts; },
                {},
                1_px,
                "The share of its speed that a marble keeps in each tick"},
    TuningParam{"speed_kept_on_rough",
                [](Tuning& t) -> auto& { return t.speed_kept_on_rough.parts; },
                {},
                1_px,
                "The same on rough tiles"},
    TuningParam{"speed_kept_on_smooth",
                [](Tuning& t) -> auto& { return t.speed_kept_on_smooth.parts; },
                {},
                1_px,
                "The same on smooth tiles"},
    TuningParam{"top_speed", [](Tuning& t) -> auto& { return t.top_speed.units; }, 1_px, max_top_speed,
                "In px per tick of 10 ms"},
    TuningParam{"wall_bounce",
                [](Tuning& t) -> auto& { return t.wall_bounce.parts; },
                {},
                1_px,
                "The share of its speed with which a marble comes off a wall"},
    TuningParam{"marble_bounce",
                [](Tuning& t) -> auto& { return t.marble_bounce.parts; },
                {},
                1_px,
                "The same between marbles"},
    TuningParam{"slide_speed",
                [](Tuning& t) -> auto& { return t.slide_speed.units; },
                {},
                1_px,
                "A slower contact slides and does not bounce"},
};

} // namespace marble::inline sim
