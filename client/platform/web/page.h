// The way from C++ to the page's JavaScript, which is in the folder `page`.
#pragma once

#include "common/base/bytes.h"

#include <emscripten/val.h>

namespace marble::client {

using JsValue = emscripten::val;

/// Returns one part of the object that `main.js` gives to the game.
inline JsValue page_part(const char* name) {
    return JsValue::module_property("page")[name];
}

/// Returns a typed array that looks into the game's memory. It is good only until the call that it is given
/// to returns.
template <typename T>
auto js_view(std::span<const T> values) {
    return emscripten::typed_memory_view(values.size_bytes(),
                                         reinterpret_cast<const std::uint8_t*>(values.data()));
}

/// Copies a typed array of bytes, which must be as large as `values`.
template <typename T>
void copy_from_js(const JsValue& bytes, std::span<T> values) {
    JsValue{js_view(std::span<const T>{values})}.call<void>("set", bytes);
}

} // namespace marble::client
