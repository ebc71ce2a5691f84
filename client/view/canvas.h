// Text and panels over the game. Positions are in points, of which a window has at least 960 by 720, and text
// is rendered at the size of the real pixels so that it is sharp in any window.
#pragma once

#include "client/view/colours.h"
#include "client/view/draw_batcher.h"
#include "client/view/text_layout_cache.h"

#include <SFML/Graphics/RenderTarget.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace marble::client {

enum class Align { Left, Centre, Right };

struct TextStyle {
    float size = 16;
    sf::Color fill = colour(rgb::text);
    Align align = Align::Left;
    /// An outline is for text that has no panel behind it.
    bool outlined = false;
};

class Canvas {
public:
    Canvas(sf::RenderTarget& target, Fonts& fonts);

    /// Draws all that was added. It leaves the target with a view in pixels.
    void flush();

    sf::Vector2f size() const { return sf::Vector2f{target_.getSize()} / scale(); }
    /// Returns how many pixels make a point.
    float scale() const;
    /// Returns where a point of the map appears through `view`.
    sf::Vector2f locate(sf::Vector2f point, const sf::View& view) const;

    /// Adds a line of text, with the middle of its capital letters at `at.y`.
    void text(std::string_view utf8, sf::Vector2f at, const TextStyle& style);
    float width(std::string_view utf8, float size) const;
    /// Returns the text, cut short with an ellipsis if it is wider than `max_width`.
    std::string fitted(std::string_view utf8, float size, float max_width) const;
    /// Breaks the text, at spaces if there are any, into lines no wider than `max_width`.
    std::vector<std::string> wrapped(std::string_view utf8, float size, float max_width) const;

    void panel(sf::FloatRect box, sf::Color fill = colour(rgb::panel, 0.78F));
    void boxes(std::span<const sf::FloatRect> all, sf::Color fill);
    void dot(sf::Vector2f centre, float radius, sf::Color fill);
    void pointer(sf::Vector2f centre, float radius, sf::Vector2f way, sf::Color fill);
    void marble(const Sphere& sphere);
    void image(const sf::Texture& texture, sf::FloatRect box);

private:
    unsigned pixel_size(float size) const;
    void add_glyphs(std::span<const GlyphQuad> glyphs, sf::Vector2f origin, sf::Color fill);
    /// Adds a square with the texture's right side pointing along `way`.
    void add_turned(const sf::Texture& texture, sf::Vector2f centre, float radius, sf::Vector2f way,
                    sf::Color fill);
    std::string_view longest_fit(std::string_view utf8, float size, float max_width) const;

    sf::RenderTarget& target_;
    mutable TextLayoutCache text_cache_;
    DrawBatcher layers_;
    sf::Texture pointer_;
    sf::Texture disc_;
    /// Scratch space for the triangles of the shape that is being added.
    std::vector<sf::Vertex> triangles_;
};

} // namespace marble::client
