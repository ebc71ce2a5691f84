marble_library(client_core
    SOURCES camera.cpp client.cpp room_state.cpp handshake_initiator.cpp camera_controller.cpp event_filter.cpp client_world.cpp
            client_clock.cpp input_history.cpp interpolation.cpp level_loader.cpp connection.cpp net_history.cpp confirmed_event.cpp
            prediction.cpp request_queue.cpp marble_pose.cpp snapshot_decoder.cpp time_trial.cpp replay_player.cpp
    PUBLIC marble_replay
    PRIVATE marble_text fmt::fmt)
