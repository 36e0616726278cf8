#include "tests/support/own_data_folder.hpp"

#include "app/host/system/system.hpp"
#include "tests/support/scratch_folder.hpp"

#include <SDL.h>

namespace sandtable::testing {

const Path& own_data_folder() {
    static const ScratchFolder folder;
    static const Path data = [] {
        for (const char* variable : {"XDG_DATA_HOME", "APPDATA"}) {
            SDL_setenv(variable, to_text(folder.path()).c_str(), 1);
        }
        return user_data_folder();
    }();
    return data;
}

} // namespace sandtable::testing
