#include "client/view/marbles_view.h"

#include "client/view/art.h"
#include "client/view/colours.h"

namespace marble {
namespace {

/// At first a falling marble still hangs over the ledge.
bool is_below_floor(const DrawnMarble& marble) {
    return marble.state == MarbleState::Falling && marble.fallen > 0.1;
}

} // namespace

MarblesView::MarblesView()
    : shadows_(paint_glow()), rings_(paint_ring()), spheres_(paint_sphere()), gloss_(paint_gloss()) {}

void MarblesView::draw_falling(sf::RenderTarget& target, const Game& game, const Scene& scene) {
    for (Slot slot = 0; slot < scene.size(); ++slot) {
        if (is_below_floor(scene[slot])) {
            add(game, scene[slot], slot);
        }
    }
    flush(target);
}

void MarblesView::draw_on_floor(sf::RenderTarget& target, const Game& game, const Scene& scene) {
    for (Slot slot = 0; slot < scene.size(); ++slot) {
        if (scene[slot].state != MarbleState::Absent && !is_below_floor(scene[slot])) {
            add(game, scene[slot], slot);
        }
    }
    flush(target);
}

void MarblesView::draw_ghosts(sf::RenderTarget& target, const Game& game) {
    const std::vector<Marble>& marbles = game.confirmed().world.marbles;
    for (Slot slot = 0; slot < marbles.size(); ++slot) {
        if (marbles[slot].state == MarbleState::Rolling) {
            rings_.add_square(to_screen(marbles[slot].position),
                              to_screen(game.setup().tuning.marble_radius) + 1, colour(marble_rgb(slot)));
        }
    }
    rings_.flush(target);
}

void MarblesView::add(const Game& game, const DrawnMarble& marble, Slot slot) {
    const sf::Vector2f centre = to_screen(marble.position);
    const auto depth = static_cast<float>(marble.fallen);
    const float size = marble.state == MarbleState::Finished ? 0.7F : 1 - 0.8F * depth;
    const float radius = to_screen(game.setup().tuning.marble_radius) * size;
    const float opacity =
        (marble.ghost && game.predicted().phase == Phase::Playing ? 0.6F : 1) * (1 - depth * depth);

    if (marble.state != MarbleState::Falling) {
        shadows_.add_square(centre + sf::Vector2f{2, 4}, radius * 1.5F, colour(rgb::black, 0.7F * opacity));
        if (game.is_own(slot)) {
            rings_.add_square(centre, radius + 5, colour(rgb::white, 0.9F));
        }
    }
    spheres_.add_square(centre, radius, colour(marble_rgb(slot), opacity));
    gloss_.add_square(centre, radius, colour(rgb::white, opacity));
}

void MarblesView::flush(sf::RenderTarget& target) {
    for (Sprites* layer : {&shadows_, &rings_, &spheres_, &gloss_}) {
        layer->flush(target);
    }
}

} // namespace marble
