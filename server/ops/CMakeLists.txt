marble_library(server_ops
    SOURCES agones.cpp check.cpp control_room.cpp data_dir.cpp log.cpp premises.cpp scorekeeper.cpp serve.cpp
            supervision.cpp terminal.cpp
    PUBLIC marble_server_config
    PRIVATE marble_local marble_os marble_server_admin marble_server_web marble_store marble_text asio
            nlohmann_json::nlohmann_json spdlog::spdlog)
