marble_library(client_hud
    SOURCES announcer.cpp board.cpp hud.cpp markers.cpp messages.cpp minimap.cpp net_graph.cpp scoreboard.cpp
            stopwatch.cpp timeline.cpp top_bar.cpp
    PUBLIC marble_client_view
    PRIVATE fmt::fmt)
# Each part has a `width` and a `height` of its own.
set_target_properties(marble_client_hud PROPERTIES UNITY_BUILD OFF)
