marble_library(ipc
    SOURCES admin_socket.cpp service_manager.cpp
    PRIVATE marble_text asio fmt::fmt)
