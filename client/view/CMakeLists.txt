marble_library(client_view
    SOURCES art.cpp canvas.cpp display.cpp hud.cpp keyboard.cpp map_view.cpp marbles_view.cpp net_graph.cpp
            scoreboard.cpp sparks.cpp sprites.cpp
    PUBLIC marble_client_core sfml-graphics sfml-window sfml-system
    PRIVATE marble_text fmt::fmt $<TARGET_NAME_IF_EXISTS:X11::X11>)
