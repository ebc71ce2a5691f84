marble_library(client_online
    SOURCES online_client.cpp
    PUBLIC marble_client_core marble_udp)
