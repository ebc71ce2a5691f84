marble_library(server_core
    SOURCES arena.cpp bulletin.cpp cookies.cpp input_buffer.cpp rotation.cpp seat_names.cpp server.cpp session.cpp
    PUBLIC marble_bots marble_net
    PRIVATE marble_text fmt::fmt PkgConfig::sodium)
