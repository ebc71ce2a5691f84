// A pair of cereal archives for bytes that come from strangers.
//
// cereal's own archives resize a container to whatever length arrives. Here numbers are variable-length,
// every container goes through `bounded`, and `in_range` checks numbers and enums. cereal's support for plain
// vectors and strings is left out on purpose, so a container without a bound does not compile.
#pragma once

#include "common/base/varint.h"
#include "common/net/datagram.h"

#include <cereal/cereal.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/variant.hpp>

#include <algorithm>
#include <cassert>
#include <concepts>
#include <limits>

namespace marble::inline net {

class Writer : public cereal::OutputArchive<Writer, cereal::AllowEmptyClassElision> {
public:
    static constexpr bool reads = false;

    /// The writer appends to `bytes`.
    explicit Writer(Bytes& bytes) : OutputArchive(this), bytes_(bytes) {}

    void put_number(std::uint64_t value) { put_varint(bytes_, value); }

    void raw(ByteView bytes) { bytes_.insert(bytes_.end(), bytes.begin(), bytes.end()); }

    /// Asserts the condition, since writing what the reader would refuse is a bug on this side.
    static void require([[maybe_unused]] bool condition) { assert(condition); }

private:
    Bytes& bytes_;
};

/// After the first fault a reader yields only zeros, so callers check once, at the end.
class Reader : public cereal::InputArchive<Reader, cereal::AllowEmptyClassElision> {
public:
    static constexpr bool reads = true;

    explicit Reader(ByteView bytes) : InputArchive(this), rest_(bytes) {}

    std::uint64_t take_number() {
        const std::optional<std::uint64_t> value = take_varint(rest_);
        require(value.has_value());
        return failed_ ? 0 : *value;
    }

    void raw(std::span<std::uint8_t> bytes) {
        require(bytes.size() <= rest_.size());
        if (!failed_) {
            std::copy_n(rest_.begin(), bytes.size(), bytes.begin());
            rest_ = rest_.subspan(bytes.size());
        }
    }

    void require(bool condition) {
        if (!condition) {
            failed_ = true;
            rest_ = {};
        }
    }

    std::size_t remaining() const { return rest_.size(); }

    /// Returns true if everything was valid, and nothing is left over.
    bool read_whole() const { return !failed_ && rest_.empty(); }

private:
    ByteView rest_;
    bool failed_ = false;
};

/// Zigzag encoding: signed numbers alternate 0, -1, 1, -2..., so that small ones of either sign are short.
template <std::integral T>
void save(Writer& writer, const T& value) {
    if constexpr (std::is_signed_v<T>) {
        const auto doubled = static_cast<std::uint64_t>(value) << 1U;
        writer.put_number(value < 0 ? ~doubled : doubled);
    } else {
        writer.put_number(value);
    }
}

template <std::integral T>
void load(Reader& reader, T& value) {
    const std::uint64_t number = reader.take_number();
    if constexpr (std::is_signed_v<T>) {
        reader.require(number <= std::numeric_limits<std::make_unsigned_t<T>>::max());
        value = static_cast<T>((number & 1U) != 0 ? ~(number >> 1U) : number >> 1U);
    } else {
        reader.require(number <= std::uint64_t{std::numeric_limits<T>::max()});
        value = static_cast<T>(number);
    }
}

/// cereal's own support for optionals and variants names its parts. The names are not sent.
template <typename Archive, typename T>
    requires std::same_as<Archive, Writer> || std::same_as<Archive, Reader>
void serialize(Archive& archive, cereal::NameValuePair<T>& pair) {
    archive(pair.value);
}

template <typename T>
struct InRange {
    T& value;
    T low;
    T high;

    template <typename Archive>
    void serialize(Archive& archive) {
        archive(value);
        archive.require(low <= value && value <= high);
    }
};

/// Serializes `value`, and makes reading fail unless it is from `low` to `high`, both included.
template <typename T>
InRange<T> in_range(T& value, std::type_identity_t<T> low, std::type_identity_t<T> high) {
    return {value, low, high};
}

template <std::unsigned_integral T>
struct FullWidth {
    T& value;

    template <typename Archive>
    void serialize(Archive& archive) {
        std::array<std::uint8_t, sizeof(T)> bytes{};
        for (std::size_t i = 0; i < bytes.size(); ++i) {
            bytes[i] = static_cast<std::uint8_t>(value >> (8 * i));
        }
        archive.raw(bytes);
        if constexpr (Archive::reads) {
            value = 0;
            for (std::size_t i = 0; i < bytes.size(); ++i) {
                value |= static_cast<T>(T{bytes[i]} << (8 * i));
            }
        }
    }
};

/// Serializes all bytes of a number, the low one first. It is for numbers that are seldom small, where a
/// varint would only cost more.
template <std::unsigned_integral T>
FullWidth<T> full_width(T& value) {
    return {value};
}

template <typename Container>
struct Bounded {
    Container& items;
    std::size_t max_size;

    template <typename Archive>
    void serialize(Archive& archive) {
        std::size_t size = items.size();
        archive(in_range(size, 0, max_size));
        if constexpr (Archive::reads) {
            // Every item takes a byte at least, so a short message cannot ask for much memory.
            archive.require(size <= archive.remaining());
            items.resize(std::min(size, archive.remaining()));
        }
        using Item = typename Container::value_type;
        if constexpr (std::same_as<Item, char> || std::same_as<Item, std::uint8_t>) {
            archive.raw({reinterpret_cast<std::uint8_t*>(items.data()), items.size()});
        } else {
            for (Item& item : items) {
                archive(item);
            }
        }
    }
};

/// Serializes a vector or a string of at most `max_size` items.
template <typename Container>
Bounded<Container> bounded(Container& items, std::size_t max_size) {
    return {items, max_size};
}

template <typename T>
void write_archive(const T& value, Bytes& bytes) {
    Writer writer{bytes};
    writer(value);
}

template <typename T>
std::optional<T> read_archive(ByteView bytes) {
    Reader reader{bytes};
    std::optional<T> value{std::in_place};
    try {
        reader(*value);
    } catch (const cereal::Exception&) {
        return std::nullopt; // A variant's index named no alternative.
    }
    return reader.read_whole() ? std::move(value) : std::nullopt;
}

} // namespace marble::inline net

CEREAL_SETUP_ARCHIVE_TRAITS(marble::Reader, marble::Writer)
