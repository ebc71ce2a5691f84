marble_library(bots
    SOURCES bot.cpp route.cpp solve.cpp terrain.cpp
    PUBLIC marble_rules)
