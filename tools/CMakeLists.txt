marble_library(tools FOLDERS commands harness PUBLIC marble_client_core marble_http marble_server PRIVATE nlohmann_json::nlohmann_json)
marble_program(marble-tool TITLE "Marble Arena tool" SOURCES main.cpp PRIVATE marble_tools CLI11::CLI11)
