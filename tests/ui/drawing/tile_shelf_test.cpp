#include "app/ui/render/tile_shelf.hpp"
#include "tests/support/host.hpp"
#include "tests/support/player.hpp"

namespace sandtable::testing {
namespace {

namespace fs = std::filesystem;

std::vector<Path> files_in(const Path& folder) {
    return is_present(folder) ? std::vector<Path>(fs::directory_iterator(folder), fs::directory_iterator())
                              : std::vector<Path>();
}

TEST_CASE("The next launch shows the same table without painting it, and paints again what is damaged") {
    Player player(R"({"do":"new","game":"free","size":[36,24]}
{"do":"terrain","kind":"woods","points":[[5,5],[15,5],[12,14]]})");
    const Path save = *player.app().session().path();
    player.restart(save);
    const Image painted = player.app().photograph();
    player.restart(save);
    CHECK((player.app().photograph() == painted));
    CHECK(player.app().surface().tiles().tiles_painted() == 0);

    player.quit();
    for (const Path& file : files_in(player.data_folder() / "painted")) {
        fs::resize_file(file, 1000);
    }
    player.restart(save);
    CHECK((player.app().photograph() == painted));
    CHECK(player.app().surface().tiles().tiles_painted() > 0);
}

TEST_CASE("The shelf takes only the maps that it is allowed, and only so many tiles") {
    const ScratchFolder folder;
    const Image green{tile_pixels, tile_pixels,
                      std::vector<std::uint32_t>(std::size_t{tile_pixels} * tile_pixels, 0xFF00FF00)};
    TileShelf shelf;
    shelf.open(folder.path());
    shelf.offer({Battlefield(Map{.name = "A secret"})}, green);
    CHECK(files_in(folder.path()).empty());

    for (const std::string name : {"One", "Two", "Three"}) {
        const Battlefield map(Map{.name = name});
        shelf.allow(map);
        for (int column = 0; column < 150; ++column) {
            shelf.offer({map, 1, column}, green);
        }
        CHECK((shelf.find({map, 1, 149}) == green));
        CHECK_FALSE(shelf.find({map, 2, 149}));
    }
    CHECK(files_in(folder.path()).size() <= TileShelf::most_tiles);
}

} // namespace
} // namespace sandtable::testing
