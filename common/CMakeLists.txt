foreach(folder text os cli sim level rules bots net udp)
    add_subdirectory(${folder})
endforeach()
