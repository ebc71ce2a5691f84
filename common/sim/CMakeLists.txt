marble_library(sim
    SOURCES shock_propagation.cpp contact_solver.cpp fast_reject.cpp fixed.cpp map.cpp broad_phase.cpp sensors.cpp depenetrate.cpp move_and_slide.cpp slide.cpp step.cpp
            sweep.cpp)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Packing each x and y into one register, and out again, costs the step a tenth of its time.
    target_compile_options(marble_sim PRIVATE -fno-tree-slp-vectorize)
endif()
