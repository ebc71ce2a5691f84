marble_library(client_view
    SOURCES canvas.cpp effects.cpp fonts.cpp draw_batcher.cpp map_view.cpp marbles_view.cpp object_art.cpp
            sphere_batch.cpp sprite_batch.cpp tile_art.cpp text_layout_cache.cpp world_view.cpp
    PUBLIC marble_client_core sfml-graphics sfml-window sfml-system
    PRIVATE marble_text fmt::fmt marble::fontconfig)
