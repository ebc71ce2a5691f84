find_package(benchmark REQUIRED)
find_package(box2d REQUIRED)

add_executable(marble-bench EXCLUDE_FROM_ALL
    box2d_world.cpp cpu_affinity.cpp server_capacity.cpp flood.cpp io_baseline.cpp frame.cpp frame_of_16.cpp main.cpp memory.cpp physics.cpp server.cpp udp_load.cpp timing.cpp
    measured_server.cpp bench_world.cpp ../support/offscreen_renderer.cpp ../support/heap.cpp ../support/webrtc_peer.cpp)
target_link_libraries(marble-bench PRIVATE
    marble_client_screens marble_server_web marble_test_crowds marble_test_programs
    sfml-graphics benchmark::benchmark box2d::box2d fmt::fmt marble::sodium)
set_target_properties(marble-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
add_dependencies(marble-bench marble-server marble-tool)

add_executable(lossy-link EXCLUDE_FROM_ALL lossy_link.cpp)
target_link_libraries(lossy-link PRIVATE marble_net)
set_target_properties(lossy-link PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
