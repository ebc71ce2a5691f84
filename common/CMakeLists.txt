foreach(folder text os cli sim level rules bots review crypto net replay udp local store)
    add_subdirectory(${folder})
endforeach()
