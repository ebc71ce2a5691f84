marble_library(server_core
    SOURCES access_control.cpp admission.cpp reentry.cpp arena.cpp replicator.cpp replay_recorder.cpp handshake_acceptor.cpp chat_log.cpp voting.cpp room_directory.cpp input_buffer.cpp
            input_receiver.cpp flood_control.cpp rate_limiter.cpp requests.cpp rotation.cpp ban_list.cpp name_allocator.cpp
            server.cpp session.cpp snapshot_history.cpp room.cpp
    PUBLIC marble_bots marble_replay
    PRIVATE marble_text fmt::fmt)
