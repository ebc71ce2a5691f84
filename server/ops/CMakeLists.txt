marble_library(server_ops
    SOURCES agones.cpp check_config.cpp dedicated_admin_backend.cpp data_dir.cpp log.cpp startup_resources.cpp result_writer.cpp serve.cpp
            supervision.cpp terminal.cpp
    PUBLIC marble_server_config
    PRIVATE marble_ipc marble_os marble_server_admin marble_server_web marble_store marble_text asio
            nlohmann_json::nlohmann_json spdlog::spdlog)
