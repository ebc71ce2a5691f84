marble_library(client_store
    SOURCES identity.cpp keyboard_layout.cpp known_servers.cpp level_folder.cpp replay_shelf.cpp settings.cpp settings_file.cpp
            settings_keeper.cpp
    PUBLIC marble_client_core
    PRIVATE marble_os marble_store marble_text fmt::fmt marble::toml)
