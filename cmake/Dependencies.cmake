# Every library comes from the system's packages. `./run` knows their Debian names.

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)

find_package(cereal REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
# From 12.2 on, <fmt/core.h> has fmt::format only with this. Before 11, it is much the quicker header.
if(fmt_VERSION VERSION_GREATER_EQUAL 12.2)
    add_compile_definitions(FMT_DEPRECATED_HEAVY_CORE)
endif()
find_package(nlohmann_json REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLiteCpp REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(toml REQUIRED IMPORTED_TARGET tomlplusplus)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

find_path(ASIO_INCLUDE_DIR asio.hpp REQUIRED)
add_library(asio INTERFACE)
target_include_directories(asio SYSTEM INTERFACE ${ASIO_INCLUDE_DIR})
target_compile_definitions(asio INTERFACE ASIO_STANDALONE ASIO_NO_DEPRECATED)
target_link_libraries(asio INTERFACE Threads::Threads)

if(MARBLE_BUILD_CLIENT)
    find_package(SFML 2.5 REQUIRED COMPONENTS audio graphics window system)
    pkg_check_modules(fontconfig REQUIRED IMPORTED_TARGET fontconfig)
    # Dear ImGui has no build files of its own, so each system packs it in another way.
    find_path(IMGUI_INCLUDE_DIR imgui.h PATH_SUFFIXES imgui REQUIRED)
    find_library(IMGUI_LIBRARY imgui REQUIRED)
    add_library(imgui INTERFACE)
    target_include_directories(imgui SYSTEM INTERFACE ${IMGUI_INCLUDE_DIR})
    target_link_libraries(imgui INTERFACE ${IMGUI_LIBRARY})
    if(IMGUI_LIBRARY MATCHES "[.]a$")
        pkg_check_modules(stb IMPORTED_TARGET stb) # Debian's leaves that out.
        target_link_libraries(imgui INTERFACE $<TARGET_NAME_IF_EXISTS:PkgConfig::stb>)
    endif()
    pkg_check_modules(miniupnpc REQUIRED IMPORTED_TARGET miniupnpc)
    if(UNIX AND NOT APPLE)
        find_package(X11 REQUIRED)
    endif()
    find_file(MARBLE_FONT NAMES Inter-SemiBold.otf Inter-SemiBold.ttf REQUIRED
              PATHS /usr/share/fonts /usr/local/share/fonts ~/.local/share/fonts ~/Library/Fonts
              PATH_SUFFIXES opentype/inter truetype/inter inter rsms-inter-fonts
              DOC "The semi-bold cut of the Inter font")
endif()

if(MARBLE_BUILD_TESTS)
    find_package(GTest REQUIRED)
    find_package(rapidcheck REQUIRED)
endif()
