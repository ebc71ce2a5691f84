marble_library(server_config
    SOURCES changes.cpp config_file.cpp load.cpp settings.cpp values.cpp
    PUBLIC marble_server_host
    PRIVATE marble_os marble_server_records marble_text fmt::fmt marble::toml)
