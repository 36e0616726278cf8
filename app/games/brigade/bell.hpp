#pragma once

#include <SDL.h>

namespace sandtable::brigade {

/// The ring of a field telephone. With no sound device it is silent.
class Bell {
public:
    Bell() = default;
    Bell(const Bell&) = delete;
    Bell& operator=(const Bell&) = delete;
    ~Bell();

    void ring();

private:
    bool has_tried_ = false;
    SDL_AudioDeviceID device_ = 0;
};

} // namespace sandtable::brigade
