marble_library(client_document
    SOURCES level_document.cpp document_file.cpp undo_history.cpp async_linter.cpp level_source.cpp toml_lines.cpp editor_tools.cpp
    PUBLIC marble_lint
    PRIVATE marble_crypto marble_os marble_text marble::toml Threads::Threads)
