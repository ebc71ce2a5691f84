marble_library(client_input
    SOURCES controls.cpp gamepads.cpp keyboard.cpp
    PUBLIC marble_client_store sfml-window sfml-system
    PRIVATE marble_text fmt::fmt)
