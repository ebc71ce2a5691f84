#include "client/audio/music.h"

#include "common/base/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

namespace marble::client {
namespace {

constexpr int steps_per_bar = 8;
constexpr int bars_per_verse = 8;
constexpr int bars_per_loop = 2 * bars_per_verse;

struct Instrument {
    /// The strengths of the first five harmonics.
    std::array<float, 5> harmonics;
    /// A note falls to 37% in this many seconds.
    float decay;
};

constexpr Instrument bell{{1, 0.1F, 0, 0.25F, 0}, 0.5F};
constexpr Instrument marimba{{1, 0, 0, 0.3F, 0}, 0.16F};
constexpr Instrument flute{{1, 0.25F, 0.08F, 0, 0}, 0.9F};
constexpr Instrument square_lead{{1, 0, 0.33F, 0, 0.2F}, 0.35F};
constexpr Instrument brass{{1, 0.6F, 0.4F, 0.22F, 0.1F}, 0.6F};
constexpr Instrument bass_guitar{{1, 0.5F, 0.22F, 0.1F, 0}, 0.3F};
constexpr Instrument harp{{1, 0.3F, 0.1F, 0, 0}, 0.18F};

using Scale = std::array<int, 7>;
constexpr Scale major_scale{0, 2, 4, 5, 7, 9, 11};
constexpr Scale minor_scale{0, 2, 3, 5, 7, 8, 10};

/// A pattern has one character for each step, which is an eighth note. A hex digit is a degree of the scale,
/// from 0 for the tonic; `-` holds the note before, and `.` is a rest.
struct Score {
    int beats_per_minute;
    /// The tonic, as a MIDI note.
    int key;
    Scale scale;
    /// There is one root for each bar of the verse.
    std::string_view chords;
    Instrument lead;
    std::string_view melody;
    /// These last a bar, and count from the chord's root.
    std::string_view bass;
    std::string_view arpeggio;
    /// `k` is the kick drum, `s` the snare and `h` the hi-hat.
    std::string_view drums;
};

// clang-format off
constexpr Score menu_score{104, 60, major_scale, "05340534", marimba,
    "4-7-9-7-" "5-7-9--." "a-9-7-5-" "8---4..." "4-7-9-b-" "c-9-7--." "5-7-a-9-" "8---6-..", "0--4-.0.", "0.4.7.4.", "k.h.k.h."};
constexpr std::array<Score, theme_names.size()> theme_scores{{
    {96, 57, minor_scale, "00552266", flute,
     "7---4---" "9---7-.." "7---5---" "9---c-.." "b---9---" "6---4-.." "6---8---" "a---8-..", "0-----4-", "04797474", "k..hk.h."},
    {112, 55, major_scale, "03040340", marimba,
     "7.794.7." "a.9a7-5." "4.479.7." "8-6-4-.." "7.79b.9." "a.9ac-a." "b-8-6-8." "7---....", "0-.4-.0.", ".2.4.2.4", "k.h.s.hh"},
    {88, 64, minor_scale, "02300260", bell,
     "b-9-7---" "9-b-d---" "c-a-7---" "9---...." "b-9-7-4-" "6-9-b---" "a-8-6-8-" "7---....", "0--4-0--", "04274727", "k...h..h"},
    {120, 62, minor_scale, "00560034", brass,
     "0.0.2.4." "4-2-0-.." "5.5.7.5." "6-8-6-.." "7.7.4.7." "9-8-7-.." "7.5.3.5." "4-6-4-..", "0.00.0.0", "4..4..2.", "k.shkks."},
    {136, 57, minor_scale, "05260526", square_lead,
     "77.97.4." "77.97.5." "99.b9.6." "8.a.8-6." "77.9b.9." "cc.97.9." "bb.96.9." "a.8.6-8.", "07070707", "02470247", "khshkhsh"},
    {126, 58, major_scale, "00340540", brass,
     "4.477-9." "b--9b-.." "a.aac-a." "b-8-4-.." "4.477-9." "c--9c-.." "b.b8a-8." "7---7...", "0-4-0-4-", ".4.7.4.7", "k.s.kks."},
}};
// clang-format on

const Score& score_of(std::optional<Theme> theme) {
    return theme ? theme_scores[static_cast<std::size_t>(*theme)] : menu_score;
}

std::size_t samples_per_step(const Score& score) {
    return sample_rate * 30 / static_cast<unsigned>(score.beats_per_minute);
}

int degree_of(char digit) {
    return digit >= 'a' ? digit - 'a' + 10 : digit - '0';
}

/// Adds notes and drums to the mix. What rings on past its end comes in at its beginning, so the loop has no
/// seam.
class Sequencer {
public:
    Sequencer(const Score& score, std::span<float> mix, int bar)
        : score_(score), mix_(mix), step_(samples_per_step(score)),
          first_(step_ * steps_per_bar * static_cast<std::size_t>(bar)) {}

    /// Plays a bar's pattern, moved by `degrees` of the scale and by `octaves`.
    void play(std::string_view pattern, const Instrument& instrument, int degrees, int octaves, float gain) {
        for (std::size_t at = 0; at < pattern.size(); ++at) {
            if (pattern[at] != '-' && pattern[at] != '.') {
                const int degree = degree_of(pattern[at]) + degrees;
                const int note = score_.key + 12 * (octaves + degree / 7) +
                                 score_.scale[static_cast<std::size_t>(degree % 7)];
                const std::size_t end = std::min(pattern.find_first_not_of('-', at + 1), pattern.size());
                add_note(at, end - at, 440 * std::exp2((note - 69) / 12.0), instrument, gain);
            }
        }
    }

    void drum(std::string_view pattern) {
        Random noise{1};
        float last = 0;
        for (std::size_t at = 0; at < pattern.size(); ++at) {
            const char drum = pattern[at];
            add(at, drum == '.' ? 0 : sample_rate / 7, drum == 'h' ? 0.015F : 0.045F, [&](float seconds) {
                if (drum == 'k') {
                    return 0.7F * std::sin(2 * std::numbers::pi_v<float> *
                                           (50 * seconds + 2 * (1 - std::exp(-40 * seconds))));
                }
                // The difference of white noise is its bright half, and the sum its dull one.
                const float white = static_cast<float>(noise.between(-1000, 1000)) / 1000;
                const float before = std::exchange(last, white);
                return drum == 'h' ? 0.09F * (white - before) : 0.22F * (white + before);
            });
        }
    }

private:
    void add_note(std::size_t at, std::size_t steps, double hertz, const Instrument& instrument, float gain) {
        const double angle = 2 * std::numbers::pi * hertz / sample_rate;
        const double twice_cosine = 2 * std::cos(angle);
        // Both the tone and its harmonics follow from sin((n + 1) x) = 2 cos(x) sin(n x) - sin((n - 1) x).
        std::array<double, 2> sine{-std::sin(angle), 0};
        std::array<double, 2> cosine{std::cos(angle), 1};
        add(at, steps * step_ + sample_rate / 12, instrument.decay, [&](float /*seconds*/) {
            double sum = 0;
            std::array<double, 2> harmonic{0, sine[1]};
            for (const float strength : instrument.harmonics) {
                sum += double{strength} * harmonic[1];
                harmonic = {harmonic[1], 2 * cosine[1] * harmonic[1] - harmonic[0]};
            }
            sine = {sine[1], twice_cosine * sine[1] - sine[0]};
            cosine = {cosine[1], twice_cosine * cosine[1] - cosine[0]};
            return gain * static_cast<float>(sum);
        });
    }

    /// Adds a sound with an envelope, which begins and ends softly enough not to click.
    template <typename Wave>
    void add(std::size_t at, std::size_t length, float decay, Wave wave) {
        constexpr float attack = 0.004F * sample_rate;
        constexpr float release = 0.06F * sample_rate;
        const float kept = std::exp(-1 / (decay * sample_rate));
        float level = 1;
        for (std::size_t sample = 0; sample < length; ++sample) {
            const auto done = static_cast<float>(sample);
            const float edges = std::min({done / attack, static_cast<float>(length - sample) / release, 1.F});
            const std::size_t place = first_ + at * step_ + sample;
            mix_[place < mix_.size() ? place : place - mix_.size()] +=
                level * edges * wave(done / sample_rate);
            level *= kept;
        }
    }

    const Score& score_;
    std::span<float> mix_;
    std::size_t step_;
    std::size_t first_;
};

/// Scales every loop to the same loudness, a root mean square of -20 dB.
Samples at_music_level(std::span<const float> mix) {
    const double power =
        std::inner_product(mix.begin(), mix.end(), mix.begin(), 0.0) / static_cast<double>(mix.size());
    const auto gain = static_cast<float>(0.1 * 32'767 / std::sqrt(power));
    Samples samples(mix.size());
    std::ranges::transform(mix, samples.begin(), [&](float value) {
        return static_cast<std::int16_t>(std::clamp(value * gain, -32'767.F, 32'767.F));
    });
    return samples;
}

} // namespace

MusicRenderer::MusicRenderer(std::optional<Theme> theme)
    : theme_(theme), mix_(samples_per_step(score_of(theme)) * steps_per_bar * bars_per_loop) {}

std::optional<Samples> MusicRenderer::step() {
    if (bar_ == bars_per_loop) {
        return at_music_level(mix_);
    }
    const Score& score = score_of(theme_);
    const auto in_verse = static_cast<std::size_t>(bar_ % bars_per_verse);
    const int root = degree_of(score.chords[in_verse]);
    // The second verse begins without the melody, and with the arpeggio an octave higher.
    const bool is_bridge = bar_ >= bars_per_verse && in_verse < bars_per_verse / 2;
    Sequencer sequencer{score, mix_, bar_};
    sequencer.play(score.bass, bass_guitar, root, -2, 0.5F);
    sequencer.play(score.arpeggio, harp, root, is_bridge ? 0 : -1, is_bridge ? 0.36F : 0.24F);
    if (!is_bridge) {
        sequencer.play(score.melody.substr(in_verse * steps_per_bar, steps_per_bar), score.lead, 0, 0, 0.4F);
    }
    sequencer.drum(score.drums);
    ++bar_;
    return std::nullopt;
}

} // namespace marble::client
