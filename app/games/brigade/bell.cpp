#include "app/games/brigade/bell.hpp"

#include <cmath>
#include <numbers>
#include <utility>
#include <vector>

namespace sandtable::brigade {
namespace {

constexpr int samples_a_second = 22'050;

/// A clapper that strikes two gongs in turn, and then lets them die away.
std::vector<float> ringing() {
    constexpr double strike = 0.045;
    constexpr int strikes = 10;
    std::vector<float> samples(samples_a_second);
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const double time = static_cast<double>(index) / samples_a_second;
        double level = 0;
        for (int count = 0; count < strikes && count * strike <= time; ++count) {
            const double age = time - count * strike;
            level +=
                std::exp(-14 * age) * std::sin(2 * std::numbers::pi * (count % 2 == 0 ? 1480 : 1865) * age);
        }
        samples[index] = static_cast<float>(0.1 * level);
    }
    return samples;
}

} // namespace

Bell::~Bell() {
    if (device_ != 0) {
        SDL_CloseAudioDevice(device_);
    }
}

void Bell::ring() {
    if (!std::exchange(has_tried_, true) && SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        const SDL_AudioSpec wanted{
            .freq = samples_a_second, .format = AUDIO_F32SYS, .channels = 1, .samples = 1024};
        device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    }
    if (device_ != 0 && SDL_GetQueuedAudioSize(device_) == 0) {
        const std::vector<float> samples = ringing();
        SDL_QueueAudio(device_, samples.data(), static_cast<Uint32>(samples.size() * sizeof(float)));
        SDL_PauseAudioDevice(device_, 0);
    }
}

} // namespace sandtable::brigade
