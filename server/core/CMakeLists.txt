marble_library(server_core
    SOURCES access_control.cpp admission.cpp reentry.cpp arena.cpp bulletin.cpp chronicle.cpp door.cpp forum.cpp hall.cpp input_buffer.cpp
            input_desk.cpp manners.cpp rations.cpp requests.cpp rotation.cpp sanctions.cpp seat_names.cpp
            server.cpp session.cpp snapshot_history.cpp table.cpp
    PUBLIC marble_bots marble_replay
    PRIVATE marble_text fmt::fmt)
