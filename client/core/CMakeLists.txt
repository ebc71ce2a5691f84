marble_library(client_core
    SOURCES bump_filter.cpp camera.cpp client.cpp dialer.cpp game.cpp input_clock.cpp input_log.cpp
            interpolation.cpp level_loader.cpp link.cpp net_history.cpp prediction.cpp scene.cpp
            snapshot_inbox.cpp
    PUBLIC marble_net
    PRIVATE marble_text fmt::fmt)
