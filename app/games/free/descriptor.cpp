#include "app/games/free/descriptor.hpp"

#include "engine/data/text.hpp"

namespace sandtable::free_table {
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

GameDescriptor described() {
    GameDescriptor game;
    game.name = "free";
    game.counters = count_tokens;
    game.presets = {token("Figure", Shape::round(inches(1))), token("Large figure", Shape::round(inches(2))),
                    token("Stand", Shape::rect(inches(2), inches(1))),
                    token("Regiment", Shape::rect(inches(5), inches(2))),
                    token("Vehicle", Shape::rect(inches(2), inches(4)))};
    return game;
}

} // namespace

const GameDescriptor& descriptor() {
    static const GameDescriptor game = described();
    return game;
}

} // namespace sandtable::free_table
