marble_library(client_draft
    SOURCES draft.cpp draft_file.cpp history.cpp inspector.cpp manuscript.cpp toml_lines.cpp workshop.cpp
    PUBLIC marble_review
    PRIVATE marble_crypto marble_os marble_text marble::toml Threads::Threads)
