add_subdirectory(core)
add_subdirectory(online)
add_subdirectory(store)
add_subdirectory(draft)

if(MARBLE_BUILD_CLIENT)
    add_subdirectory(input)
    add_subdirectory(lan)
    add_subdirectory(sound)
    add_subdirectory(view)
    add_subdirectory(hud)
    add_subdirectory(ui)
    add_subdirectory(editor)
    add_subdirectory(screens)
    marble_program(marble-client
        SOURCES main.cpp
        PRIVATE marble_cli marble_client_screens)
    marble_data(${MARBLE_FONT} fonts/text.otf)
endif()
