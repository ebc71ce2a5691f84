marble_library(client_core
    SOURCES camera.cpp client.cpp game.cpp input_clock.cpp input_log.cpp interpolation.cpp link.cpp
            prediction.cpp scene.cpp
    PUBLIC marble_net
    PRIVATE marble_text fmt::fmt)
