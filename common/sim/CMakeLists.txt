marble_library(sim
    SOURCES bracing.cpp bumps.cpp clear_way.cpp fixed.cpp map.cpp pair_grid.cpp prizes.cpp push_out.cpp roll.cpp slide.cpp step.cpp
            sweep.cpp)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Packing each x and y into one register, and out again, costs the step a tenth of its time.
    target_compile_options(marble_sim PRIVATE -fno-tree-slp-vectorize)
endif()
