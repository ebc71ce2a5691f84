marble_library(client_editor
    SOURCES easel.cpp toolbar.cpp
    PUBLIC marble_client_draft marble_client_view
    PRIVATE fmt::fmt)
