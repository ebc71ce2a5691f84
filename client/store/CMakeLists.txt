marble_library(client_store
    SOURCES identity.cpp keyboard_layout.cpp known_servers.cpp level_cache.cpp replay_store.cpp settings.cpp settings_file.cpp
            settings_store.cpp
    PUBLIC marble_client_core
    PRIVATE marble_os marble_store marble_text fmt::fmt marble::toml)
