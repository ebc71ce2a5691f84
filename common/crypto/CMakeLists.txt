marble_library(crypto
    SOURCES keys.cpp noise.cpp sealed_channel.cpp
    PRIVATE marble::sodium)
