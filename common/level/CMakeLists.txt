marble_library(level
    SOURCES diagnostics.cpp grid.cpp level.cpp library.cpp nearest_tile.cpp parse.cpp settings.cpp start_places.cpp svg.cpp
            write.cpp
    PUBLIC marble_sim
    PRIVATE marble_os marble_text fmt::fmt marble::sodium marble::toml)
