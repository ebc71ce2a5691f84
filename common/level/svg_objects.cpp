#include "common/level/svg_objects.h"

#include "common/level/in_px.h"
#include "common/level/object_colours.h"
#include "common/sim/bars.h"
#include "common/sim/decks.h"
#include "common/sim/floor_shapes.h"
#include "common/sim/pads.h"

#include <fmt/core.h>

namespace marble::inline level {
namespace {

constexpr std::string_view dashed = R"(stroke-dasharray="3 8")";

std::string svg_point(Vec point) {
    return fmt::format("{:.0f} {:.0f}", in_px(point.x), in_px(point.y));
}

std::string svg_line(Vec from, Vec to, std::string_view style) {
    return fmt::format(R"(<path d="M{}L{}" {}/>)", svg_point(from), svg_point(to), style);
}

std::string svg_circle(Vec centre, Fixed radius, std::string_view style) {
    return fmt::format(R"(<circle cx="{}" cy="{}" r="{}" {}/>)", whole_px(centre.x), whole_px(centre.y),
                       whole_px(radius), style);
}

std::string svg_label(Vec centre, int number) {
    return fmt::format(
        R"(<text x="{}" y="{}" font-size="18" fill="#fff" stroke="#0b1020" stroke-width="4" paint-order="stroke">{}</text>)",
        whole_px(centre.x), whole_px(centre.y) + 6, number);
}

std::string svg_chevron(Vec tip, Vec way) {
    const Vec back = with_length(way, -9_px);
    const Vec wing{-back.y, back.x};
    return fmt::format(R"(<path d="M{}L{}L{}"/>)", svg_point(tip + back + wing), svg_point(tip),
                       svg_point(tip + back - wing));
}

std::string svg_deck(const Object& deck, Vec centre, std::string_view style) {
    return fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}" rx="4" {}/>)",
                       whole_px(centre.x) - deck.width / 2, whole_px(centre.y) - deck.height / 2, deck.width,
                       deck.height, style);
}

std::string svg_band(Vec from, Vec to, int width, std::string_view opacity) {
    return svg_line(from, to,
                    fmt::format(R"(stroke-width="{}" stroke-linecap="butt" opacity="{}")", width, opacity));
}

std::string svg_field(const ObjectPart& field) {
    const Object& object = *field.object;
    const Segment& axis = field.axis;
    std::string svg;
    if (object.kind == ObjectKind::Fan || object.kind == ObjectKind::Slope) {
        svg =
            svg_band(axis.from(), axis.to(), object.width, ".18") +
            (object.kind == ObjectKind::Fan ? svg_band(axis.at(-10_px), axis.from(), object.width, "1") : "");
        for (Fixed along = 24_px; along < axis.length(); along = along + 40_px) {
            svg += svg_chevron(axis.at(along), axis.forwards(1_px));
        }
        return svg;
    }
    const Fixed radius = px(object.radius);
    svg = svg_circle(axis.from(), radius, R"(fill="currentColor" fill-opacity=".14")") +
          (object.kind == ObjectKind::Magnet ? svg_circle(axis.from(), 10_px, R"(fill="currentColor")")
                                             : svg_circle(axis.from(), radius / 2, dashed));
    for (int spoke = 0; spoke < 6; ++spoke) {
        const Vec outwards = with_length(unit_at(spoke * unit_scale / 6) / 1024, radius * 3 / 4);
        svg += svg_chevron(axis.from() + outwards, object.strength < 0 ? outwards : -outwards);
    }
    return svg;
}

std::string svg_pad(const ObjectPart& pad) {
    const Segment& axis = pad.axis;
    if (pad.kind() == ObjectKind::Ramp) {
        return svg_band(axis.at(-28_px), axis.from(), pad.object->width, ".6") +
               svg_chevron(axis.at(-8_px), axis.forwards(1_px)) + svg_line(axis.from(), axis.to(), dashed) +
               svg_circle(axis.to(), 12_px, "");
    }
    const std::string disc = svg_circle(axis.from(), pad_radius, R"(fill="currentColor" fill-opacity=".45")");
    return pad.kind() == ObjectKind::Switch
               ? disc + svg_label(axis.from(), pad.object->channel)
               : disc + svg_circle(axis.to(), pad_radius / 2, "") +
                     (pad.number == 0 ? svg_line(axis.from(), axis.to(), dashed) : "");
}

std::string svg_bar(const ObjectPart& bar) {
    const Object& object = *bar.object;
    const Segment line = bar_at(bar, World{}, {});
    std::string svg = svg_line(line.from(), line.to(), R"(stroke-width="12")");
    if (object.kind == ObjectKind::Spinner && bar.number == 0) {
        const Vec ahead = line.forwards(16_px);
        const Vec turning = Vec{-ahead.y, ahead.x} * (object.reverse != 0 ? -1 : 1);
        svg += svg_circle(line.from(), px(object.radius), dashed) +
               svg_chevron(line.at(line.length() * 3 / 4) + turning * 2, turning);
    } else if (object.kind == ObjectKind::Slider) {
        for (const Vec shift : {Vec{}, stroke_of(object)}) {
            svg +=
                svg_line(bar.axis.from() + shift, bar.axis.to() + shift, R"(stroke-width="12" opacity=".3")");
        }
        const Vec middle = bar.axis.at(bar.axis.length() / 2);
        svg += svg_line(middle, middle + stroke_of(object), dashed);
    } else if (object.kind == ObjectKind::Door && bar.number == 1) {
        svg += svg_label(bar.axis.to(), object.channel);
    }
    return svg;
}

std::string svg_deck_part(const ObjectPart& part) {
    const Object& deck = *part.object;
    const Vec centre = deck_centre(deck, {});
    const std::string svg = svg_deck(deck, centre, R"(fill="currentColor" fill-opacity=".5")");
    if (deck.kind == ObjectKind::Trapdoor) {
        const Vec half{{}, px(deck.height) / 2};
        return svg + svg_line(centre - half, centre + half, "") +
               (deck.channel != 0 ? svg_label(centre, deck.channel) : "");
    }
    return svg + svg_deck(deck, part.axis.from(), dashed) + svg_deck(deck, part.axis.to(), dashed) +
           svg_line(part.axis.from(), part.axis.to(), dashed);
}

std::string svg_group(const Object& object, const std::string& content) {
    return fmt::format(
        R"(<g color="#{:06x}" stroke="currentColor" stroke-width="3" stroke-linecap="round" fill="none">{}</g>)"
        "\n",
        object_rgb(object), content);
}

} // namespace

std::string floor_shapes_to_svg(const Map& map) {
    std::string svg;
    for (const ObjectPart& part : map.objects().parts(ObjectLayer::Shapes)) {
        const Object& shape = *part.object;
        if (part.number > 0) {
            continue;
        }
        std::string outline;
        for (const Point point : shape.points) {
            outline += fmt::format("{}{} {}", outline.empty() ? 'M' : 'L', point.x, point.y);
        }
        const auto tile = static_cast<int>(paint_tiles[static_cast<std::size_t>(shape.ground)]);
        svg +=
            shape.kind == ObjectKind::Polygon
                ? fmt::format(R"svg(<path d="{}z" fill="url(#t{})" fill-rule="evenodd"/>)svg", outline, tile)
                : fmt::format(
                      R"svg(<path d="{}h0" fill="none" stroke="url(#t{})" stroke-width="{}" stroke-linecap="round" stroke-linejoin="round"/>)svg",
                      outline, tile, shape.width + 2 * shape.radius);
        svg += '\n';
    }
    // A shape ends where the map does.
    return fmt::format("<svg width=\"{}\" height=\"{}\">\n{}</svg>\n", whole_px(tile_size) * map.width(),
                       whole_px(tile_size) * map.height(), svg);
}

std::string objects_to_svg(const Map& map) {
    std::string svg;
    const auto add_layer = [&](ObjectLayer layer, std::string (*draw)(const ObjectPart&)) {
        for (const ObjectPart& part : map.objects().parts(layer)) {
            svg += svg_group(*part.object, draw(part));
        }
    };
    add_layer(ObjectLayer::Decks, svg_deck_part);
    add_layer(ObjectLayer::Fields, svg_field);
    add_layer(ObjectLayer::Pads, svg_pad);
    int number = 0;
    for (const Segment& gate : map.objects().gates()) {
        const Vec middle = gate.at(gate.length() / 2);
        const Vec along = gate.forwards(28_px);
        const Vec forwards{along.y, -along.x};
        svg += svg_group({ObjectKind::Gate}, svg_line(gate.from(), gate.to(), "") +
                                                 svg_chevron(middle + forwards, forwards) +
                                                 svg_label(middle, ++number));
    }
    add_layer(ObjectLayer::Bars, svg_bar);
    return svg;
}

} // namespace marble::inline level
