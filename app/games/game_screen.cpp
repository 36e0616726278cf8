#include "app/games/game_screen.hpp"

#include "app/games/battalion/screen.hpp"
#include "app/games/brigade/screen.hpp"
#include "app/games/platoon/screen.hpp"
#include "app/games/skirmish/screen.hpp"
#include "app/render/mark_art.hpp"
#include "app/render/piece_art.hpp"
#include "app/render/table_scene.hpp"
#include "engine/data/text.hpp"
#include "rules/table/portraits.hpp"

namespace sandtable {
namespace {

Preset token(std::string label, Shape base) {
    return {std::move(label), Value().set("kind", "token").set("base", encode(base))};
}

std::vector<Counter> count_tokens(const View& view) {
    std::vector<Counter> counters;
    for (const Side side : {Side::red, Side::blue}) {
        const auto count = std::ranges::count_if(view.table().tokens, [&](const Token& each) {
            return each.side == side && each.kind == Token::Kind::token;
        });
        counters.push_back({side, counted(static_cast<int>(count), "piece")});
    }
    return counters;
}

GameScreen free_table_screen() {
    return {.game = "free",
            .add_pieces = [](Scene&, const View&) {},
            .counters = count_tokens,
            .presets = {token("Figure", Shape::round(inches(1))),
                        token("Large figure", Shape::round(inches(2))),
                        token("Stand", Shape::rect(inches(2), inches(1))),
                        token("Regiment", Shape::rect(inches(5), inches(2))),
                        token("Vehicle", Shape::rect(inches(2), inches(4)))}};
}

} // namespace

const GameScreen& screen_for(std::string_view game) {
    static const std::array screens{skirmish::screen(), platoon::screen(), battalion::screen(),
                                    brigade::screen(), free_table_screen()};
    const auto* found = std::ranges::find(screens, game, &GameScreen::game);
    return found == screens.end() ? screens.back() : *found;
}

std::vector<Counter> counters_of(const View& view) {
    std::vector<Counter> counters = screen_for(view.game()).counters(view);
    for (Counter& counter : counters) {
        if (view.table_options().fog && !counter.announced &&
            !own_audience(counter.side).includes(view.viewer())) {
            counter.text += " (seen)";
        }
    }
    return counters;
}

std::optional<Placard> placard_of(const View& view) {
    const GameScreen& screen = screen_for(view.game());
    return screen.placard && view.viewer() == Viewer::everyone ? screen.placard(view) : std::nullopt;
}

Scene scene_of(const View& view, Units units) {
    Scene scene;
    add_table(scene, view);
    screen_for(view.game()).add_pieces(scene, view);
    for (const Piece* piece : view.pieces()) {
        if (const Portrait* portrait = portrait_of(view.table(), *piece)) {
            add_portrait(scene, *piece, portrait->picture);
        }
    }
    if (!view.is_by_eye()) {
        add_marks(scene, view, units);
    }
    return scene;
}

std::unique_ptr<Board> board_for(std::string_view game) {
    const GameScreen& screen = screen_for(game);
    return screen.board ? screen.board() : nullptr;
}

Tools tools_for(std::string_view game) {
    const GameScreen& screen = screen_for(game);
    Tools tools;
    tools.push_back(make_select_tool());
    // A game that has no presets places its own pieces, and has no use for figures' rings, sight or
    // templates.
    const bool has_figures = !screen.presets.empty();
    if (has_figures) {
        std::vector<Preset> presets = screen.presets;
        presets.push_back(
            {"Marker", Value().set("kind", "marker").set("base", encode(Shape::round(inches(1.2))))});
        tools.push_back(make_place_tool(std::move(presets)));
    }
    for (const auto make : screen.tools) {
        tools.push_back(make());
    }
    tools.push_back(make_measure_tool());
    if (has_figures) {
        for (const auto make : {make_ring_tool, make_sight_tool, make_template_tool}) {
            tools.push_back(make());
        }
    }
    tools.push_back(make_dice_tool());
    return tools;
}

} // namespace sandtable
