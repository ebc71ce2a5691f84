add_library(marble_cli INTERFACE)
target_link_libraries(marble_cli INTERFACE marble_text marble_udp CLI11::CLI11 fmt::fmt)
