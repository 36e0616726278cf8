#include "app/host/system/system.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"
#include "tests/support/scratch_folder.hpp"

#include <cstdlib>

namespace sandtable::testing {
namespace {

TEST_CASE("The usual folders go by the desktop's own names for them") {
    const ScratchFolder folder;
    setenv("XDG_CONFIG_HOME", folder.path().c_str(), 1);
    write_file(folder / "user-dirs.dirs", "# XDG_PICTURES_DIR=\"$HOME/Old\"\n"
                                          "XDG_DOCUMENTS_DIR=\"$HOME/Документы\"\n"
                                          "XDG_DOWNLOAD_DIR=\"/media/New files\"\n");
    const std::vector<NamedFolder> found = usual_folders();
    const auto named = [&](std::string_view name) {
        return std::ranges::find(found, name, &NamedFolder::name)->folder;
    };
    CHECK(named("Documents") == named("Home") / "Документы");
    CHECK(named("Downloads") == "/media/New files");
    CHECK(named("Pictures") == named("Home") / "Pictures");
}

} // namespace
} // namespace sandtable::testing
