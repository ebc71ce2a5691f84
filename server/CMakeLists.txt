# The game hosts with these two.
add_subdirectory(core)
add_subdirectory(host)

if(MARBLE_BUILD_SERVER)
    foreach(folder records config admin http web ops)
        add_subdirectory(${folder})
    endforeach()

    marble_program(marble-server
        SOURCES main.cpp
        PRIVATE marble_cli marble_server_ops)
endif()
