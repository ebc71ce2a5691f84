# The game hosts with this one.
marble_library(server FOLDERS core runtime PUBLIC marble_bots marble_replay marble_transport)

if(MARBLE_BUILD_SERVER)
    marble_library(server_records FOLDERS records PUBLIC marble_server PRIVATE SQLiteCpp)
    marble_library(server_admin FOLDERS admin PUBLIC marble_server_records)
    # Boost's Asio and the standalone one cannot share a batch.
    marble_library(server_http FOLDERS http UNBATCHED http/http_*.cpp
        PUBLIC marble_server_records
        PRIVATE Boost::headers nlohmann_json::nlohmann_json marble::prometheus)
    marble_library(server_daemon FOLDERS daemon
        PUBLIC marble_server_admin marble_server_http
        PRIVATE asio nlohmann_json::nlohmann_json spdlog::spdlog)
    marble_program(marble-server SOURCES main.cpp PRIVATE marble_server_daemon CLI11::CLI11)
endif()
