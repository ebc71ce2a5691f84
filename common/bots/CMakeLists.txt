marble_library(bots
    SOURCES bot.cpp bot_match.cpp driving.cpp football_tactics.cpp lattice.cpp route.cpp solve.cpp survey.cpp
            tactics.cpp terrain.cpp
    PUBLIC marble_rules)
