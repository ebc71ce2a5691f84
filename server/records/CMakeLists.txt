marble_library(server_records
    SOURCES record_book.cpp registrar.cpp schema.cpp subjects.cpp
    PUBLIC marble_server_core Threads::Threads
    PRIVATE marble_text marble_udp fmt::fmt SQLiteCpp)
