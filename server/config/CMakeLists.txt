marble_library(server_config
    SOURCES config_diff.cpp config_file.cpp load.cpp settings.cpp value_parsers.cpp
    PUBLIC marble_server_host
    PRIVATE marble_os marble_server_records marble_text fmt::fmt marble::toml)
