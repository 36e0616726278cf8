#include "app/scene/game_look.hpp"

#include "app/scene/mark_art.hpp"
#include "app/scene/piece_art.hpp"
#include "app/scene/table_scene.hpp"
#include "rules/table/portraits.hpp"

namespace sandtable {

Bulletin bulletin_of(const BattleResult& result) {
    Bulletin bulletin{result.headline(), result.winner, result.why + ".", result.reckoning};
    for (const Side side : both_sides) {
        if (std::vector<std::string>& column = bulletin.columns[side]; !column.empty()) {
            column.emplace(column.begin(), title_of(side));
        }
    }
    return bulletin;
}

std::vector<Counter> counters_of(const GameLook& game, const View& view) {
    std::vector<Counter> counters = game.counters(view);
    for (Counter& counter : counters) {
        if (view.table_options().fog && !counter.announced &&
            !own_audience(counter.side).includes(view.viewer())) {
            counter.text += " (seen)";
        }
    }
    return counters;
}

std::optional<Placard> placard_of(const GameLook& game, const View& view) {
    return game.placard && view.viewer() == Viewer::everyone ? game.placard(view) : std::nullopt;
}

Scene scene_of(const GameLook& game, const View& view, Units units) {
    Scene scene;
    add_table(scene, view);
    for (const Token& token : game.draws_tokens ? std::span<const Token>() : view.table().tokens) {
        add_named_token(scene, token);
    }
    if (game.add_pieces) {
        game.add_pieces(scene, view);
    }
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

} // namespace sandtable
