#include "rules/table/game.hpp"

#include "engine/data/text.hpp"
#include "rules/table/editing.hpp"
#include "rules/table/fog.hpp"
#include "rules/table/marking.hpp"

#include <set>

namespace sandtable {
namespace {

struct Order {
    /// One of these: a shared command, or the index of one of the game's own.
    const SharedCommand* shared = nullptr;
    std::optional<std::size_t> own;
    Value fields;
};

Result<Order> read_order(const Value& command, const Game& game, std::span<const std::string_view> own) {
    Order order{.fields = command};
    const Value name = order.fields.take("do");
    const std::vector<std::string_view> known = game.commands();
    std::size_t index = 0;
    return guarded([&] { reading("do", [&] { index = read_choice(name, known); }); }).map([&] {
        if (index < shared_commands().size()) {
            order.shared = &shared_commands()[index];
        } else {
            order.own = std::ranges::find(own, known[index]) - own.begin();
        }
        return std::move(order);
    });
}

/// A piece that has just gone out of sight must not tell the enemy how far it went.
void keep_secrets(const Game& game, Play& play) {
    for (const auto& [event, id] : std::exchange(play.subjects, {})) {
        if (const Piece* piece = game.find({id})) {
            play.events[event].audience = play.events[event].audience & piece->audience();
        }
    }
}

} // namespace

Result<Value> Game::perform(const Value& command, Play& play) {
    const FogBefore fog(*this);
    return perform_part(command, play).map([&](Value reply) {
        fog.update(*this);
        keep_secrets(*this, play);
        return reply;
    });
}

Result<Value> Game::perform_part(const Value& command, Play& play) {
    return read_order(command, *this, own_commands()).and_then([&](const Order& order) {
        if (!play.subjects.empty() && !(order.shared && order.shared->only_arranges)) {
            update_fog(*this);
            keep_secrets(*this, play);
        }
        const auto own = order.shared ? replacing(order.shared->name, order.fields) : order.own;
        const std::size_t reported = play.events.size();
        auto reply =
            own ? perform_own(*own, order.fields, play) : order.shared->perform(*this, order.fields, play);
        // The parts of a `together` have each been through here.
        if (is_umpired() && !own && order.shared->name != Together::name) {
            for (Event& event : std::span(play.events).subspan(reported)) {
                event.audience = {};
            }
        }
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
    for (const std::string_view own : own_commands()) {
        if (std::ranges::count(known, own) == 0) {
            known.push_back(own);
        }
    }
    return known;
}

Result<Value> Game::odds(const Value& command) const {
    return read_order(command, *this, own_commands()).and_then([&](const Order& order) -> Result<Value> {
        if (order.own) {
            return odds_of_own(*order.own, order.fields);
        }
        return order.shared->odds ? order.shared->odds(order.fields)
                                  : refuse("{} has no odds to give", order.shared->name);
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
