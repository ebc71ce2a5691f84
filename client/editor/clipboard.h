// Copies, clears and pastes a box of tiles, with the lines and objects that lie wholly within it.
#pragma once

#include "client/editor/level_document.h"

namespace marble::client {

/// Both corners belong to the box.
struct TileBox {
    static TileBox between(TilePos a, TilePos b);
    bool contains(TilePos at) const {
        return at.x >= first.x && at.y >= first.y && at.x <= last.x && at.y <= last.y;
    }

    TilePos first;
    TilePos last;

    friend bool operator==(const TileBox&, const TileBox&) = default;
};

/// Returns the box as a document of its own.
LevelDocument copy_box(const LevelDocument& document, TileBox box);

/// Leaves drops in the box.
void clear_box(LevelDocument& document, TileBox box);

/// Pastes a copy with its top left at `corner`, or as near as keeps it on the map, and returns where it went.
TileBox paste_box(LevelDocument& document, const LevelDocument& copy, TilePos corner);

/// Moves the box as a cut and a paste would, but keeps the order of the items, by which gates and layers go.
TileBox move_box(LevelDocument& document, TileBox box, TilePos corner);

} // namespace marble::client
