#include "common/net/archive.h"

#include <gtest/gtest.h>

namespace marble::test {
namespace {

enum class Colour : std::uint8_t { Red, Green };

struct Sample {
    bool flag = false;
    Colour colour = Colour::Red;
    std::string text;
    std::variant<std::int8_t, std::uint16_t> either;

    template <typename Archive>
    void serialize(Archive& archive) {
        archive(flag, in_range(colour, Colour::Red, Colour::Green), bounded(text, 5), either);
    }

    friend bool operator==(const Sample&, const Sample&) = default;
};

template <typename T>
Bytes written(const T& value) {
    Bytes bytes;
    write_archive(value, bytes);
    return bytes;
}

template <typename T>
void expect_extremes_survive() {
    for (const T value : {std::numeric_limits<T>::min(), T{0}, T{1}, std::numeric_limits<T>::max()}) {
        EXPECT_EQ(read_archive<T>(written(value)), value);
    }
}

TEST(Archive, NumbersOfEverySizeSurvive) {
    expect_extremes_survive<std::int8_t>();
    expect_extremes_survive<std::uint8_t>();
    expect_extremes_survive<std::int32_t>();
    expect_extremes_survive<std::int64_t>();
    expect_extremes_survive<std::uint64_t>();
}

TEST(Archive, SmallNumbersAreShort) {
    EXPECT_EQ(written(std::int64_t{-1}), (Bytes{1}));
    EXPECT_EQ(written(std::uint32_t{300}), (Bytes{0xac, 0x02}));
}

TEST(Archive, OneSerializeBothWritesAndReads) {
    const Sample sample{true, Colour::Green, "hi", std::uint16_t{7}};
    EXPECT_EQ(written(sample), (Bytes{1, 1, 2, 'h', 'i', 2, 7}));
    EXPECT_EQ(read_archive<Sample>(written(sample)), sample);
}

TEST(Archive, RefusesAllThatItWouldNotWrite) {
    ASSERT_TRUE(read_archive<Sample>(Bytes{0, 0, 0, 0, 0}));
    const std::vector<std::pair<const char*, Bytes>> cases{
        {"7 as a bool", {7, 0, 0, 0, 0}},
        {"an enum out of range", {0, 2, 0, 0, 0}},
        {"a string over its bound", {0, 0, 6, 1, 2, 3, 4, 5, 6, 0, 0}},
        {"a string longer than the message", {0, 0, 5, 1}},
        {"a huge length", {0, 0, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0x7f, 0, 0}},
        {"a variant index too large", {0, 0, 0, 4, 0}},
        {"a negative variant index", {0, 0, 0, 1, 0}},
        {"a number too large for its type", {0, 0, 0, 0, 0x80, 0x02}},
        {"a padded number", {0x80, 0, 0, 0, 0, 0}},
        {"a byte too few", {0, 0, 0, 0}},
        {"a byte too many", {0, 0, 0, 0, 0, 0}},
    };
    for (const auto& [fault, bytes] : cases) {
        EXPECT_FALSE(read_archive<Sample>(bytes)) << fault;
    }
    EXPECT_FALSE(
        read_archive<std::uint64_t>(Bytes{0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0x02}));
}

} // namespace
} // namespace marble::test
