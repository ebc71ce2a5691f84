// The names of the bots.
#pragma once

#include <array>
#include <string_view>

namespace marble::inline bots {

/// There is a name for every seat of an arena. None is a colour, which would be taken to describe the marble.
inline constexpr std::array<std::string_view, 64> bot_names{
    "Agate",   "Basalt",   "Chert",    "Flint",   "Gneiss", "Jasper",  "Mica",    "Nugget",
    "Pebble",  "Quartz",   "Shale",    "Tuff",    "Pumice", "Zircon",  "Beryl",   "Geode",
    "Boulder", "Cobble",   "Gravel",   "Granite", "Schist", "Gypsum",  "Talc",    "Pyrite",
    "Galena",  "Dolomite", "Feldspar", "Calcite", "Gabbro", "Scoria",  "Breccia", "Marl",
    "Loam",    "Silt",     "Grit",     "Shingle", "Crag",   "Scree",   "Cairn",   "Tor",
    "Fossil",  "Meteor",   "Comet",    "Cinder",  "Magma",  "Lava",    "Opal",    "Spinel",
    "Halite",  "Barite",   "Bauxite",  "Mortar",  "Brick",  "Clinker", "Dolmen",  "Menhir",
    "Ingot",   "Prism",    "Crystal",  "Bead",    "Pellet", "Acorn",   "Conker",  "Button"};

} // namespace marble::inline bots
