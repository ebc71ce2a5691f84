marble_library(server_core
    SOURCES arena.cpp bulletin.cpp door.cpp forum.cpp input_buffer.cpp input_desk.cpp manners.cpp
            rations.cpp rotation.cpp seat_names.cpp server.cpp session.cpp
    PUBLIC marble_bots marble_net
    PRIVATE marble_text fmt::fmt)
