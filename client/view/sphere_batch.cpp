#include "client/view/sphere_batch.h"

#include "client/view/art.h"
#include "client/view/colours.h"

namespace marble::client {
namespace {

/// The quad reaches a little beyond the sphere, to leave room for its soft edge.
constexpr float reach = 1.15F;
constexpr float levels = 15;

// A vertex has only a colour and texture coordinates to carry all that tells one sphere from another. The
// colour holds the orientation. Each coordinate holds the place in the quad in its lowest four units, above
// that the colour or the pattern, and above that the opacity or the darkness.
constexpr const char* fragment_shader = R"(
uniform vec3 palette[9];

// Negative where the pattern has ink, for a point p on the sphere.
float ink(float pattern, vec3 p) {
    vec3 a = abs(p);
    float around = atan(p.z, p.x);
    if (pattern < 0.5) return a.y - 0.3;
    if (pattern < 1.5) return 0.89 - max(a.x, max(a.y, a.z));
    if (pattern < 2.5) return p.x;
    if (pattern < 3.5) return min(a.x, min(a.y, a.z)) - 0.1;
    if (pattern < 4.5) return (0.3 - cos(asin(p.y) * 9.0)) / 9.0;
    if (pattern < 5.5) return sin(3.0 * around) * length(p.xz);
    if (pattern < 6.5) return p.x * p.y * p.z;
    if (pattern < 7.5) return (sin(around + 5.0 * asin(p.y)) + 0.3) * length(p.xz);
    if (pattern < 8.5) return abs(p.y - 0.3 * length(p.xz) * asin(sin(5.0 * around))) - 0.2;
    if (pattern < 9.5) return length(p.xy) - 0.52 - 0.2 * asin(cos(5.0 * atan(p.x, p.y)));
    if (pattern < 10.5) return max(length(p.xy) - 0.72, 0.34 - length(p.xy));
    if (pattern < 11.5) return a.y - 0.12 - 0.5 * pow(0.5 + 0.5 * sin(7.0 * around + 6.0 * a.y), 2.0);
    vec2 corner = vec2(0.5257, 0.8507);
    return 0.94 - max(dot(a.xy, corner), max(dot(a.yz, corner), dot(a.zx, corner)));
}

void main() {
    vec2 code = floor(v_uv / 4.0);
    vec2 place = v_uv - code * 4.0 - 2.0;
    vec2 level = floor(code / 16.0);
    code -= level * 16.0;

    float radius = length(place);
    vec3 normal = normalize(vec3(place, sqrt(max(1.0 - radius * radius, 0.0))));
    vec4 turn = normalize(v_tint * 2.0 - 1.0);
    vec3 p = normal + 2.0 * cross(turn.xyz, cross(turn.xyz, normal) - turn.w * normal);

    vec3 base = palette[int(code.x)];
    vec3 contrast = code.x > 7.5 ? vec3(0.05) : dot(base, vec3(0.3, 0.6, 0.1)) > 0.62 ? base * vec3(0.26, 0.24, 0.34) : vec3(0.97);
    float edge = ink(code.y, clamp(p, -1.0, 1.0));
    vec3 paint = mix(contrast, base, clamp(0.5 + edge / (fwidth(edge) + 0.0001), 0.0, 1.0));

    // The rim keeps the marble's own colour, whichever side is up.
    paint = mix(paint, base, smoothstep(0.8, 0.92, radius));

    float light = 0.45 + 0.62 * max(dot(normal, vec3(-0.36, -0.48, 0.8)), 0.0);
    float gloss = pow(max(dot(normal, vec3(-0.33, -0.42, 0.845)), 0.0), 48.0);
    float rim = pow(1.0 - normal.z, 3.0) * 0.22;
    vec3 lit = paint * light + 0.75 * gloss + rim * vec3(0.6, 0.75, 1.0);
    float cover = clamp(0.5 + (1.0 - radius) / fwidth(radius), 0.0, 1.0);
    frag_colour = vec4(mix(lit, vec3(0.04, 0.06, 0.12), level.y / 15.0), cover * level.x / 15.0);
}
)";

} // namespace

void Orientation::roll(Vec2 move) {
    const float angle = length(move);
    if (angle < 1e-5F) {
        return;
    }
    const float ax = -move.y / angle * std::sin(angle / 2);
    const float ay = move.x / angle * std::sin(angle / 2);
    const float aw = std::cos(angle / 2);
    const Orientation turned{aw * x + ax * w + ay * z, aw * y + ay * w - ax * z, aw * z + ax * y - ay * x,
                             aw * w - ax * x - ay * y};
    const float size = std::hypot(std::hypot(turned.x, turned.y), turned.z, turned.w);
    *this = {turned.x / size, turned.y / size, turned.z / size, turned.w / size};
}

SphereBatch::SphereBatch() {
    std::vector<Color> palette;
    std::ranges::transform(marble_palette, std::back_inserter(palette),
                           [](std::uint32_t rgb) { return colour(rgb); });
    palette.push_back(opaque_white);
    shader_ = make_shader(fragment_shader, palette);
    if (!shader_.native) {
        discs_.emplace(paint_disc());
    }
}

void SphereBatch::add(const Sphere& sphere) {
    if (discs_) {
        discs_->add_square(
            sphere.centre, sphere.radius * reach,
            colour(sphere.skin ? marble_palette[sphere.skin->colour] : rgb::white, sphere.opacity));
        return;
    }
    const auto byte = [](float part) {
        return static_cast<std::uint8_t>(std::lround(127.5F + 127.5F * part));
    };
    const auto code = [](std::uint8_t choice, float level) {
        return 2 + 4 * (static_cast<float>(choice) + 16 * std::round(std::clamp(level, 0.F, 1.F) * levels));
    };
    const auto [x, y, z, w] = sphere.orientation;
    const Skin skin = sphere.skin.value_or(Skin{Skin::colours, Skin::patterns});
    const Vec2 codes{code(skin.colour, sphere.opacity), code(skin.pattern, sphere.darkness)};
    const float amount = length(sphere.squash);
    for (const Vec2 corner : {Vec2{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}}) {
        // It bulges across by as much as it is flattened.
        const Vec2 squashed = corner * (1 + amount) -
                              sphere.squash * (2 * (corner.x * sphere.squash.x + corner.y * sphere.squash.y) /
                                               std::max(amount, 0.001F));
        vertices_.push_back({sphere.centre + squashed * reach * sphere.radius,
                             {byte(x), byte(y), byte(z), byte(w)},
                             codes + corner * reach});
    }
}

void SphereBatch::flush(RenderTarget& target) {
    if (discs_) {
        discs_->flush(target);
    } else if (!vertices_.empty()) {
        target.draw(vertices_, {}, shader_);
        vertices_.clear();
    }
}

} // namespace marble::client
