// Text and panels over the game. Positions are in points, of which a window has at least 960 by 720, and a
// phone at least 400 each way. Text is rendered at the size of the real pixels so that it is sharp in any
// window.
#pragma once

#include "client/platform/graphics.h"
#include "client/view/colours.h"
#include "client/view/draw_batcher.h"
#include "client/view/text_layout_cache.h"

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace marble::client {

enum class Align { Left, Centre, Right };

struct TextStyle {
    float size = 16;
    Color fill = colour(rgb::text);
    Align align = Align::Left;
    /// An outline is for text that has no panel behind it.
    bool outlined = false;
};

class Canvas {
public:
    Canvas(RenderTarget& target, Fonts& fonts);

    /// Draws all that was added. It leaves the target with a view in pixels.
    void flush();

    Vec2 size() const { return target_.size() / scale(); }
    /// Returns true on a screen like that of a phone that is held upright.
    bool is_narrow() const { return size().x < 700; }
    /// Calls `draw` with points that are smaller if need be, so that the screen has `least` of them.
    void with_room_for(Vec2 least, const std::function<void()>& draw);
    /// Returns how many pixels make a point.
    float scale() const;
    /// Returns where a point of the map appears through `view`.
    Vec2 locate(Vec2 point, const View& view) const;

    /// Adds a line of text, with the middle of its capital letters at `at.y`.
    void text(std::string_view utf8, Vec2 at, const TextStyle& style);
    float width(std::string_view utf8, float size) const;
    /// Returns the text, cut short with an ellipsis if it is wider than `max_width`.
    std::string fitted(std::string_view utf8, float size, float max_width) const;
    /// Breaks the text, at spaces if there are any, into lines no wider than `max_width`.
    std::vector<std::string> wrapped(std::string_view utf8, float size, float max_width) const;

    void panel(Rect box, Color fill = colour(rgb::panel, 0.78F));
    void boxes(std::span<const Rect> all, Color fill);
    void dot(Vec2 centre, float radius, Color fill);
    void pointer(Vec2 centre, float radius, Vec2 way, Color fill);
    void marble(const Sphere& sphere);
    void image(const Texture& texture, Rect box);
    void star(Vec2 centre, float radius, Color fill);
    /// Adds a convex shape, whose colour fades from its first corner to the others.
    void fan(std::span<const Vec2> corners, Color first, Color others);

    /// Points are this many times their usual size, as far as the screen has room.
    float text_scale = 1;
    /// What is drawn on the canvas is to keep still, unless its motion means something.
    bool reduced_motion = false;

private:
    unsigned pixel_size(float size) const;
    void add_glyphs(std::span<const GlyphQuad> glyphs, Vec2 origin, Color fill);
    /// Adds a square with the texture's right side pointing along `way`.
    void add_turned(const Texture& texture, Vec2 centre, float radius, Vec2 way, Color fill);
    std::string_view longest_fit(std::string_view utf8, float size, float max_width) const;

    RenderTarget& target_;
    mutable TextLayoutCache text_cache_;
    DrawBatcher layers_;
    Texture pointer_;
    Texture disc_;
    Texture star_;
    float shrink_ = 1;
    /// Scratch space for the triangles of the shape that is being added.
    std::vector<Vertex> triangles_;
};

} // namespace marble::client
