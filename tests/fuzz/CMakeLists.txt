marble_library(fuzz_targets
    SOURCES client_packets.cpp config.cpp console.cpp datagrams.cpp level.cpp parsers.cpp replay.cpp script.cpp
            server_packets.cpp targets.cpp web.cpp ../support/hostile_server.cpp ../support/webrtc_peer.cpp
    PUBLIC Boost::headers marble_client_store marble_server_admin marble_server_web marble_test_support marble_tools)
# Each target has a `run` and `seeds` of its own.
set_target_properties(marble_fuzz_targets PROPERTIES UNITY_BUILD OFF)

# Without libFuzzer it is only there to be linted.
add_library(fuzz_main OBJECT EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(fuzz_main PUBLIC marble_fuzz_targets)

if(MARBLE_SANITIZE MATCHES fuzzer)
    execute_process(
        COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libclang_rt.fuzzer_no_main-${CMAKE_SYSTEM_PROCESSOR}.a
        OUTPUT_VARIABLE libfuzzer OUTPUT_STRIP_TRAILING_WHITESPACE)
    add_executable(marble-fuzz)
    target_link_libraries(marble-fuzz PRIVATE fuzz_main ${libfuzzer})
    set_target_properties(marble-fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
endif()
