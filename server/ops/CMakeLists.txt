marble_library(server_ops
    SOURCES http.cpp serve.cpp status_json.cpp
    PUBLIC marble_server_host
    PRIVATE marble_os marble_store nlohmann_json::nlohmann_json PkgConfig::httplib spdlog::spdlog)
