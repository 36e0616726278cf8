#include "app/host/library.hpp"
#include "app/scene/art/terrain_painter.hpp"
#include "app/scene/png.hpp"
#include "engine/data/base64.hpp"
#include "engine/data/json.hpp"
#include "engine/data/text.hpp"
#include "engine/picture/pyramid.hpp"
#include "rules/table/typed_length.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/scratch_folder.hpp"

namespace sandtable::testing {
namespace {

/// Runs `sandtable import` on a file of its own making.
struct Importer {
    Outcome run(std::string_view content, std::vector<std::string> options = {}) const {
        write_file(folder / "Côte 304.dat", content);
        options.insert(options.begin(), {"import", to_text(folder / "Côte 304.dat"), "-o", output});
        return run_program(options);
    }

    Map map_of(std::string_view content, std::vector<std::string> options = {}) const {
        const Outcome outcome = run(content, std::move(options));
        CAPTURE(outcome.errors);
        REQUIRE(outcome.status == 0);
        return load_map(output).value();
    }

    /// A free table on the map last made.
    Host host() const {
        Host host;
        REQUIRE(host.session.run(command_of(NewGame{.game = "free", .map = output})));
        return host;
    }

    ScratchFolder folder;
    std::string output = to_text(folder / "map.json");
};

Image whole_picture_of(const Map& map, int width) {
    const double scale = width / map.size.x;
    return paint_terrain(map, {scale, 0, 0, width, static_cast<int>(std::lround(map.size.y * scale))});
}

std::string sight_of(Host& host, std::string_view ends) {
    return *host.run("measure", ends)["sight"].text();
}

TEST_CASE("A PNG or a WebP becomes a map that shows it pixel for pixel", "[import]") {
    const Image image = quartered(60, 40);
    const Map map =
        Importer().map_of(GENERATE(true, false) ? png_of(image) : webp_of(image), {"--width", "6ft"});
    CHECK(map.name == "Côte 304");
    CHECK(map.size == Point(72, 48));
    CHECK((whole_picture_of(map, 60) == image));
    CHECK(quarters_of(whole_picture_of(map, 12)) == "rgbw");
}

TEST_CASE("A photograph stands the way that its EXIF orientation says", "[import]") {
    const int orientation = GENERATE(range(1, 9));
    CAPTURE(orientation);
    const Map map = Importer().map_of(jpeg_of(quartered(40, 20), orientation), {"--width", "20in"});
    CHECK(map.size == Point(20, orientation > 4 ? 40 : 10));
    CHECK(quarters_of(whole_picture_of(map, 40)) ==
          names("rgbw", "grwb", "bwrg", "wbgr", "rwbg", "wrgb", "bgrw", "gbwr")[orientation - 1]);
}

/// The red, green and blue in the middle of each quarter, to the nearest quarter of full brightness.
std::string levels_in(const Image& image) {
    std::string levels;
    for (const int y : {image.height / 4, 3 * image.height / 4}) {
        for (const int x : {image.width / 4, 3 * image.width / 4}) {
            const auto level = [&](unsigned shift) {
                return ((image.pixels[y * image.width + x] >> shift & 255U) + 32) / 64;
            };
            levels += fmt::format("{}{}{} ", level(16), level(8), level(0));
        }
    }
    return levels;
}

TEST_CASE("A JPEG made for print shows the colours of its inks", "[import]") {
    const Inks inks = GENERATE(Inks::plain, Inks::adobe, Inks::adobe_ycck);
    const Map map = Importer().map_of(cmyk_jpeg_of(quartered(64, 64), inks));
    CHECK(levels_in(whole_picture_of(map, 64)) == "200 020 222 002 ");
}

TEST_CASE("A translucent PNG or WebP is shown as it would look on white", "[import]") {
    Image image = quartered(40, 20);
    std::ranges::replace(image.pixels, red_pixel, 0x80FF0000);
    std::ranges::replace(image.pixels, white_pixel, 0x01FFFFFF);
    const Map map =
        Importer().map_of(GENERATE(true, false) ? translucent_png_of(image) : translucent_webp_of(image));
    CHECK(levels_in(whole_picture_of(map, 40)) == "422 040 444 004 ");
}

TEST_CASE("The last column of a picture wider than any texture shows", "[import]") {
    Image strip{20'000, 16, std::vector<std::uint32_t>(20'000UL * 16, white_pixel)};
    for (int y = 1; y <= strip.height; ++y) {
        strip.pixels[y * strip.width - 1] = red_pixel;
    }
    const Map map = Importer().map_of(png_of(strip));
    const Image end = paint_terrain(map, {20'000 / map.size.x, 19'990, 0, 10, 16});
    CHECK(colour_at(end, 9, 8) == 'r');
    CHECK(colour_at(end, 8, 8) == 'w');
}

TEST_CASE("A picture past the limits is refused from its header", "[import]") {
    // Only the size is changed: the pixels that it promises are not there.
    std::string jpeg = jpeg_of(quartered(8, 8), 1);
    jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, std::string{0x75, 0x30, 0x75, 0x30}); // 30,000 each way
    const Importer importer;
    const Outcome outcome = importer.run(jpeg);
    CHECK(outcome.status == 1);
    CHECK(mentions(outcome.errors, "30000 × 30000 pixels; the limits are 200 megapixels"));
    CHECK_FALSE(is_present(path_from(importer.output)));
}

TEST_CASE("A failed import says why and leaves the old map alone", "[import]") {
    const Importer importer;
    const Image image = quartered(200, 200);
    importer.map_of(png_of(image));
    const std::string before = content_of(path_from(importer.output));
    const auto cut = [](const std::string& bytes) { return bytes.substr(0, bytes.size() * 3 / 4); };
    const std::vector<std::pair<std::string, std::string_view>> rows{
        {cut(png_of(image)), "PNG"},
        {cut(jpeg_of(image, 1)), "JPEG"},
        {cut(webp_of(image)), "WebP"},
        {"", "not a PNG, JPEG or WebP"},
        {"GIF89a", "a GIF file"},
        {"%PDF-1.4", "export or save it as a PNG"},
        {cut(cropped_vtt("")), "not valid JSON"},
        {"{}", "'resolution'"},
        {R"({"resolution":{"map_size":{"x":0,"y":4}}})", "resolution.map_size.x"}};
    for (const auto& [content, cause] : rows) {
        const Outcome outcome = importer.run(content);
        CAPTURE(outcome.errors, cause);
        CHECK(outcome.status == 1);
        CHECK(mentions(outcome.errors, cause));
    }
    CHECK(importer.run(png_of(image), {"--width", "wide"}).status == 2);
    CHECK(importer.run(png_of(image), {"--cell", "1in"}).status == 1);
    CHECK(importer.run(png_of(image), {"--width", "1mm"}).status == 1);
    CHECK(content_of(path_from(importer.output)) == before);

    write_file(path_from(importer.output), "a letter home");
    CHECK(mentions(importer.run(png_of(image)).errors, "will not overwrite"));
}

TEST_CASE("A load that is called off can be tried again", "[import]") {
    const PictureFile file(png_of(quartered(34, 14)));
    Progress progress;
    progress.cancelled = true;
    CHECK(mentions(reason_of(pyramid_of(file, progress)), "cancelled"));
    progress.cancelled = false;
    CHECK(pyramid_of(file, progress));
    CHECK(progress.done > 0.9);
}

TEST_CASE("A cropped VTT map has its walls and doors where its picture has them", "[import]") {
    const Importer importer;
    const Map map = importer.map_of(cropped_vtt(base64_of(png_of(quartered(20, 20)))));
    const auto door = std::ranges::find(map.features, Terrain::door, &Feature::kind);
    REQUIRE(door != map.features.end());
    CHECK(bounds_of(door->points).centre() / map.size * 2560.0 == Point(1280, 512));
    CHECK(map.features.size() == 5);
    CHECK((whole_picture_of(map, 20) == quartered(20, 20)));

    Host host = importer.host();
    CHECK(sight_of(host, "'from':[4,0.5],'to':[6,0.5]") == "blocked");
    CHECK(sight_of(host, "'from':[4,2],'to':[6,2]") == "blocked");
    CHECK(sight_of(host, "'from':[4,7.5],'to':[6,7.5]") == "cover");
    // The object's outline is left open on this side.
    CHECK(sight_of(host, "'from':[6,5],'to':[8,5]") == "blocked");
    host.run("door", "'at':[5,2]");
    CHECK(sight_of(host, "'from':[4,2],'to':[6,2]") == "clear");
}

TEST_CASE("A VTT file loads whatever its format number and however its picture is given", "[import]") {
    const Importer importer;
    const std::string text = base64_of(webp_of(quartered(20, 20)));
    const Map plain = importer.map_of(cropped_vtt(text));
    for (const Value& format : {Value(1.0), Value("1.0"), Value()}) {
        Value file = parse_json(cropped_vtt(text)).value();
        format.is_null() ? void(file.take("format")) : void(file.set("format", format));
        CHECK((importer.map_of(to_json(file)) == plain));
    }
    CHECK((importer.map_of(cropped_vtt("data:image/png;base64," + text.substr(0, 8) + "\\r\\n" +
                                       text.substr(8))) == plain));
    for (const std::string_view missing : {"", "dungeon.png"}) {
        CHECK(mentions(importer.run(cropped_vtt(missing)).errors, "only its walls and doors"));
        const Map bare = load_map(importer.output).value();
        CHECK_FALSE(bare.picture);
        CHECK_FALSE(bare.features.items().at(0).unseen);
    }
}

TEST_CASE("A VTT map's scale comes from its cells and not from its pixels", "[import]") {
    const std::string file =
        R"({"resolution":{"map_size":{"x":48,"y":1.5},"pixels_per_grid":128},"image":")" +
        base64_of(png_of(quartered(4096, 128))) + "\"}";
    const Importer importer;
    CHECK(importer.map_of(file).size == Point(48, 1.5));
    CHECK(importer.map_of(file, {"--cell", "2in"}).size == Point(96, 3));
    const Map of_ground = importer.map_of(file, {"--width", "4.8km"});
    CHECK(of_ground.unit == MapUnit::metres);
    CHECK(of_ground.size == Point(4800, 150));
}

TEST_CASE("A VTT file's quirks are taken as its maker meant them", "[import]") {
    const Importer importer;
    const std::string file = R"({"resolution":{"map_size":{"x":10,"y":10}},
        "line_of_sight":[[{"x":5,"y":0},{"x":5,"y":1.998}],[{"x":5,"y":2.002},{"x":5,"y":4}],[{"x":5,"y":6},{"x":5,"y":8}],
                         [{"x":0,"y":7},{"x":4.99,"y":7}]],
        "portals":[{"bounds":[{"x":5,"y":4},{"x":5,"y":6}],"closed":[true]},{"bounds":[{"x":5,"y":8},{"x":5,"y":10}],"closed":false}],
        "image":")" + base64_of(png_of(quartered(40, 20))) +
                             "\"}";
    CHECK(mentions(importer.run(file).errors, "not the shape of its 10 × 10 cells"));
    CHECK(load_map(importer.output).value().features.items().back().kind == Terrain::window);
    Host host = importer.host();
    CHECK(sight_of(host, "'from':[4,2],'to':[6,2]") == "blocked");
    CHECK(sight_of(host, "'from':[4.995,6.5],'to':[4.995,7.5]") == "blocked");
    CHECK(sight_of(host, "'from':[4,5],'to':[6,5]") == "blocked");
}

TEST_CASE("A PNG or WebP is turned as its EXIF says, but for one that an older map has laid", "[import]") {
    const Image image = quartered(40, 20);
    Map map = Importer().map_of(GENERATE(true, false) ? turned_png_of(image, 6) : turned_webp_of(image, 6),
                                {"--width", "20in"});
    CHECK(map.size == Point(20, 40));
    CHECK(quarters_of(whole_picture_of(map, 40)) == "wrgb");
    map.picture->turned = false;
    CHECK(quarters_of(whole_picture_of(map, 40)) == "rgbw");
}

TEST_CASE("A JPEG needs all its pixels, and no end marker", "[import]") {
    const std::string whole = jpeg_of(quartered(200, 200), 1);
    CHECK(Importer().run(whole.substr(0, whole.size() - 2)).status == 0);
    const std::string part = whole.substr(0, whole.size() * 3 / 4) + "\xFF\xD9";
    CHECK(mentions(Importer().run(part).errors, "cut short"));
    const Map stored{.size = {10, 10}, .picture = Backdrop{PictureFile(part)}};
    CHECK(quarters_of(whole_picture_of(stored, 200)).starts_with("rg"));
}

TEST_CASE("A JPEG made for print goes by its colour profile", "[import]") {
    const Map map = Importer().map_of(with_grey_profile(cmyk_jpeg_of(quartered(64, 64), Inks::adobe)));
    const std::string levels = levels_in(whole_picture_of(map, 64));
    for (const std::string_view quarter : split(levels, " ")) {
        CHECK(std::ranges::count(quarter, quarter.front()) == 3);
    }
}

TEST_CASE("Terrain over a picture is drawn unless it is unseen", "[import]") {
    Map map = Importer().map_of(png_of(quartered(72, 48)));
    map.features.push_back({Terrain::building, {{10, 6}, {26, 6}, {26, 18}, {10, 18}}});
    const Image drawn = whole_picture_of(map, 72);
    CHECK(drawn.pixels[12 * 72 + 18] != red_pixel);
    CHECK(drawn.pixels[40 * 72 + 60] == blue_pixel);
    map.features.edit(map.features.size() - 1).unseen = true;
    CHECK((whole_picture_of(map, 72) == quartered(72, 48)));
}

TEST_CASE("Every game's map is changed by commands that rule at once and can be undone", "[editor]") {
    Host host(GENERATE("free", "skirmish", "platoon", "battalion", "brigade"));
    const auto map = [&] { return host.session.view(Viewer::umpire).map(); };
    const Map bare = map();
    host.run("terrain", "'kind':'wall','points':[[10,0],[10,20]]");
    host.run("edit-terrain", "'index':0,'feature':{'kind':'wall','points':[[30,0],[30,20]]}");
    CHECK(sight_of(host, "'from':[5,5],'to':[15,5]") == "clear");
    CHECK(sight_of(host, "'from':[25,5],'to':[35,5]") == "blocked");

    CHECK(mentions(host.refusal("remove-terrain", "'indexes':[0,1]"), "no feature 1"));
    CHECK(mentions(host.refusal("edit-terrain", "'index':0,'feature':{'kind':'woods','points':[[1,1]]}"),
                   "at least 3"));
    CHECK(mentions(host.refusal("edit-map", "'size':[10,10]"), "far off the table"));
    CHECK(mentions(host.refusal("edit-map", "'remove_picture':true"), "no picture"));
    CHECK(
        mentions(host.refusal("new-map", bare.unit == MapUnit::metres ? "'map':'village'" : "'map':'ridge'"),
                 "needs a map in"));
    CHECK(mentions(host.refusal("new-map", "'map':{'size':[9,9],'picture':{'file':'AAAA'}}"), "not a PNG"));

    host.place("a", "red", "token", {40, 40});
    host.run("edit-map", "'size':[30,30]");
    CHECK(host.piece("a") == Like("{'at':[30,30]}"));
    host.run("edit-map", "'size':[60,15],'stretch':true,'name':'Wide'");
    CHECK(host.piece("a") == Like("{'at':[60,15]}"));
    CHECK(map().features.items().at(0).points.back() == Point(60, 10));
    host.run("remove-terrain", "'indexes':[0]");
    CHECK(map().features.empty());
    while (host.session.cursor() > 0) {
        host.run("undo");
    }
    CHECK((map() == bare));
}

TEST_CASE("Any ready scenario can be saved whole and started again", "[editor]") {
    const ScratchFolder folder;
    for (const std::string_view name : assets_in("scenarios")) {
        CAPTURE(name);
        const std::unique_ptr<Game> game = std::move(set_up({.scenario = std::string(name)}).value());
        write_file(folder / "own.json", scenario_text({.title = game->table().title,
                                                       .game = std::string(game->name()),
                                                       .briefing = game->table().briefing,
                                                       .start = game->snapshot()}));
        CHECK((set_up({.scenario = to_text(folder / "own.json")}).value()->snapshot() == game->snapshot()));
    }
}

} // namespace

} // namespace sandtable::testing
