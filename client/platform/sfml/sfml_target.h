// A render target that draws into a window or a texture of SFML's.
#pragma once

#include "client/platform/graphics.h"

#include <SFML/Graphics/RenderTarget.hpp>

namespace marble::client {

class SfmlTarget : public RenderTarget {
public:
    explicit SfmlTarget(sf::RenderTarget& target) : target_(target) {}

    Vec2 size() const override { return to_vec2(target_.getSize().x, target_.getSize().y); }
    void clear(Color colour) override { target_.clear({colour.r, colour.g, colour.b}); }
    void draw(std::span<const Vertex> triangles, const Texture& texture, const Shader& shader) override;

protected:
    void apply(View view, Rect viewport) override;

private:
    sf::RenderTarget& target_;
};

} // namespace marble::client
