#include "tests/support/stored_picture.h"

#include "common/os/data_folder.h"

#include <array>
#include <cstdlib>
#include <filesystem>

namespace marble::test {
namespace {

/// Pictures are stored at half the frame's width and height.
constexpr unsigned shrink = 2;
/// In pixels of the stored picture. A marble covers one block or more.
constexpr unsigned block_size = 8;
// Of 255, in the colour channel that differs most.
constexpr int max_block_difference = 40;
constexpr double max_mean_difference = 1.5;

std::array<int, 3> mean_colour(const sf::Image& image, unsigned column, unsigned row, unsigned size) {
    std::array<int, 3> sums{};
    for (unsigned y = row * size; y < (row + 1) * size; ++y) {
        for (unsigned x = column * size; x < (column + 1) * size; ++x) {
            const sf::Color pixel = image.getPixel(x, y);
            sums = {sums[0] + pixel.r, sums[1] + pixel.g, sums[2] + pixel.b};
        }
    }
    const auto count = static_cast<int>(size * size);
    return {sums[0] / count, sums[1] / count, sums[2] / count};
}

sf::Image shrunk(const sf::Image& frame) {
    sf::Image small;
    small.create(frame.getSize().x / shrink, frame.getSize().y / shrink);
    for (unsigned y = 0; y < small.getSize().y; ++y) {
        for (unsigned x = 0; x < small.getSize().x; ++x) {
            const auto [red, green, blue] = mean_colour(frame, x, y, shrink);
            small.setPixel(
                x, y,
                {static_cast<sf::Uint8>(red), static_cast<sf::Uint8>(green), static_cast<sf::Uint8>(blue)});
        }
    }
    return small;
}

} // namespace

testing::AssertionResult matches_stored_picture(const sf::Image& frame, const std::string& name) {
    const std::string file = FIXTURES "/pictures/" + name + ".png";
    const sf::Image picture = shrunk(frame);
    if (std::getenv("MARBLE_STORE_PICTURES") != nullptr) {
        return testing::AssertionResult{picture.saveToFile(file)};
    }
    sf::Image stored;
    if (!stored.loadFromFile(file) || stored.getSize() != picture.getSize()) {
        return testing::AssertionFailure() << file << " is missing, or of another size";
    }
    const sf::Vector2u blocks = picture.getSize() / block_size;
    int worst = 0;
    sf::Vector2u worst_at;
    double mean = 0;
    for (unsigned row = 0; row < blocks.y; ++row) {
        for (unsigned column = 0; column < blocks.x; ++column) {
            const auto ours = mean_colour(picture, column, row, block_size);
            const auto theirs = mean_colour(stored, column, row, block_size);
            const int difference = std::max({std::abs(ours[0] - theirs[0]), std::abs(ours[1] - theirs[1]),
                                             std::abs(ours[2] - theirs[2])});
            mean += static_cast<double>(difference) / (blocks.x * blocks.y);
            if (difference > worst) {
                worst = difference;
                worst_at = sf::Vector2u{column, row} * block_size;
            }
        }
    }
    testing::Test::RecordProperty(name, std::to_string(worst) + " at most, and " + std::to_string(mean) +
                                            " on average");
    if (worst <= max_block_difference && mean <= max_mean_difference) {
        return testing::AssertionSuccess();
    }
    const std::filesystem::path actual =
        data_folder().parent_path().parent_path() / "test-bin" / (name + ".png");
    return testing::AssertionFailure()
           << "it differs from " << file << " by " << worst << " at " << worst_at.x << ", " << worst_at.y
           << ", and by " << mean << " on average"
           << (picture.saveToFile(actual) ? "; see " + actual.string() : "");
}

} // namespace marble::test
