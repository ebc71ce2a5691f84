marble_library(bots
    SOURCES bot.cpp bot_match.cpp steering.cpp football_tactics.cpp nav_grid.cpp pathfinding.cpp solve.cpp nav_data.cpp
            tactics.cpp terrain.cpp
    PUBLIC marble_rules)
