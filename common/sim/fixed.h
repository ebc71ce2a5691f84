// Fixed-point lengths and vectors. Every division rounds towards zero, so a mirrored scene gives the
// mirrored result.
#pragma once

#include <compare>
#include <cstdint>
#include <string_view>

namespace marble::inline sim {

/// This many units make a px. A decimal scale keeps the tuning exact: 0.04 px is 400 units, with nothing left
/// over.
inline constexpr std::int32_t fixed_scale = 10'000;

/// A length, or a length per tick.
struct Fixed {
    std::int32_t units = 0;

    friend constexpr auto operator<=>(Fixed, Fixed) = default;
    friend constexpr Fixed operator+(Fixed a, Fixed b) { return {a.units + b.units}; }
    friend constexpr Fixed operator-(Fixed a, Fixed b) { return {a.units - b.units}; }
    friend constexpr Fixed operator-(Fixed a) { return {-a.units}; }
    friend constexpr Fixed operator*(Fixed a, int factor) { return {a.units * factor}; }
    friend constexpr Fixed operator/(Fixed a, int divisor) { return {a.units / divisor}; }
    friend constexpr int operator/(Fixed a, Fixed b) { return a.units / b.units; }
};

/// A plain factor, such as damping or restitution, in parts of `fixed_scale`.
struct Ratio {
    std::int32_t parts = 0;

    friend constexpr auto operator<=>(Ratio, Ratio) = default;
};

/// Reads a decimal literal digit by digit, so that no floating point is involved.
consteval std::int32_t decimal_to_fixed(std::string_view digits) {
    std::int64_t value = 0;
    std::int64_t divisor = 1;
    bool after_point = false;
    for (const char digit : digits) {
        if (digit == '.') {
            after_point = true;
        } else {
            value = value * 10 + (digit - '0');
            divisor *= after_point ? 10 : 1;
        }
    }
    return static_cast<std::int32_t>(value * fixed_scale / divisor);
}

consteval Fixed operator""_px(const char* digits) {
    return {decimal_to_fixed(digits)};
}

consteval Ratio operator""_ratio(const char* digits) {
    return {decimal_to_fixed(digits)};
}

constexpr Fixed px(int whole) {
    return {whole * fixed_scale};
}

/// Returns the length in whole px, rounded towards zero.
constexpr int whole_px(Fixed length) {
    return length.units / fixed_scale;
}

constexpr Fixed abs(Fixed a) {
    return a.units < 0 ? -a : a;
}

constexpr std::int64_t squared(Fixed a) {
    return std::int64_t{a.units} * a.units;
}

constexpr Fixed scaled(Fixed a, std::int64_t numerator, std::int64_t denominator) {
    return {static_cast<std::int32_t>(a.units * numerator / denominator)};
}

/// A position, move or velocity. x grows to the right and y downwards.
struct Vec {
    Fixed x;
    Fixed y;

    friend constexpr bool operator==(Vec, Vec) = default;
    friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec operator-(Vec a) { return {-a.x, -a.y}; }
    friend constexpr Vec operator*(Vec a, int factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr Vec operator/(Vec a, int divisor) { return {a.x / divisor, a.y / divisor}; }
    constexpr Vec& operator+=(Vec other) { return *this = *this + other; }
    constexpr Vec& operator-=(Vec other) { return *this = *this - other; }
};

constexpr Vec scaled(Vec a, std::int64_t numerator, std::int64_t denominator) {
    return {scaled(a.x, numerator, denominator), scaled(a.y, numerator, denominator)};
}

constexpr Vec operator*(Vec a, Ratio ratio) {
    return scaled(a, ratio.parts, fixed_scale);
}

constexpr std::int64_t dot(Vec a, Vec b) {
    return std::int64_t{a.x.units} * b.x.units + std::int64_t{a.y.units} * b.y.units;
}

constexpr std::int64_t cross(Vec a, Vec b) {
    return std::int64_t{a.x.units} * b.y.units - std::int64_t{a.y.units} * b.x.units;
}

constexpr std::int64_t squared(Vec a) {
    return dot(a, a);
}

/// A vector whose length does not matter. Leaving normals and axes at their natural length keeps them
/// exact, where a unit vector would be rounded.
struct Direction {
    /// With components up to this, projecting a vector of up to 200 px fits in 64 bits.
    static constexpr std::int32_t max_component = 1 << 20;

    std::int32_t x = 0;
    std::int32_t y = 0;

    friend constexpr bool operator==(Direction, Direction) = default;
    friend constexpr Direction operator-(Direction a) { return {-a.x, -a.y}; }
};

constexpr Direction direction_of(Vec a) {
    return {a.x.units, a.y.units};
}

constexpr Vec as_vec(Direction direction) {
    return {{direction.x}, {direction.y}};
}

constexpr std::int64_t dot(Vec a, Direction b) {
    return dot(a, as_vec(b));
}

/// Returns the part of `a` that lies along `axis`.
constexpr Vec projected(Vec a, Direction axis) {
    const std::int64_t square = squared(as_vec(axis));
    return square == 0 ? Vec{} : scaled(as_vec(axis), dot(a, axis), square);
}

/// Returns the square root, rounded down.
std::int64_t square_root(std::int64_t value);

/// Returns the vector's length, rounded down.
Fixed length(Vec a);

/// Returns a vector of the given length along `direction`, or zero if there is no direction.
Vec with_length(Vec direction, Fixed wanted);

/// Returns `a`, shortened to `limit` if it is longer.
inline Vec limited(Vec a, Fixed limit) {
    return squared(a) <= squared(limit) ? a : with_length(a, limit);
}

} // namespace marble::inline sim
