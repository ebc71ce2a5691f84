marble_library(server_admin
    SOURCES chat_pager.cpp console.cpp game_commands.cpp moderation_commands.cpp server_commands.cpp target_lookup.cpp arg_parser.cpp
    PUBLIC marble_server_config
    PRIVATE marble_server_records marble_text fmt::fmt)
