marble_library(sim
    SOURCES bracing.cpp bumps.cpp fixed.cpp map.cpp pair_grid.cpp prizes.cpp push_out.cpp roll.cpp slide.cpp step.cpp
            sweep.cpp)
