if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    install(FILES marble-server.service DESTINATION lib/systemd/system)
    install(FILES sysusers.conf DESTINATION lib/sysusers.d RENAME marble-arena.conf)
endif()
