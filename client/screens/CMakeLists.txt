marble_library(client_screens
    SOURCES game_screen.cpp play.cpp window.cpp
    PRIVATE marble_client_online marble_client_store marble_client_view marble_os marble_server_host marble_text fmt::fmt)
