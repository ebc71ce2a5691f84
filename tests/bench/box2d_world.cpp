#include "tests/bench/box2d_world.h"

#include <box2d/box2d.h>

namespace marble::test {
namespace {

constexpr Tuning tuning;
constexpr float ticks_per_second = 100;

/// A tile is a metre, the scale that Box2D is tuned for.
constexpr float metres(Fixed length) {
    return static_cast<float>(length.units) / tile_size.units;
}

constexpr float share(Ratio ratio) {
    return static_cast<float>(ratio.parts) / fixed_scale;
}

b2Vec2 middle_of(TilePos tile) {
    return {metres(centre(tile).x), metres(centre(tile).y)};
}

b2FixtureDef fixture(const b2Shape& shape) {
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = 1;
    fixture.friction = 0;
    // Of two that meet, Box2D takes the greater bounce, so marbles cannot have another for each other.
    fixture.restitution = share(tuning.wall_bounce);
    fixture.restitutionThreshold = metres(tuning.slide_speed) * ticks_per_second;
    return fixture;
}

} // namespace

struct Box2dWorld::State {
    b2World world{{0, 0}};
    std::vector<b2Body*> marbles;
};

Box2dWorld::Box2dWorld(const BenchWorld& bench_world) : state_(std::make_unique<State>()) {
    b2BodyDef body;
    b2Body* const ground = state_->world.CreateBody(&body);
    for (const TilePos wall : bench_world.map().find(Tile::Wall)) {
        b2PolygonShape box;
        box.SetAsBox(0.5F, 0.5F, middle_of(wall), 0);
        const b2FixtureDef wall_fixture = fixture(box);
        ground->CreateFixture(&wall_fixture);
    }
    b2CircleShape circle;
    circle.m_radius = metres(tuning.marble_radius);
    const b2FixtureDef marble_fixture = fixture(circle);
    body.type = b2_dynamicBody;
    body.fixedRotation = true;
    body.linearDamping = (1 / share(tuning.speed_kept_on_floor) - 1) * ticks_per_second;
    for (const TilePos start : bench_world.starts) {
        body.position = middle_of(start);
        state_->marbles.emplace_back(state_->world.CreateBody(&body))->CreateFixture(&marble_fixture);
    }
}

Box2dWorld::~Box2dWorld() = default;

void Box2dWorld::step(std::span<const Input> inputs) {
    constexpr float thrust = metres(tuning.thrust) * ticks_per_second * ticks_per_second;
    for (std::size_t slot = 0; slot < inputs.size(); ++slot) {
        b2Body& marble = *state_->marbles[slot];
        const b2Vec2 stick{static_cast<float>(inputs[slot].x), static_cast<float>(inputs[slot].y)};
        marble.ApplyForceToCenter(
            thrust * marble.GetMass() / std::max<float>(stick.Length(), Input::full) * stick, true);
    }
    // The numbers of iterations that its manual suggests.
    state_->world.Step(1 / ticks_per_second, 8, 3);
}

double Box2dWorld::mean_speed() const {
    double sum = 0;
    for (const b2Body* marble : state_->marbles) {
        sum += marble->GetLinearVelocity().Length() / metres(1_px) / ticks_per_second;
    }
    return sum / static_cast<double>(state_->marbles.size());
}

} // namespace marble::test
