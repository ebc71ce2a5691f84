# These two need no window, so the tool and the tests of the server have them too.
marble_library(client_core FOLDERS core PUBLIC marble_replay marble_transport)
marble_library(client_store FOLDERS editor platform store PUBLIC marble_bots marble_client_core)

if(MARBLE_BUILD_CLIENT)
    # Xlib defines macros such as None, and a type called Window.
    marble_library(client_sfml FOLDERS platform/sfml UNBATCHED platform/sfml/x11.cpp
        PUBLIC marble_client_store
        PRIVATE sfml-audio sfml-graphics marble::fontconfig marble::sdl
                $<TARGET_NAME_IF_EXISTS:X11::X11> $<TARGET_NAME_IF_EXISTS:X11::xkbcommon>)
    if(TARGET X11::X11)
        set_source_files_properties(platform/sfml/other_systems.cpp PROPERTIES HEADER_FILE_ONLY ON)
    else()
        set_source_files_properties(platform/sfml/x11.cpp PROPERTIES HEADER_FILE_ONLY ON)
    endif()

    # Each part of the HUD has a `width` and a `height` of its own.
    marble_library(client_view FOLDERS view hud audio UNBATCHED hud/*.cpp PUBLIC marble_client_sfml)
    marble_library(client_ui FOLDERS input ui PUBLIC marble_client_view PRIVATE imgui)
    marble_library(client_screens FOLDERS lan screens PUBLIC marble_client_ui marble_server PRIVATE marble::miniupnpc)
    marble_program(marble-client SOURCES main.cpp PRIVATE marble_client_screens CLI11::CLI11)
    if(MARBLE_FONT)
        marble_data(${MARBLE_FONT} fonts/text.otf)
    endif()
endif()
