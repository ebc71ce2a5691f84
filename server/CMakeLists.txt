# The game hosts with these two.
marble_library(server FOLDERS core runtime PUBLIC marble_bots marble_replay marble_transport)
if(NOT EMSCRIPTEN)
    marble_library(server_web FOLDERS web
        PUBLIC marble_http marble_server
        PRIVATE Boost::headers nlohmann_json::nlohmann_json OpenSSL::SSL marble::usrsctp)
endif()

if(MARBLE_BUILD_SERVER)
    marble_library(server_records FOLDERS records PUBLIC marble_server PRIVATE SQLiteCpp)
    marble_library(server_admin FOLDERS admin PUBLIC marble_server_records)
    marble_library(server_daemon FOLDERS daemon http
        PUBLIC marble_server_admin marble_server_web
        PRIVATE asio nlohmann_json::nlohmann_json marble::prometheus spdlog::spdlog)
    marble_program(marble-server TITLE "Marble Arena server" SOURCES main.cpp PRIVATE marble_server_daemon CLI11::CLI11)
endif()
