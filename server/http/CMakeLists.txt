marble_library(server_http
    SOURCES http_client.cpp http_server.cpp
    PUBLIC marble_udp
    PRIVATE Boost::headers Threads::Threads)
