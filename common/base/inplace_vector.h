// A vector that keeps its items within itself, and so never allocates. C++26 has one by this name.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <initializer_list>
#include <span>
#include <stdexcept>
#include <type_traits>
#include <vector>

namespace marble::inline base {

/// It holds only trivially copyable values. Going past `Capacity` throws `std::length_error`. A copy costs
/// only what is in use.
template <typename T, std::size_t Capacity>
class InplaceVector {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    using value_type = T;
    using const_iterator = const T*;
    static constexpr std::size_t capacity = Capacity;

    InplaceVector() {} // NOLINT(modernize-use-equals-default): the union would delete it
    InplaceVector(std::span<const T> items) { append(items); }
    InplaceVector(const std::vector<T>& items) { append(items); }
    InplaceVector(std::initializer_list<T> items) { append(items); }
    InplaceVector(const InplaceVector& other) { append(other); }
    InplaceVector& operator=(const InplaceVector& other) {
        if (this != &other) {
            clear();
            append(other);
        }
        return *this;
    }

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }

    T* data() { return items_.data(); }
    const T* data() const { return items_.data(); }
    T* begin() { return data(); }
    const T* begin() const { return data(); }
    T* end() { return data() + size_; }
    const T* end() const { return data() + size_; }

    T& operator[](std::size_t index) { return std::span{*this}[index]; }
    const T& operator[](std::size_t index) const { return std::span{*this}[index]; }

    void clear() { size_ = 0; }
    void push_back(const T& item) { *grow(1) = item; }
    void pop_back() {
        assert(!empty());
        --size_;
    }
    void append(std::span<const T> more) { std::copy(more.begin(), more.end(), grow(more.size())); }
    void resize(std::size_t size) {
        size_ = std::min(size_, size);
        const std::size_t more = size - size_;
        std::fill_n(grow(more), more, T{});
    }

    friend bool operator==(const InplaceVector& a, const InplaceVector& b) {
        return std::equal(a.begin(), a.end(), b.begin(), b.end());
    }

private:
    /// Returns the first of the new items.
    T* grow(std::size_t more) {
        if (more > Capacity - size_) {
            throw std::length_error{"an InplaceVector is full"};
        }
        size_ += more;
        return end() - more;
    }

    std::size_t size_ = 0;
    /// The items are in a union, so that the unused room is not initialised.
    union {
        std::array<T, Capacity> items_;
    };
};

} // namespace marble::inline base
