marble_library(server_records
    SOURCES backup.cpp record_book.cpp registrar.cpp replay_archive.cpp schema.cpp subjects.cpp write_queue.cpp
    PUBLIC marble_server_core Threads::Threads
    PRIVATE marble_os marble_text marble_udp fmt::fmt SQLiteCpp)
