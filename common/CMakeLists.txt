foreach(folder text os cli sim level rules bots lint crypto net replay udp ipc store)
    add_subdirectory(${folder})
endforeach()
