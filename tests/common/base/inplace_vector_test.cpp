#include "common/base/inplace_vector.h"

#include <gmock/gmock.h>

namespace marble::test {
namespace {

using testing::ElementsAre;

TEST(InplaceVector, GrowsWithZerosWhateverWasThereBefore) {
    InplaceVector<int, 4> numbers{1, 2, 3};
    const InplaceVector<int, 4> copy = numbers;
    numbers.resize(1);
    numbers.resize(3);
    EXPECT_THAT(numbers, ElementsAre(1, 0, 0));
    EXPECT_THAT(copy, ElementsAre(1, 2, 3));
}

TEST(InplaceVector, RefusesMoreThanItsCapacityAndStaysAsItWas) {
    InplaceVector<int, 3> numbers{1, 2};
    EXPECT_THROW(numbers.append(std::array{3, 4}), std::length_error);
    EXPECT_THROW(numbers.resize(4), std::length_error);
    numbers.push_back(3);
    EXPECT_THROW(numbers.push_back(4), std::length_error);
    EXPECT_THAT(numbers, ElementsAre(1, 2, 3));
}

} // namespace
} // namespace marble::test
