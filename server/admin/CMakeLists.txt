marble_library(server_admin
    SOURCES console.cpp game_commands.cpp people_commands.cpp server_commands.cpp words.cpp
    PUBLIC marble_server_config
    PRIVATE marble_server_records marble_text fmt::fmt)
