# The libraries of the browser client.
include(${CMAKE_CURRENT_LIST_DIR}/SourceLibraries.cmake)

# cereal is only headers. They are the system's, in a folder of their own, which keeps all its other headers out.
add_library(cereal::cereal INTERFACE IMPORTED)
target_include_directories(cereal::cereal SYSTEM INTERFACE ${sources}/headers)

marble_build(GTest::gtest_main INCLUDE googletest/googletest/include googletest/googletest
    SOURCES googletest/googletest/src/gtest-all.cc googletest/googletest/src/gtest_main.cc)
target_compile_options(library_GTest_gtest_main PRIVATE -O0)
