marble_library(client_sound
    SOURCES soundtrack.cpp speaker.cpp synth.cpp
    PUBLIC marble_client_core
    PRIVATE marble_os sfml-audio sfml-system)
