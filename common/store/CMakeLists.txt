marble_library(store
    SOURCES key_file.cpp
    PUBLIC marble_crypto
    PRIVATE marble_os marble_text fmt::fmt)
