// Files other than saves.

#include "app/host/library.hpp"
#include "app/host/settings.hpp"
#include "app/scene/png.hpp"
#include "engine/data/base64.hpp"
#include "engine/picture/pyramid.hpp"
#include "engine/terrain/importing.hpp"
#include "engine/terrain/shading.hpp"
#include "rules/platoon/plan.hpp"
#include "tests/fuzz/targets/exercise.hpp"
#include "tests/fuzz/targets/target.hpp"
#include "tests/support/pictures.hpp"

namespace sandtable::fuzz {
namespace {

/// Whether the text parses. If it does, what we write of it must parse to the same.
template <class Parse, class Write>
bool round_trip(std::string_view text, Parse parse, Write write) {
    const auto read = parse(text);
    expect(!read || expect_accepted(parse(write(*read)), "what we write parses") == *read,
           "a file reads back the same");
    return read.has_value();
}

Inputs with_kept(Inputs seeds, std::string_view name) {
    const Inputs kept = files_in("tests/saves", name);
    seeds.insert(seeds.end(), kept.begin(), kept.end());
    return seeds;
}

bool try_map(std::string_view input) {
    if (!round_trip(input, parse_map, map_text)) {
        return false;
    }
    const Map map = parse_map(input).value();
    const Battlefield field(map);
    const SightConditions conditions{field.index(), {}, {}};
    sight_between(conditions, map.size * 0.1, footprint_of(map.size * 0.9));
    visible_from(conditions, map.size * 0.5, {{0, 0}, map.size});
    return true;
}

bool try_settings(std::string_view input) {
    return round_trip(input, parse_settings, settings_text);
}

bool try_campaign(std::string_view input) {
    if (!round_trip(input, platoon::parse_plan, platoon::plan_text)) {
        return false;
    }
    Session session(Seed(1));
    expect_accepted(session.run(command_of(NewGame{.game = "platoon"})), "a game starts");
    const Path path = scratch_file("campaign", input);
    if (session.run(Value().set("do", "campaign").set("plan", to_text(path)))) {
        look_and_reopen(session);
    }
    return true;
}

bool try_scenario(std::string_view input) {
    Session session(Seed(1));
    if (!session.run(command_of(NewGame{.scenario = to_text(scratch_file("scenario", input))}))) {
        return false;
    }
    look_and_reopen(session);
    return true;
}

bool try_picture(std::string_view input) {
    const auto header = read_picture_header(input);
    // A larger one takes longer, and no other path.
    if (!header || header->width * header->height > 100'000) {
        return header.has_value();
    }
    Progress progress;
    auto raster = decode_picture(input, progress);
    if (raster) {
        const Pyramid pyramid(*header, std::move(*raster));
        for (const double across : {0.5, 3.0, 1e6}) {
            pyramid.colour_at(header->stored_at({0, 0}), across);
            pyramid.colour_at(header->stored_at({1, 1}), across);
        }
    }
    return raster.has_value();
}

Inputs picture_seeds() {
    const Image image = testing::quartered(16, 8);
    return {png_of(image), testing::jpeg_of(image, 6), testing::webp_of(image)};
}

bool try_import(std::string_view input) {
    const auto imported = read_foreign_map(scratch_file("import", input));
    const auto map = imported ? imported->across(inches(72), MapUnit::inches) : refused(imported);
    expect(!map || round_trip(map_text(*map), parse_map, map_text), "an imported map opens");
    return map.has_value();
}

Inputs vtt_seeds() {
    return {testing::cropped_vtt("none.png"), testing::cropped_vtt(base64_of(picture_seeds().front()))};
}

} // namespace

std::span<const Target> file_targets() {
    constexpr bool is_json = true;
    static constexpr std::array all{
        Target{"map", try_map, [] { return with_kept(files_in("maps", ".json"), "map-v1.json"); }, is_json},
        Target{"settings", try_settings, [] { return with_kept({}, "settings-v1.json"); }, is_json},
        Target{"campaign", try_campaign,
               [] { return with_kept(files_in("assets/campaigns", ".json"), "campaign-v1.json"); }, is_json},
        Target{"scenario", try_scenario, [] { return files_in("assets/scenarios", ".json"); }, is_json},
        Target{"picture", try_picture, picture_seeds},
        Target{"vtt", try_import, vtt_seeds, is_json},
    };
    return all;
}

} // namespace sandtable::fuzz
