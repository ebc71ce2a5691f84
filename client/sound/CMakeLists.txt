marble_library(client_sound
    SOURCES sound_effects.cpp audio_device.cpp synth.cpp
    PUBLIC marble_client_core
    PRIVATE marble_os sfml-audio sfml-system)
