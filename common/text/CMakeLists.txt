marble_library(text
    SOURCES encoding.cpp markup.cpp names.cpp printable.cpp spelling.cpp toml_text.cpp
    PRIVATE fmt::fmt marble::utf8proc)
