#include "rules/table/game.hpp"

#include "engine/data/text.hpp"
#include "rules/table/editing.hpp"
#include "rules/table/fog.hpp"
#include "rules/table/marking.hpp"

namespace sandtable {
namespace {

struct ParsedCommand {
    /// One of these: a shared command, or the index of one of the game's own.
    const SharedCommand* shared = nullptr;
    std::optional<std::size_t> own;
    Value fields;
};

Result<ParsedCommand> parse_command(const Value& command, const Game& game,
                                    std::span<const std::string_view> own) {
    ParsedCommand order{.fields = command};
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

std::span<Event> unvetted(Play& play) {
    return std::span(play.events).subspan(play.vetted);
}

/// A piece that has just gone out of sight must not tell the enemy how far it went.
void keep_secrets(const Game& game, Play& play) {
    for (Event& event : unvetted(play)) {
        if (const Piece* piece = event.about.empty() ? nullptr : game.find({event.about})) {
            event.audience = event.audience & piece->audience();
        }
    }
    play.vetted = play.events.size();
}

} // namespace

Result<Value> Game::perform(const Value& command, Play& play) {
    const FogBefore fog(*this);
    return perform_part(command, play).map([&](Value reply) {
        settle_if_due(play);
        fog.update(*this);
        note_fog(play);
        keep_secrets(*this, play);
        return reply;
    });
}

Result<Value> Game::perform_part(const Value& command, Play& play) {
    return parse_command(command, *this, own_commands()).and_then([&](const ParsedCommand& order) {
        const auto own = order.shared ? replacing(order.shared->name, order.fields) : order.own;
        const bool only_arranges = order.shared && order.shared->only_arranges;
        const std::string* moving =
            order.shared && order.shared->name == Move::name ? order.fields["id"].text() : nullptr;
        if (own || !only_arranges || (moving && moved_.contains(*moving))) {
            settle_if_due(play);
        }
        if (!only_arranges &&
            std::ranges::any_of(unvetted(play), std::not_fn(&std::string::empty), &Event::about)) {
            update_fog(*this);
            keep_secrets(*this, play);
        }
        auto reply =
            own ? perform_own(*own, order.fields, play) : perform_shared(*order.shared, order.fields, play);
        is_unsettled_ = reply.has_value();
        if (moving) {
            moved_.insert(*moving);
        }
        if (own || !only_arranges) {
            settle_if_due(play);
        }
        return reply;
    });
}

Result<Value> Game::perform_shared(const SharedCommand& command, const Value& fields, Play& play) {
    expect_shared_command();
    play.sets_up = play.sets_up && command.part != SharedCommand::Part::play;
    play.may_conceal = play.may_conceal || command.part == SharedCommand::Part::concealing;
    const std::size_t reported = play.events.size();
    auto reply = command.perform(*this, fields, play);
    // The parts of a `together` have each been through here.
    if (is_umpired() && command.name != Together::name) {
        for (Event& event : std::span(play.events).subspan(reported)) {
            event.audience = {};
        }
    }
    return reply;
}

void Game::settle_if_due(Play& play) {
    if (std::exchange(is_unsettled_, false)) {
        settle_up(play);
        drop_orphaned_marks(*this);
        moved_.clear();
    }
}

std::optional<Audience> Game::audience_of(const std::string& subject) const {
    const Piece* piece = find({subject});
    return !piece ? std::nullopt : std::optional(is_umpired() ? Audience() : piece->audience());
}

std::vector<Concealment> Game::concealed_since(const Position& earlier) const {
    std::vector<Concealment> concealed;
    for (const Piece* piece : pieces()) {
        const Audience audience = piece->audience();
        const Piece* was =
            audience == Audience::all() ? nullptr : dynamic_cast<const Game&>(earlier).find(piece->id);
        if (was && (was->audience() & ~audience) != Audience()) {
            concealed.push_back({piece->id.text, audience});
        }
    }
    return concealed;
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
    return parse_command(command, *this, own_commands())
        .and_then([&](const ParsedCommand& order) -> Result<Value> {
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
        if (std::ranges::count(side_names(), name_of(piece->side)) == 0) {
            return refuse("{} is {}, which is no side in this game", in_quotes(piece->id.text),
                          name_of(piece->side));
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
