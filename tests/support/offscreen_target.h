// A render target within a test's own process, which counts its draw calls.
#pragma once

#include "client/platform/fonts.h"
#include "client/platform/sfml/sfml_target.h"

#include <SFML/Graphics/RenderTexture.hpp>

namespace marble::test {

using namespace client;

/// Starts an X server that lasts as long as the process, if there is none yet, and loads the game's fonts.
std::unique_ptr<Fonts> open_display_and_load_fonts();

inline Image to_image(const sf::Image& native) {
    Image image{native.getSize().x, native.getSize().y};
    std::copy_n(reinterpret_cast<const Color*>(native.getPixelsPtr()), image.pixels.size(),
                image.pixels.begin());
    return image;
}

class OffscreenTarget : private sf::RenderTexture, public SfmlTarget {
public:
    OffscreenTarget(unsigned width, unsigned height) : SfmlTarget(static_cast<sf::RenderTexture&>(*this)) {
        create(width, height);
    }

    using SfmlTarget::clear;
    void draw(std::span<const Vertex> triangles, const Texture& texture, const Shader& shader) override {
        ++draw_calls;
        if (reaches_driver) {
            SfmlTarget::draw(triangles, texture, shader);
        }
    }

    /// Returns the picture, after waiting for the driver's own threads.
    Image picture() {
        display();
        return to_image(getTexture().copyToImage());
    }

    int draw_calls = 0;
    bool reaches_driver = true;
};

} // namespace marble::test
