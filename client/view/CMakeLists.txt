marble_library(client_view
    SOURCES canvas.cpp effects.cpp fonts.cpp layers.cpp map_view.cpp marbles_view.cpp object_art.cpp
            spheres.cpp sprites.cpp tile_art.cpp typesetter.cpp world_view.cpp
    PUBLIC marble_client_core sfml-graphics sfml-window sfml-system
    PRIVATE marble_text fmt::fmt marble::fontconfig)
