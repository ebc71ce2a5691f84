// A level object, as the level describes it. docs/levels.md shows each kind.
#pragma once

#include "common/sim/tile_pos.h"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace marble::inline sim {

inline constexpr std::size_t max_objects = 256;
/// The points of all objects together.
inline constexpr std::size_t max_object_points = 1024;
inline constexpr std::size_t max_gates = 16;
inline constexpr int max_channels = 8;

enum class ObjectKind : std::uint8_t {
    Disc,
    Path,
    Polygon,
    Spinner,
    Slider,
    Hurdle,
    Door,
    Switch,
    Platform,
    Trapdoor,
    Ramp,
    Teleporter,
    Fan,
    Magnet,
    Slope,
    Bowl,
    Gate,
};

/// Objects that act on marbles in the same way share a layer, and a file of that name has their behaviour.
enum class ObjectLayer : std::uint8_t {
    /// Floor shapes: discs, paths and polygons.
    Shapes,
    /// Floor that moves or opens: platforms and trapdoors.
    Decks,
    /// Low walls: spinners, sliders, hurdles and doors.
    Bars,
    /// Force fields: fans, magnets, slopes and bowls.
    Fields,
    /// Triggers on the floor: ramps, teleporters and switches.
    Pads,
};
inline constexpr std::size_t layer_count = 5;

constexpr unsigned bit_of(ObjectLayer layer) {
    return 1U << static_cast<unsigned>(layer);
}

/// Each kind uses its own few of the parameters, and the others are zero. They are all plain numbers, so that
/// one table can parse, write and edit them.
struct Object {
    ObjectKind kind = ObjectKind::Disc;
    std::vector<Point> points{};
    // These are in px.
    int radius = 0;
    int width = 0;
    int height = 0;
    /// A floor shape's ground, as an index into `paint_tiles`.
    int ground = 0;
    /// The ticks of a turn, a stroke or a flight, or for which the object stays on.
    int duration = 0;
    /// The ticks for which it rests in between.
    int pause = 0;
    /// How far into its cycle it begins, as a percentage.
    int phase = 0;
    int arms = 0;
    /// A field's acceleration, as a percentage of a marble's usual thrust.
    int strength = 0;
    /// Switches work the doors and trapdoors of their channel, from 1 up. Zero is none.
    int channel = 0;
    /// One turns a spinner anticlockwise, and makes a switch close a door and not open it.
    int reverse = 0;
    int one_way = 0;

    friend bool operator==(const Object&, const Object&) = default;
};

} // namespace marble::inline sim
