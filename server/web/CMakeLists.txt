marble_library(server_web
    SOURCES brisk_server.cpp http.cpp metrics.cpp status_json.cpp status_page.cpp
    PUBLIC marble_server_host marble_server_records
    PRIVATE marble_os marble_text fmt::fmt nlohmann_json::nlohmann_json PkgConfig::httplib PkgConfig::prometheus)
