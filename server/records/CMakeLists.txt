marble_library(server_records
    SOURCES backup.cpp record_db.cpp record_store.cpp replay_archive.cpp schema.cpp ban_target.cpp write_queue.cpp
    PUBLIC marble_server_core Threads::Threads
    PRIVATE marble_os marble_text marble_udp fmt::fmt SQLiteCpp)
