#include "tests/fuzz/targets/target.hpp"

#include "tests/support/scratch_folder.hpp"

#include <fstream>
#include <set>

namespace sandtable::fuzz {

std::vector<Target> all_targets() {
    std::vector<Target> all{rule_file_target()};
    for (const std::span<const Target> some :
         {text_targets(), file_targets(), game_targets(), phone_targets()}) {
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

void expect(bool holds, std::string_view promise) {
    if (!holds) {
        throw std::logic_error(fmt::format("broken promise: {}", promise));
    }
}

Inputs files_in(std::string_view folder, std::string_view ending) {
    const std::set<Path> paths(std::filesystem::directory_iterator(Path(SANDTABLE_ROOT) / folder), {});
    Inputs contents;
    for (const Path& path : paths) {
        if (to_text(path).ends_with(ending)) {
            contents.push_back(expect_accepted(read_file(path), "a seed can be read"));
        }
    }
    return contents;
}

Path scratch_file(std::string_view name, std::string_view content) {
    static const testing::ScratchFolder folder;
    // Not `replace_file`, which waits for the disk.
    std::ofstream(folder / name, std::ios::binary) << content;
    return folder / name;
}

} // namespace sandtable::fuzz
