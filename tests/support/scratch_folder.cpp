#include "tests/support/scratch_folder.hpp"

#include "engine/dice/dice.hpp"

namespace sandtable::testing {

ScratchFolder::ScratchFolder()
    : path_(std::filesystem::temp_directory_path() / fmt::format("sandtable-{:x}", Seed::fresh().bits())) {
    std::filesystem::create_directories(path_);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

} // namespace sandtable::testing
