marble_library(client_core
    SOURCES camera.cpp client.cpp company.cpp dialer.cpp director.cpp event_filter.cpp game.cpp
            input_clock.cpp input_log.cpp interpolation.cpp level_loader.cpp link.cpp net_history.cpp news.cpp
            prediction.cpp request_queue.cpp scene.cpp snapshot_inbox.cpp time_trial.cpp viewing.cpp
    PUBLIC marble_replay
    PRIVATE marble_text fmt::fmt)
