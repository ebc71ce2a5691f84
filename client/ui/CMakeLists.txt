marble_library(client_ui
    SOURCES form.cpp imgui_input.cpp imgui_painter.cpp ui.cpp
    PUBLIC marble_client_input marble_client_view
    PRIVATE marble_os marble_text imgui)
