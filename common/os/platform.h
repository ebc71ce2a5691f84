// Says which system this build is for, where that changes a value or a word and needs no call of its own.
#pragma once

namespace marble::inline os {

#ifdef _WIN32
inline constexpr bool is_windows = true;
#else
inline constexpr bool is_windows = false;
#endif

} // namespace marble::inline os
