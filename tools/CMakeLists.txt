marble_library(tools
    SOURCES admin.cpp check.cpp crowd.cpp demo.cpp figures.cpp match.cpp netsim.cpp pilot.cpp ping.cpp
            render.cpp stage.cpp swarm.cpp trace.cpp trace_input.cpp verify.cpp
    PUBLIC marble_bots marble_client_online marble_server_core
    PRIVATE marble_local marble_os marble_review marble_server_host marble_text fmt::fmt nlohmann_json::nlohmann_json)

marble_program(marble-tool
    SOURCES main.cpp
    PRIVATE marble_cli marble_tools)
