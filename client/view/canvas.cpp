#include "client/view/canvas.h"

#include "client/view/art.h"
#include "client/view/quad.h"
#include "common/text/encoding.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace marble::client {
namespace {

constexpr float least_width = 960;
constexpr float least_height = 720;
/// On a small screen, text stays legible: a point is this many CSS pixels, for as long as so many fit across
/// it.
constexpr float least_point_size = 0.9F;
constexpr float least_phone_side = 400;
/// Of Inter, as a share of the size.
constexpr float capital_height = 0.73F;

} // namespace

Canvas::Canvas(RenderTarget& target, Fonts& fonts)
    : target_(target), text_cache_(fonts), pointer_(make_texture(paint_pointer())),
      disc_(make_texture(paint_disc())), star_(make_texture(paint_star())) {}

void Canvas::flush() {
    target_.set_view({target_.size() / 2, target_.size()});
    layers_.flush(target_);
}

float Canvas::scale() const {
    const Vec2 pixels{target_.size()};
    const float legible =
        std::min(least_point_size * target_.density(), std::min(pixels.x, pixels.y) / least_phone_side);
    const float usual = std::max({std::min(pixels.x / least_width, pixels.y / least_height), legible, 0.1F});
    return shrink_ *
           std::min(usual * text_scale, std::max(usual, std::min(pixels.x, pixels.y) / least_phone_side));
}

void Canvas::with_room_for(Vec2 least, const std::function<void()>& draw) {
    const float before = shrink_;
    shrink_ *= std::min({size().x / least.x, size().y / least.y, 1.F});
    draw();
    shrink_ = before;
}

Vec2 Canvas::locate(Vec2 point, const View& view) const {
    return size() / 2.F + (point - view.centre) * (size().y / view.size.y);
}

void Canvas::text(std::string_view utf8, Vec2 at, const TextStyle& style) {
    const unsigned size = pixel_size(style.size);
    const GlyphRun& run = text_cache_.layout(utf8, size, style.outlined);
    const Vec2 origin{std::round(at.x * scale() - run.width * static_cast<float>(style.align) / 2),
                      std::round(at.y * scale() + static_cast<float>(size) * capital_height / 2)};
    add_glyphs(run.outlines, origin, colour(rgb::panel, static_cast<float>(style.fill.a) / 290));
    add_glyphs(run.glyphs, origin, style.fill);
}

float Canvas::width(std::string_view utf8, float size) const {
    return text_cache_.layout(utf8, pixel_size(size), false).width / scale();
}

std::string Canvas::fitted(std::string_view utf8, float size, float max_width) const {
    if (width(utf8, size) <= max_width) {
        return std::string{utf8};
    }
    return std::string{longest_fit(utf8, size, max_width - width("\u2026", size))} + "\u2026";
}

std::vector<std::string> Canvas::wrapped(std::string_view utf8, float size, float max_width) const {
    std::vector<std::string> lines;
    while (!utf8.empty()) {
        std::string_view line = longest_fit(utf8, size, max_width);
        if (const std::size_t space = utf8.substr(0, line.size() + 1).rfind(' ');
            line.size() < utf8.size() && space != std::string_view::npos) {
            line = utf8.substr(0, space + 1);
        }
        utf8.remove_prefix(line.size());
        lines.emplace_back(trim_end(line));
    }
    return lines;
}

void Canvas::panel(Rect box, Color fill) {
    constexpr std::size_t points_per_corner = 7;
    constexpr float quarter_turn = std::numbers::pi_v<float> / 2;
    const float radius = std::min(10.F, box.height / 4);
    std::array<Vertex, 4 * points_per_corner> rim;
    for (std::size_t point = 0; point < rim.size(); ++point) {
        const std::size_t corner = point / points_per_corner;
        const float angle =
            quarter_turn * (static_cast<float>(corner) +
                            static_cast<float>(point % points_per_corner) / (points_per_corner - 1));
        const Vec2 pivot{box.left + (corner == 0 || corner == 3 ? box.width - radius : radius),
                         box.top + (corner < 2 ? box.height - radius : radius)};
        rim[point] = {(pivot + Vec2{std::cos(angle), std::sin(angle)} * radius) * scale(), fill};
    }
    triangles_.clear();
    for (std::size_t point = 2; point < rim.size(); ++point) {
        triangles_.insert(triangles_.end(), {rim[0], rim[point - 1], rim[point]});
    }
    layers_.add(triangles_, nullptr);
}

void Canvas::boxes(std::span<const Rect> all, Color fill) {
    triangles_.clear();
    for (const Rect box : all) {
        add_quad(triangles_, corners_of(box, scale()), {}, fill);
    }
    layers_.add(triangles_, nullptr);
}

void Canvas::dot(Vec2 centre, float radius, Color fill) {
    add_turned(disc_, centre, radius, {1, 0}, fill);
}

void Canvas::pointer(Vec2 centre, float radius, Vec2 way, Color fill) {
    add_turned(pointer_, centre, radius, way, fill);
}

void Canvas::star(Vec2 centre, float radius, Color fill) {
    add_turned(star_, centre, radius, {1, 0}, fill);
}

void Canvas::fan(std::span<const Vec2> corners, Color first, Color others) {
    triangles_.clear();
    for (std::size_t corner = 2; corner < corners.size(); ++corner) {
        triangles_.insert(triangles_.end(), {{corners[0] * scale(), first},
                                             {corners[corner - 1] * scale(), others},
                                             {corners[corner] * scale(), others}});
    }
    layers_.add(triangles_, nullptr);
}

void Canvas::marble(const Sphere& sphere) {
    layers_.add(Sphere{sphere.centre * scale(), sphere.radius * scale(), sphere.skin, sphere.orientation,
                       sphere.opacity});
}

void Canvas::image(const Texture& texture, Rect box) {
    triangles_.clear();
    add_quad(triangles_, corners_of(box, scale()), corners_of(texture), opaque_white);
    layers_.add(triangles_, &texture);
    flush(); // The texture is the caller's, and may not last.
}

unsigned Canvas::pixel_size(float size) const {
    return static_cast<unsigned>(std::max(std::round(size * scale()), 1.F));
}

void Canvas::add_glyphs(std::span<const GlyphQuad> glyphs, Vec2 origin, Color fill) {
    while (!glyphs.empty()) {
        const Texture* texture = glyphs.front().texture;
        triangles_.clear();
        for (; !glyphs.empty() && glyphs.front().texture == texture; glyphs = glyphs.subspan(1)) {
            const Rect box = glyphs.front().box;
            add_quad(triangles_, corners_of({origin.x + box.left, origin.y + box.top, box.width, box.height}),
                     corners_of(glyphs.front().in_texture), fill);
        }
        layers_.add(triangles_, texture);
    }
}

void Canvas::add_turned(const Texture& texture, Vec2 centre, float radius, Vec2 way, Color fill) {
    triangles_.clear();
    add_quad(triangles_, turned_square(centre * scale(), way * radius * scale()), corners_of(texture), fill);
    layers_.add(triangles_, &texture);
}

/// Returns the longest start of the text that fits, and one character at least unless the text is empty.
std::string_view Canvas::longest_fit(std::string_view utf8, float size, float max_width) const {
    std::vector<std::size_t> ends;
    for (std::size_t end = 0; end < utf8.size(); ends.push_back(end)) {
        end += first_character(utf8.substr(end)).value_or(Character{0, 1}).size;
    }
    const auto too_wide = std::partition_point(ends.begin(), ends.end(), [&](std::size_t end) {
        return width(utf8.substr(0, end), size) <= max_width;
    });
    return ends.empty() ? utf8 : utf8.substr(0, *(too_wide == ends.begin() ? too_wide : too_wide - 1));
}

} // namespace marble::client
