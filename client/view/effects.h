// Sparks, debris, confetti, ripples, falling floor and the shaking of the screen. None of it touches the
// game.
#pragma once

#include "client/core/frame_view.h"
#include "client/view/sprite_batch.h"
#include "common/base/random.h"

#include <vector>

namespace marble::client {

class Effects {
public:
    Effects();

    /// Ages the particles, and adds those of the frame's events. With `reduced_motion`, none of them fly.
    void update(const FrameView& frame, float elapsed_seconds, bool reduced_motion);
    void clear();

    /// Draws what falls below the floor. Call it before the map is drawn.
    void draw_below(RenderTarget& target);
    /// Draws the rest. Call it before the marbles are drawn, so that it hides none.
    void draw_on_floor(RenderTarget& target);

    /// Returns how far to move the picture, in px of the map.
    Vec2 shake() const { return shake_; }

private:
    enum class Shape : std::uint8_t { Spark, Chip, Ripple, Slab };

    struct Particle {
        Shape shape;
        Vec2 place;
        Vec2 velocity;
        float size;
        Color tint;
        float lifetime;
        float age = 0;
    };

    void show(const Event& event, const FrameView& frame);
    void celebrate(const ConfirmedEvent& event, const FrameView& frame);
    /// Throws tumbling chips, which are debris or confetti.
    void scatter_chips(Vec2 place, int count, float speed, std::span<const std::uint32_t> tints,
                       float lifetime);
    void drop_lost_floor(const FrameView& frame);
    void burst(Vec2 place, int count, float speed, Color tint, float lifetime = 0.35F);
    void add(const Particle& particle);
    float between(float low, float high);

    std::vector<Particle> particles_;
    /// The floor as it was in the last frame.
    World floor_;
    float unrest_ = 0;
    bool reduced_motion_ = false;
    Vec2 shake_;
    Random random_{1};
    SpriteBatch strokes_;
    SpriteBatch slabs_;
};

} // namespace marble::client
