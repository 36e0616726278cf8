#include "tests/support/own_data_folder.hpp"

#include "tests/support/scratch_folder.hpp"

#include <SDL.h>

namespace sandtable::testing {

const Path& own_data_folder() {
    static const ScratchFolder folder;
    static const Path data = [] {
        SDL_setenv("XDG_DATA_HOME", to_text(folder.path()).c_str(), 1);
        return folder / "sandtable";
    }();
    return data;
}

} // namespace sandtable::testing
