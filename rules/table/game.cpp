#include "rules/table/game.hpp"

#include "engine/data/text.hpp"
#include "rules/table/editing.hpp"
#include "rules/table/fog.hpp"
#include "rules/table/marking.hpp"

#include <set>

namespace sandtable {
namespace {

struct Order {
    /// Among the shared commands, and then the game's own.
    std::size_t index = 0;
    Value fields;
};

Result<Order> read_order(const Value& command, std::span<const std::string_view> known) {
    Order order{.fields = command};
    const Value name = order.fields.take("do");
    return guarded([&] { reading("do", [&] { order.index = read_choice(name, known); }); }).map([&] {
        return std::move(order);
    });
}

/// A piece that has just gone out of sight must not tell the enemy how far it went.
void keep_secrets(Game& game, Play& play) {
    update_fog(game);
    for (const auto& [event, id] : std::exchange(play.subjects, {})) {
        if (const Piece* piece = game.find({id})) {
            play.events[event].audience = play.events[event].audience & piece->audience();
        }
    }
}

/// Whether a command names pieces only through `report_about`, so that the fog can wait for a run of them.
bool only_arranges(const Order& order) {
    constexpr auto arranging = names("place", "move", "turn", "edit", "terrain", "together");
    const auto shared = shared_commands();
    return order.index < shared.size() && std::ranges::count(arranging, shared[order.index].name) > 0;
}

} // namespace

Result<Value> Game::perform(const Value& command, Play& play) {
    return perform_part(command, play).map([&](Value reply) {
        keep_secrets(*this, play);
        return reply;
    });
}

Result<Value> Game::perform_part(const Value& command, Play& play) {
    return read_order(command, commands()).and_then([&](const Order& order) {
        if (!play.subjects.empty() && !only_arranges(order)) {
            keep_secrets(*this, play);
        }
        const auto shared = shared_commands();
        auto reply = order.index < shared.size()
                         ? shared[order.index].perform(*this, order.fields, play)
                         : perform_own(order.index - shared.size(), order.fields, play);
        if (reply) {
            settle_up(play);
            drop_orphaned_marks(*this);
        }
        return reply;
    });
}

std::vector<std::string_view> Game::commands() const {
    std::vector<std::string_view> known;
    std::ranges::transform(shared_commands(), std::back_inserter(known), &SharedCommand::name);
    std::ranges::copy(own_commands(), std::back_inserter(known));
    return known;
}

Result<Value> Game::odds(const Value& command) const {
    return read_order(command, commands()).and_then([&](const Order& order) -> Result<Value> {
        const auto shared = shared_commands();
        if (order.index >= shared.size()) {
            return odds_of_own(order.index - shared.size(), order.fields);
        }
        if (!shared[order.index].odds) {
            return refuse("{} has no odds to give", shared[order.index].name);
        }
        return shared[order.index].odds(order.fields);
    });
}

Result<> Game::check_whole() const {
    std::set<std::string_view> ids;
    for (const Piece* piece : pieces()) {
        if (!ids.insert(piece->id.text).second) {
            return refuse("two pieces have the id {}", in_quotes(piece->id.text));
        }
        if (auto placed = check_point(*table().map, piece->at); !placed) {
            return placed;
        }
    }
    return check_map(*table().map);
}

Result<const Piece*> require_piece(const Game& game, const PieceId& id) {
    if (const Piece* piece = game.find(id)) {
        return piece;
    }
    return refuse("there is no piece {}", in_quotes(id.text));
}

} // namespace sandtable
