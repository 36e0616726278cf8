#include "app/scene/png.hpp"
#include "engine/data/base64.hpp"
#include "tests/support/host.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/player.hpp"

namespace sandtable::testing {
namespace {

std::string picture_field(int side) {
    return fmt::format("'picture':'{}'", base64_of(png_of(quartered(side, side))));
}

std::size_t portraits_known(Host& host, Viewer viewer) {
    return host.session.view(viewer).table().portraits.size();
}

} // namespace

TEST_CASE("Pieces share a picture which goes with the last of them and is as secret as they are") {
    Host host("free");
    host.place("a", "red", "token", {10, 10});
    host.place("spy", "red", "token", {20, 10}, "'hidden':true");
    host.run("portray", "'ids':['a']," + picture_field(8));
    host.run("portray", "'ids':['spy']," + picture_field(8));
    CHECK(portraits_known(host, Viewer::umpire) == 1);
    CHECK(portraits_known(host, Viewer::blue) == 1);

    host.run("portray", "'ids':['a']");
    CHECK(portraits_known(host, Viewer::red) == 1);
    CHECK(portraits_known(host, Viewer::blue) == 0);
    host.run("portray", "'ids':['spy']");
    CHECK(portraits_known(host, Viewer::umpire) == 0);

    CHECK(mentions(host.refusal("portray", "'ids':['a']," + picture_field(1025)), "at most 1024 pixels"));
    CHECK(mentions(host.refusal("portray", "'ids':['a','nobody']," + picture_field(8)), "nobody"));
}

TEST_CASE("A photograph chosen for a piece is drawn on its base and kept in the save") {
    Player player(R"({"do":"new","game":"free","size":[36,24]}
{"do":"place","id":"a","side":"red","kind":"token","at":[18,12],"base":{"round":8}})");
    const Path photograph = player.data_folder() / "tank.jpg";
    write_file(photograph, jpeg_of(quartered(1500, 1500), 1));
    const auto quarters = [&] {
        const Image window = player.app().photograph();
        std::string colours;
        for (const Point at : {Point(17, 11), Point(19, 11), Point(19, 13), Point(17, 13)}) {
            const Point pixel = player.pixel_of(at);
            colours += colour_at(window, static_cast<int>(pixel.x), static_cast<int>(pixel.y));
        }
        return colours;
    };
    player.click(Point(18, 12));
    player.click("Your own picture");
    player.fill_in("File name", to_text(photograph));
    CHECK(quarters() == "rgbw");

    std::filesystem::remove(photograph);
    player.restart();
    player.click("Continue");
    CHECK(quarters() == "rgbw");
    player.click(Point(18, 12));
    player.click("Take the picture off");
    CHECK(quarters() != "rgbw");
}

} // namespace sandtable::testing
