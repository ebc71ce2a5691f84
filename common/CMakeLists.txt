foreach(folder text os cli sim level rules bots crypto net udp local store)
    add_subdirectory(${folder})
endforeach()
