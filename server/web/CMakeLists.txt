marble_library(server_web
    SOURCES metrics.cpp routes.cpp status_json.cpp status_page.cpp
    PUBLIC marble_server_host marble_server_http marble_server_records
    PRIVATE marble_text fmt::fmt nlohmann_json::nlohmann_json marble::prometheus)
