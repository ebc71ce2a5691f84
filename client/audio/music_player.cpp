#include "client/audio/music_player.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace marble::client {

void MusicPlayer::update(int volume_percent, Time now) {
    constexpr float fade_seconds = 0.5F;
    const float step =
        std::chrono::duration<float>{now - std::exchange(updated_at_, now)}.count() / fade_seconds;
    const std::optional<MusicRequest> wanted = std::exchange(request_, std::nullopt);
    const bool is_right = wanted && playing_ && playing_->theme == wanted->theme;
    fade_ = std::clamp(fade_ + (is_right && playing_->voice ? step : -step), 0.F, 1.F);
    urgency_ = std::clamp(urgency_ + (wanted && wanted->is_urgent ? step : -step), 0.F, 1.F);
    if (volume_percent == 0 || (!is_right && fade_ == 0)) {
        playing_.reset();
    }
    if (volume_percent > 0 && wanted && !playing_) {
        playing_ = Playing{wanted->theme};
        playing_->rendering.start(
            [renderer = MusicRenderer{wanted->theme}]() mutable { return renderer.step(); });
    }
    if (const std::optional<Samples> samples = playing_ ? playing_->rendering.take() : std::nullopt) {
        playing_->buffer = make_sound_buffer(*samples);
        playing_->voice = make_voice();
        playing_->voice->set(0, 1);
        playing_->voice->play(playing_->buffer, 0, true);
    }
    if (playing_ && playing_->voice) {
        playing_->voice->set(static_cast<float>(volume_percent) / 100 * fade_ * (0.75F + 0.25F * urgency_),
                             std::exp2(urgency_ / 6));
    }
}

} // namespace marble::client
