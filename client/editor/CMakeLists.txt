marble_library(client_editor
    SOURCES editor_viewport.cpp toolbar.cpp
    PUBLIC marble_client_document marble_client_view
    PRIVATE fmt::fmt)
