marble_library(crypto
    SOURCES keys.cpp noise.cpp secure_channel.cpp
    PRIVATE marble::sodium)
