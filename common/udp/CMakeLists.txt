marble_library(udp
    SOURCES addresses.cpp local_address.cpp networks.cpp socket.cpp
    PUBLIC marble_net
    PRIVATE marble_text asio fmt::fmt)
