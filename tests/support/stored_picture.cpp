#include "tests/support/stored_picture.h"

#include "common/os/folders.h"
#include "tests/support/offscreen_target.h"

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

std::array<int, 3> mean_colour(const Image& image, unsigned column, unsigned row, unsigned size) {
    std::array<int, 3> sums{};
    for (unsigned y = row * size; y < (row + 1) * size; ++y) {
        for (unsigned x = column * size; x < (column + 1) * size; ++x) {
            const Color pixel = image.at(x, y);
            sums = {sums[0] + pixel.r, sums[1] + pixel.g, sums[2] + pixel.b};
        }
    }
    const auto count = static_cast<int>(size * size);
    return {sums[0] / count, sums[1] / count, sums[2] / count};
}

Image shrunk(const Image& frame) {
    Image small{frame.width / shrink, frame.height / shrink};
    for (unsigned y = 0; y < small.height; ++y) {
        for (unsigned x = 0; x < small.width; ++x) {
            const auto [red, green, blue] = mean_colour(frame, x, y, shrink);
            small.at(x, y) = {static_cast<std::uint8_t>(red), static_cast<std::uint8_t>(green),
                              static_cast<std::uint8_t>(blue)};
        }
    }
    return small;
}

bool save(const Image& image, const std::string& file) {
    sf::Image native;
    native.create(image.width, image.height, reinterpret_cast<const sf::Uint8*>(image.pixels.data()));
    return native.saveToFile(file);
}

} // namespace

testing::AssertionResult matches_stored_picture(const Image& frame, const std::string& name) {
    const std::string file = FIXTURES "/pictures/" + name + ".png";
    const Image picture = shrunk(frame);
    if (std::getenv("MARBLE_STORE_PICTURES") != nullptr) {
        return testing::AssertionResult{save(picture, file)};
    }
    sf::Image native;
    if (!native.loadFromFile(file) || native.getSize() != sf::Vector2u{picture.width, picture.height}) {
        return testing::AssertionFailure() << file << " is missing, or of another size";
    }
    const Image stored = to_image(native);
    const sf::Vector2u blocks = native.getSize() / block_size;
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
           << (save(picture, actual) ? "; see " + actual.string() : "");
}

} // namespace marble::test
