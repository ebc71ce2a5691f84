marble_library(tools
    SOURCES admin.cpp check.cpp bot_swarm.cpp demo.cpp net_stats.cpp match.cpp netsim.cpp bot_driver.cpp ping.cpp
            render.cpp sim_harness.cpp swarm.cpp trace.cpp trace_input.cpp verify.cpp
    PUBLIC marble_bots marble_client_online marble_server_core
    PRIVATE marble_ipc marble_os marble_lint marble_server_host marble_text fmt::fmt nlohmann_json::nlohmann_json)

marble_program(marble-tool
    SOURCES main.cpp
    PRIVATE marble_cli marble_tools)
