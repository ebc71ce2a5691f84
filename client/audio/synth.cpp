#include "client/audio/synth.h"

#include "common/base/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

namespace marble::client {
namespace {

constexpr double turn = 2 * std::numbers::pi;

double sine(double hertz, double t) {
    return std::sin(turn * hertz * t);
}

/// Returns a tone that slides from one pitch towards another, most of the way in `seconds`.
double glide(double from, double to, double seconds, double t) {
    return std::sin(turn * (to * t + (from - to) * seconds * (1 - std::exp(-t / seconds))));
}

double decay(double seconds, double t) {
    return t < 0 ? 0 : std::exp(-t / seconds) * std::min(t / 0.001, 1.0);
}

double chime(double hertz, double seconds, double t) {
    return decay(seconds, t) * (sine(hertz, t) + 0.3 * sine(2 * hertz, t) + 0.1 * sine(3 * hertz, t));
}

/// Chimes one after another, `gap` seconds apart.
double tune(std::initializer_list<double> notes, double gap, double seconds, double t) {
    double sum = 0;
    for (const double hertz : notes) {
        sum += chime(hertz, seconds, t);
        t -= gap;
    }
    return sum;
}

/// Noise between two pitches.
class Hiss {
public:
    double next(double low_hertz, double high_hertz) {
        const auto share = [](double hertz) { return 1 - std::exp(-turn * hertz / sample_rate); };
        first_ += (random_.between(-1000, 1000) / 1000.0 - first_) * share(high_hertz);
        second_ += (first_ - second_) * share(high_hertz);
        below_ += (second_ - below_) * share(low_hertz);
        return second_ - below_;
    }

private:
    Random random_{7};
    double first_ = 0;
    double second_ = 0;
    double below_ = 0;
};

/// `wave` is called with each sample's time, in order.
template <typename Wave>
std::vector<double> record(double seconds, Wave wave) {
    std::vector<double> values(static_cast<std::size_t>(seconds * sample_rate));
    for (std::size_t i = 0; i < values.size(); ++i) {
        values[i] = wave(static_cast<double>(i) / sample_rate);
    }
    return values;
}

/// Scales the values to be as loud as fits, with headroom for a few sounds at once.
Samples normalised(std::span<const double> values) {
    double peak = 1e-9;
    for (const double value : values) {
        peak = std::max(peak, std::abs(value));
    }
    Samples samples(values.size());
    std::ranges::transform(values, samples.begin(),
                           [&](double value) { return static_cast<std::int16_t>(value / peak * 28'000); });
    return samples;
}

/// It fades out at the end, or that would click.
template <typename Wave>
Samples once(double seconds, Wave wave) {
    return normalised(
        record(seconds, [&](double t) { return wave(t) * std::min((seconds - t) / 0.02, 1.0); }));
}

} // namespace

Samples synthesise(Cue cue) {
    Hiss hiss;
    switch (cue) {
    case Cue::Click: // Glass on glass: a few high partials that are no harmonics.
        return once(0.09, [&](double t) {
            return decay(0.014, t) * (sine(2350, t) + 0.6 * sine(3890, t) + 0.3 * sine(6120, t)) +
                   2 * decay(0.003, t) * hiss.next(1500, 9000);
        });
    case Cue::Thud:
        return once(0.14, [&](double t) {
            return decay(0.03, t) * glide(340, 150, 0.02, t) + 2 * decay(0.008, t) * hiss.next(300, 2000);
        });
    case Cue::Boing:
        return once(0.3, [](double t) {
            return decay(0.08, t) * glide(190, 620, 0.05, t) * (1 + 0.4 * sine(28, t));
        });
    case Cue::Gem:
        return once(0.35, [](double t) { return tune({1319, 1976}, 0.055, 0.07, t); });
    case Cue::PowerUp:
        return once(0.6, [](double t) { return tune({392, 523, 659, 784, 1047}, 0.05, 0.08, t); });
    case Cue::Checkpoint:
        return once(0.4, [](double t) { return tune({659, 880}, 0.08, 0.08, t); });
    case Cue::Dash:
        return once(0.3, [&](double t) {
            return std::sin(t / 0.3 * turn / 2) * hiss.next(300 + 3000 * t, 900 + 9000 * t);
        });
    case Cue::Shock:
        return once(0.7, [&](double t) {
            return decay(0.16, t) * (glide(220, 48, 0.07, t) + 3 * hiss.next(60, 900));
        });
    case Cue::Fall:
        return once(0.8, [](double t) { return decay(0.3, t) * glide(900, 110, 0.35, t); });
    case Cue::Count:
        return once(0.25, [](double t) { return chime(523, 0.07, t); });
    case Cue::Go:
        return once(0.7, [](double t) { return chime(1047, 0.2, t) + 0.5 * chime(784, 0.2, t); });
    case Cue::Goal: // A horn, and a crowd.
        return once(1.6, [&](double t) {
            return 0.4 * tune({262, 330, 392, 523}, 0.03, 0.4, t) +
                   2 * std::sin(t / 1.6 * turn / 2) * hiss.next(400, 1800);
        });
    case Cue::Fanfare:
        return once(1.5, [](double t) {
            return tune({523, 659, 784, 659}, 0.12, 0.09, t) + tune({523, 784, 1047}, 0.004, 0.3, t - 0.5);
        });
    case Cue::Tick:
        break;
    }
    return once(0.05, [](double t) { return chime(1200, 0.01, t); });
}

Samples synthesise_rolling(Ground ground) {
    constexpr double seconds = 1.5;
    constexpr std::size_t overlap = sample_rate / 4;
    Hiss hiss;
    Random grains{3};
    double crunch = 0;
    std::vector<double> values = record(seconds, [&](double t) {
        if (ground == Ground::Rough) {
            crunch = grains.between(0, 400) == 0 ? 1 : crunch * 0.992;
            return hiss.next(400, 2200) * (0.3 + crunch);
        }
        return ground == Ground::Smooth ? hiss.next(3000, 7000) + 0.02 * sine(2600, t)
                                        : hiss.next(70, 320) * (1 + 0.25 * sine(8, t));
    });
    // The end fades into the beginning.
    const std::size_t kept = values.size() - overlap;
    for (std::size_t i = 0; i < overlap; ++i) {
        const double angle = turn / 4 * static_cast<double>(i) / overlap;
        values[i] = values[i] * std::sin(angle) + values[kept + i] * std::cos(angle);
    }
    return normalised(std::span{values}.first(kept));
}

} // namespace marble::client
