// Finds gaps that look open, but are too narrow for a marble.
#include "common/level/in_px.h"
#include "common/lint/lint.h"
#include "common/sim/depenetrate.h"
#include "common/sim/sweep.h"

#include <algorithm>
#include <cmath>
#include <complex>

namespace marble::inline lint {
namespace {

/// In px.
using Spot = std::complex<double>;

/// Anything narrower reads as closed.
constexpr double narrowest_px = 8;
constexpr std::size_t most_gaps = 100;

Spot to_spot(Vec point) {
    return {in_px(point.x), in_px(point.y)};
}

Vec to_vec(Spot spot) {
    const auto fixed = [](double length) {
        return Fixed{static_cast<std::int32_t>(std::lround(length * fixed_scale))};
    };
    return {fixed(spot.real()), fixed(spot.imag())};
}

Spot nearest_on(const Line& line, Vec point) {
    const double share = in_px(line.along(point)) / in_px(line.length());
    return to_spot(line.from()) + (to_spot(line.to()) - to_spot(line.from())) * std::clamp(share, 0.0, 1.0);
}

/// Returns the nearest point of each thing within a tile or so, and nothing where the lines are too many.
std::optional<std::vector<Spot>> surfaces_near(const Map& map, Spot spot) {
    std::vector<Spot> surfaces;
    std::vector<std::uint16_t> seen;
    const TilePos tile = tile_under(to_vec(spot));
    for (int near = 0; near < 9; ++near) {
        const TilePos at{tile.x + near % 3 - 1, tile.y + near / 3 - 1};
        const Spot low = to_spot(top_left(at));
        const Spot middle = to_spot(centre(at));
        if (map.tile(at) == Tile::Wall) {
            surfaces.emplace_back(std::clamp(spot.real(), low.real(), low.real() + in_px(tile_size)),
                                  std::clamp(spot.imag(), low.imag(), low.imag() + in_px(tile_size)));
        } else if (map.tile(at) == Tile::Bumper && spot != middle) {
            surfaces.push_back(middle + (spot - middle) * (in_px(bumper_radius) / std::abs(spot - middle)));
        }
        // Each tile lists the lines within a marble's reach, so its four neighbours add all that matter here.
        const auto lines =
            near % 2 == 1 || near == 4 ? map.lines_near(map.cell(at)) : std::span<const std::uint16_t>{};
        if (lines.size() > max_lines_examined) {
            return std::nullopt;
        }
        for (const std::uint16_t line : lines) {
            if (const auto place = std::ranges::lower_bound(seen, line);
                place == seen.end() || *place != line) {
                seen.insert(place, line);
                surfaces.push_back(nearest_on(map.lines()[line], to_vec(spot)));
            }
        }
    }
    return surfaces;
}

/// Something that sticks out. Every gap has one on at least one side.
struct Post {
    Spot centre;
    double radius = 0;
};

std::vector<Post> posts_of(const Map& map) {
    std::vector<Post> posts;
    for (const Line& line : map.lines()) {
        posts.insert(posts.end(), {{to_spot(line.from())}, {to_spot(line.to())}});
    }
    for (const TilePos bumper : map.find(Tile::Bumper)) {
        posts.push_back({to_spot(centre(bumper)), in_px(bumper_radius)});
    }
    for (int y = 0; y <= map.height() && !map.lines().empty(); ++y) {
        for (int x = 0; x <= map.width(); ++x) {
            const std::array around{map.tile({x, y}), map.tile({x - 1, y}), map.tile({x, y - 1}),
                                    map.tile({x - 1, y - 1})};
            if (std::ranges::count(around, Tile::Wall) == 1) {
                posts.push_back({to_spot(top_left({x, y}))});
            }
        }
    }
    return posts;
}

/// Returns true if a marble fits near `spot`, on the same side of every line as `from`.
bool has_room(const Map& map, Fixed radius, Spot from, Spot spot) {
    const Ground ground = info(map.tile(tile_under(to_vec(spot)))).ground;
    const auto place = ground != Ground::None && ground != Ground::Solid
                           ? depenetrate(map, radius, to_vec(spot))
                           : std::nullopt;
    return place && std::abs(to_spot(*place) - spot) < in_px(radius) &&
           !line_between(map, to_vec(from), *place);
}

} // namespace

std::vector<Gap> narrow_gaps(const Map& map, const Tuning& tuning) {
    const double marble = 2 * in_px(tuning.marble_radius);
    std::vector<Gap> gaps;
    for (const auto& [post, radius] : posts_of(map)) {
        if (gaps.size() >= most_gaps) {
            break;
        }
        const std::vector<Spot> surfaces = surfaces_near(map, post).value_or(std::vector<Spot>{});
        for (const Spot surface : surfaces) {
            const double width = std::abs(surface - post) - radius;
            if (width < narrowest_px || width > marble - 0.01) {
                continue;
            }
            const Spot way = (surface - post) / std::abs(surface - post);
            const Spot middle = surface - way * (width / 2);
            // In a wedge or along a curve, something else is nearer, or one side is closed.
            const double clearance = width / 2 - 0.5;
            const auto is_nearer = [&](Spot other) {
                return std::norm(other - middle) < clearance * clearance;
            };
            // The points that are at hand already rule out nearly all, and cost next to nothing.
            if (std::ranges::any_of(surfaces, is_nearer)) {
                continue;
            }
            const auto around = surfaces_near(map, middle);
            const auto is_known = [&](const Gap& gap) {
                return std::abs(to_spot(gap.middle) - middle) < marble;
            };
            const Spot through = way * Spot{0, marble};
            if (around && std::ranges::none_of(*around, is_nearer) && std::ranges::none_of(gaps, is_known) &&
                has_room(map, tuning.marble_radius, middle, middle + through) &&
                has_room(map, tuning.marble_radius, middle, middle - through)) {
                gaps.push_back({to_vec(middle), static_cast<int>(width)});
            }
        }
    }
    return gaps;
}

} // namespace marble::inline lint
