// The short code by which a party finds its private arena.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace marble::inline net {

inline constexpr std::size_t arena_code_size = 6;

/// Encodes about 30 bits of `random`, in letters and digits that are not mistaken for each other.
std::string make_arena_code(std::uint64_t random);

/// Returns `text` in capitals, if it is a code in either case.
std::optional<std::string> read_arena_code(std::string_view text);

} // namespace marble::inline net
