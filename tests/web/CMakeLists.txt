# What runs as WebAssembly. The tests that drive a browser are JavaScript.
add_executable(determinism-tests ../scenario/determinism_test.cpp ../support/levels.cpp)
target_link_libraries(determinism-tests PRIVATE marble_rules GTest::gtest_main)
target_link_options(determinism-tests PRIVATE -sENVIRONMENT=node -sEXIT_RUNTIME)
set_target_properties(determinism-tests PROPERTIES SUFFIX .cjs)

set(harness bot_driver bot_swarm event_matcher net_stats reaction_model sim_harness)
list(TRANSFORM harness REPLACE ".+" "${PROJECT_SOURCE_DIR}/tools/harness/\\0.cpp")
add_executable(web-bench bench_web.cpp ../bench/bench_world.cpp ../bench/frame_of_16.cpp ../support/levels.cpp ${harness})
target_link_libraries(web-bench PRIVATE marble_client_screens)
target_include_directories(web-bench SYSTEM PRIVATE ${MARBLE_LIBRARY_SOURCES}/headers)
set_target_properties(web-bench PROPERTIES UNITY_BUILD OFF)
target_link_options(web-bench PRIVATE --profiling-funcs) # For the browser's profiler.
