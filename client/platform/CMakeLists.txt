if(TARGET X11::X11)
    set(system_source x11.cpp)
else()
    set(system_source other_systems.cpp)
endif()

marble_library(client_platform
    SOURCES sdl_gamepads.cpp window.cpp ${system_source}
    PUBLIC marble_client_input sfml-graphics
    PRIVATE marble_text marble::sdl $<TARGET_NAME_IF_EXISTS:X11::X11> $<TARGET_NAME_IF_EXISTS:X11::xkbcommon>)
# Xlib defines macros such as None, and a type called Window.
set_source_files_properties(x11.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
