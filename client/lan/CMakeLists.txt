marble_library(client_lan
    SOURCES port_mapping.cpp server_browser.cpp
    PUBLIC marble_udp Threads::Threads
    PRIVATE marble_text fmt::fmt marble::miniupnpc)
