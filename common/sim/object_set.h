// A map's objects, taken apart for the physics, with a spatial index of where each can act.
#pragma once

#include "common/sim/object.h"
#include "common/sim/segment.h"

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <vector>

namespace marble::inline sim {

/// One piece of an object: a leg of a path, an arm of a spinner, a leaf of a door or an end of a teleporter.
/// Most objects have only one.
struct ObjectPart {
    const Object* object;
    /// The axis runs between the part's two points, and has no length if it has only one.
    Segment axis;
    /// The parts of an object count from 0.
    int number = 0;
    /// No point of a bar moves further than this in a tick.
    Fixed top_speed{};

    ObjectKind kind() const { return object->kind; }
};

class ObjectSet {
public:
    ObjectSet(int width, int height, std::vector<Object> objects);
    // The parts point at the objects.
    ObjectSet(const ObjectSet&) = delete;
    ObjectSet& operator=(const ObjectSet&) = delete;

    const std::vector<Object>& all() const { return objects_; }
    /// Returns the parts in the order of the level's file.
    std::span<const ObjectPart> parts(ObjectLayer layer) const { return index(layer).parts; }
    /// Returns the gates in the order in which they are passed.
    std::span<const Segment> gates() const { return gates_; }
    /// Returns true if anything changes its place with time.
    bool has_motion() const;

    /// Returns the value of `Cell::layers` for a tile.
    std::uint8_t layers_at(TilePos tile) const;

    /// Visits, in order, at least all parts of the layer that can act on a marble at `point`.
    template <typename Visit>
    void visit_near(ObjectLayer layer, Vec point, Visit visit) const {
        const Index& found = index(layer);
        const TilePos tile = tile_under(point);
        const std::size_t column = strip(tile.x, width_) * found.words;
        const std::size_t row = strip(tile.y, height_) * found.words;
        for (std::size_t word = 0; word < found.words; ++word) {
            for (auto near = found.columns[column + word] & found.rows[row + word]; near != 0;
                 near &= near - 1) {
                visit(found.parts[64 * word + static_cast<std::size_t>(std::countr_zero(near))]);
            }
        }
    }

private:
    /// As in the broad phase, each column and each row has a bit for every part whose bounding box reaches
    /// into it. The size grows with the map's sides, and not with its area.
    struct Index {
        std::vector<ObjectPart> parts;
        std::size_t words = 0;
        std::vector<std::uint64_t> columns;
        std::vector<std::uint64_t> rows;
    };

    /// There is one strip more on each side, for all that lies off the map.
    static std::size_t strip(int tile, int size) {
        return static_cast<std::size_t>(std::clamp(tile + 1, 0, size + 1));
    }
    const Index& index(ObjectLayer layer) const { return indexes_[static_cast<std::size_t>(layer)]; }
    void add_parts(const Object& object);
    void fill(Index& index) const;

    int width_;
    int height_;
    std::vector<Object> objects_;
    std::array<Index, layer_count> indexes_;
    std::vector<Segment> gates_;
};

} // namespace marble::inline sim
