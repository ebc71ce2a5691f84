// The outcome of something that may fail in ordinary use: a value, or a message for a person.
#pragma once

#include <string>
#include <utility>
#include <variant>

namespace marble::inline base {

struct Error {
    std::string message;
};

template <typename T>
class [[nodiscard]] Result {
public:
    Result(T value) : outcome_(std::move(value)) {}
    Result(Error error) : outcome_(std::move(error)) {}

    explicit operator bool() const { return outcome_.index() == 0; }

    T& operator*() { return std::get<T>(outcome_); }
    const T& operator*() const { return std::get<T>(outcome_); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }

    const Error& error() const { return std::get<Error>(outcome_); }

private:
    std::variant<T, Error> outcome_;
};

} // namespace marble::inline base
