add_subdirectory(core)
add_subdirectory(host)
add_subdirectory(ops)

marble_program(marble-server
    SOURCES main.cpp
    PRIVATE marble_cli marble_server_ops)
