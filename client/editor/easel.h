// Shows a draft's map, and knows which part of it is where in the window.
#pragma once

#include "client/draft/workshop.h"
#include "client/view/canvas.h"
#include "client/view/map_view.h"
#include "common/review/review.h"

namespace marble {

class Easel {
public:
    /// `margin` is how many points at the left belong to the toolbar.
    Easel(sf::RenderTarget& target, Canvas& canvas, float margin);

    void fit(const Draft& draft);
    /// By points of the canvas.
    void pan(sf::Vector2f move, const Draft& draft);
    /// What is at `around` stays there.
    void zoom(float factor, sf::Vector2f around);

    /// `at` is in points of the canvas.
    Pointer pointer_at(sf::Vector2f at, bool snaps) const;

    /// `pointer` is nothing while the mouse is elsewhere.
    void draw(const Workshop& workshop, std::optional<Pointer> pointer, const std::vector<Problem>& problems,
              float seconds);

private:
    sf::Vector2f to_map(sf::Vector2f at) const;
    void add_frame(sf::FloatRect box, sf::Color tint);
    void add_grid(const Workshop& workshop);
    void add_cursor(const Workshop& workshop, Pointer pointer);
    void add_handles(const Workshop& workshop, std::optional<Pointer> pointer);

    sf::RenderTarget& target_;
    Canvas& canvas_;
    float margin_;
    /// The place on the map that is in the middle of the window.
    sf::Vector2f centre_;
    float px_per_point_ = 1;

    std::uint64_t revision_ = 0;
    std::optional<Map> map_;
    World world_;
    MapView map_view_;
    Sprites flat_;
    Sprites strokes_;
};

} // namespace marble
