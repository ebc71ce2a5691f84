#include "client/screens/editor_viewport.h"

#include "client/view/art.h"
#include "client/view/backdrop.h"
#include "common/level/object_colours.h"
#include "common/level/object_types.h"

namespace marble::client {
namespace {

constexpr float tile_px = whole_px(tile_size);
/// The upper one bounds the work of a frame.
constexpr float least_px_per_point = 0.2F;
constexpr float most_px_per_point = 5;
constexpr std::size_t most_marks = 300;

Vec2 place_of(Point point) {
    return to_vec2(point.x, point.y);
}

} // namespace

EditorViewport::EditorViewport(RenderTarget& target, Canvas& canvas, float margin)
    : target_(target), canvas_(canvas), margin_(margin), strokes_(paint_disc()) {}

void EditorViewport::fit(const LevelDocument& document) {
    const Vec2 size = place_of(document.far_corner());
    const Vec2 room = canvas_.size() - Vec2{margin_ + 60, 200};
    px_per_point_ = std::clamp(std::max(size.x / room.x, size.y / room.y), 0.6F, most_px_per_point);
    centre_ = size / 2.F - Vec2{margin_ / 2 * px_per_point_, 0};
}

void EditorViewport::pan(Vec2 move, const LevelDocument& document) {
    const Vec2 size = place_of(document.far_corner());
    const Vec2 wanted = centre_ + move * px_per_point_;
    centre_ = {std::clamp(wanted.x, -margin_ * px_per_point_, size.x), std::clamp(wanted.y, 0.F, size.y)};
}

void EditorViewport::zoom(float factor, Vec2 around) {
    const Vec2 before = to_map(around);
    px_per_point_ = std::clamp(px_per_point_ / factor, least_px_per_point, most_px_per_point);
    centre_ += before - to_map(around);
}

Pointer EditorViewport::pointer_at(Vec2 at, bool snaps) const {
    const Vec2 place = to_map(at);
    return {{static_cast<int>(std::floor(place.x)), static_cast<int>(std::floor(place.y))},
            static_cast<int>(std::ceil(7 * px_per_point_)),
            snaps};
}

void EditorViewport::draw(const EditorTools& tools, std::optional<Pointer> pointer,
                          const std::vector<Problem>& problems, float seconds) {
    const LevelDocument& document = tools.document();
    update_map(tools, pointer, seconds);
    target_.set_view({centre_, canvas_.size() * px_per_point_});
    draw_backdrop(target_, map_view_.use(style_of(document.theme)), strokes_, seconds);
    flat_.add_box({{}, place_of(document.far_corner())}, colour(rgb::white, 0.03F),
                  colour(rgb::white, 0.03F));
    flat_.flush(target_);
    map_view_.draw_ground(target_, *map_, world_, seconds);
    objects_view_.draw(
        target_, canvas_,
        {*map_, world_, std::chrono::round<Substeps>(std::chrono::duration<float>{seconds}), seconds});
    map_view_.draw_pickups(target_, *map_, Tuning{}, world_, seconds);
    add_grid(tools);
    if (tools.tool() == Tool::Object) {
        add_links(document);
    }
    if (places_points(tools.tool())) {
        add_handles(tools, pointer);
    } else if (const std::optional<TileBox>& box = tools.selection()) {
        const Vec2 corner = to_screen(top_left(box->first));
        add_frame({corner, to_screen(top_left({box->last.x + 1, box->last.y + 1})) - corner},
                  colour(rgb::zone));
    } else if (pointer) {
        add_cursor(tools, *pointer);
    }
    for (const Problem& problem : problems) {
        for (const Vec place : std::span{problem.places}.first(std::min(problem.places.size(), most_marks))) {
            const float radius = std::max(20.F, 10 * px_per_point_) + 1.5F * std::sin(5 * seconds);
            strokes_.add_arc(to_screen(place), radius, 4 * px_per_point_, 0, 1, colour(rgb::panel));
            strokes_.add_arc(to_screen(place), radius, 2.4F * px_per_point_, 0, 1, colour(rgb::warning));
        }
    }
    flat_.flush(target_);
    strokes_.flush(target_);
}

void EditorViewport::update_map(const EditorTools& tools, std::optional<Pointer> pointer, float seconds) {
    const LevelDocument& document = tools.document();
    std::optional<LevelItem> preview;
    if (pointer && tools.tool() == Tool::Object && !tools.pending().empty()) {
        std::vector<Point> points = tools.pending();
        points.push_back(tools.snapped(*pointer));
        preview = tools.item_from(points);
    }
    if (revision_ != tools.revision() || preview != preview_) {
        revision_ = tools.revision();
        preview_ = preview;
        std::vector<Object> objects = document.objects();
        if (preview && !find_fault(preview->object())) {
            objects.push_back(preview->object());
        }
        world_ = World{map_.emplace(document.grid.width, document.grid.height, document.grid.tiles,
                                    document.lines(), std::move(objects)),
                       0};
    }
    // All switches are pressed every few seconds, so that doors are seen to work.
    constexpr Ticks beat{400};
    const Ticks pressed_at =
        std::chrono::duration_cast<Ticks>(std::chrono::duration<float>{seconds}) / beat * beat;
    world_.channels.fill({pressed_at, pressed_at + beat / 2});
}

/// Joins each switch to what it works.
void EditorViewport::add_links(const LevelDocument& document) {
    const std::vector<Object> objects = document.objects();
    for (const Object& button : objects) {
        for (const Object& other : objects) {
            if (button.kind == ObjectKind::Switch && other.kind != ObjectKind::Switch &&
                other.channel == button.channel) {
                strokes_.add_stroke(place_of(button.points.front()),
                                    (place_of(other.points.front()) + place_of(other.points.back())) / 2,
                                    1.2F * px_per_point_, colour(object_rgb(button), 0.7F));
            }
        }
    }
}

Vec2 EditorViewport::to_map(Vec2 at) const {
    return centre_ + (at - canvas_.size() / 2.F) * px_per_point_;
}

void EditorViewport::add_frame(Rect box, Color tint) {
    const float edge = 2 * px_per_point_;
    for (const Rect side : {Rect{box.left, box.top, box.width, edge},
                            {box.left, box.top + box.height - edge, box.width, edge},
                            {box.left, box.top, edge, box.height},
                            {box.left + box.width - edge, box.top, edge, box.height}}) {
        flat_.add_box(side, tint, tint);
    }
}

void EditorViewport::add_grid(const EditorTools& tools) {
    const LevelDocument& document = tools.document();
    const Vec2 size = place_of(document.far_corner());
    const float hair = px_per_point_ / canvas_.scale();
    const Color faint = colour(rgb::white, px_per_point_ < 2.5F ? 0.09F : 0);
    for (int x = 1; x < document.grid.width; ++x) {
        flat_.add_box({static_cast<float>(x) * tile_px, 0, hair, size.y}, faint, faint);
    }
    for (int y = 1; y < document.grid.height; ++y) {
        flat_.add_box({0, static_cast<float>(y) * tile_px, size.x, hair}, faint, faint);
    }
    const float edge = 2 * px_per_point_;
    add_frame({{-edge, -edge}, size + Vec2{2 * edge, 2 * edge}}, colour(rgb::quiet_text, 0.45F));
    const Flip axes = tools.flips().back();
    const Color tint = colour(rgb::zone, 0.7F);
    flat_.add_box({size.x / 2 - hair, 0, axes.across ? 2 * hair : 0, size.y}, tint, tint);
    flat_.add_box({0, size.y / 2 - hair, size.x, axes.down ? 2 * hair : 0}, tint, tint);
}

void EditorViewport::add_cursor(const EditorTools& tools, Pointer pointer) {
    const TilePos tile = pointer.tile();
    for (const Flip flip : tools.document().contains(tile) ? tools.flips() : std::vector<Flip>{}) {
        add_frame({to_screen(top_left(flip.of(tile, tools.document()))), {tile_px, tile_px}},
                  colour(rgb::gold, flip.across || flip.down ? 0.5F : 1));
    }
}

void EditorViewport::add_handles(const EditorTools& tools, std::optional<Pointer> pointer) {
    const auto add_handle = [&](Point point, std::uint32_t tint) {
        strokes_.add_square(place_of(point), 6 * px_per_point_, colour(rgb::panel));
        strokes_.add_square(place_of(point), 4.2F * px_per_point_, colour(tint));
    };
    const auto add_outline = [&](const std::vector<Point>& points, float half_width, Color tint) {
        for (std::size_t end = 1; end < points.size(); ++end) {
            strokes_.add_stroke(place_of(points[end - 1]), place_of(points[end]), half_width, tint);
        }
    };
    const std::vector<LevelItem>& items = tools.document().items;
    for (std::size_t index = 0; index < items.size(); ++index) {
        const LevelItem& item = items[index];
        if (!tools.can_grab(item)) {
            continue;
        }
        const std::uint32_t plain = item.kind == LevelItem::Kind::Sign ? rgb::zone : rgb::white;
        const std::uint32_t tint = tools.chosen_object() == index ? rgb::gold : plain;
        add_outline(item.points, px_per_point_,
                    colour(tint, item.kind == LevelItem::Kind::Object ? 0.4F : 0));
        for (const Point point : item.points) {
            add_handle(point, tint);
        }
    }
    std::vector<Point> points = tools.pending();
    if (pointer) {
        points.push_back(tools.snapped(*pointer));
    }
    const std::optional<LevelItem> line =
        tools.tool() != Tool::Object ? tools.item_from(points) : std::nullopt;
    for (const Flip flip : tools.flips()) {
        add_outline(flip.of(line.value_or(LevelItem{.points = points}), tools.document()).points,
                    line ? 3.2F : px_per_point_, colour(line ? line_rgb(tools.bounce()) : rgb::gold, 0.75F));
        for (const Point point : points) {
            add_handle(flip.of(point, tools.document()), rgb::gold);
        }
    }
}

} // namespace marble::client
