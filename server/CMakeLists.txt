foreach(folder core host records config admin web ops)
    add_subdirectory(${folder})
endforeach()

marble_program(marble-server
    SOURCES main.cpp
    PRIVATE marble_cli marble_server_ops)
