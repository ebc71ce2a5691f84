marble_library(server_host
    SOURCES server_loop.cpp level_loading.cpp listen_server.cpp
    PUBLIC marble_server_core marble_udp Threads::Threads)
