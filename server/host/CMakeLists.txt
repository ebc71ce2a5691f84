marble_library(server_host
    SOURCES host.cpp levels.cpp local_server.cpp
    PUBLIC marble_server_core marble_udp Threads::Threads)
