#include "common/text/spelling.h"

#include "common/text/names.h"

#include <algorithm>
#include <cassert>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

namespace marble::inline text {
namespace {

constexpr std::size_t max_compared = 64;

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 0; i < a.size(); ++i) {
        std::size_t diagonal = std::exchange(row[0], i + 1);
        for (std::size_t j = 0; j < b.size(); ++j) {
            const std::size_t replace = diagonal + (a[i] == b[j] ? 0 : 1);
            diagonal = std::exchange(row[j + 1], std::min({replace, row[j] + 1, row[j + 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

std::string_view nearest_word(std::string_view word, std::span<const std::string_view> known) {
    assert(!known.empty());
    const std::string folded = name_key(word.substr(0, max_compared));
    return *std::ranges::min_element(known, [&](std::string_view a, std::string_view b) {
        return edit_distance(folded, a) < edit_distance(folded, b);
    });
}

std::optional<std::string_view> close_word(std::string_view word, std::span<const std::string_view> known) {
    const std::string_view nearest = nearest_word(word, known);
    return edit_distance(name_key(word.substr(0, max_compared)), nearest) <= 2 ? std::optional{nearest}
                                                                               : std::nullopt;
}

} // namespace marble::inline text
