#include "rules/table/editing.hpp"

#include "engine/data/json.hpp"
#include "engine/data/text.hpp"
#include "rules/table/dice_tray.hpp"
#include "rules/table/marking.hpp"
#include "rules/table/scenery.hpp"
#include "rules/table/units.hpp"

#include "rules/table/map_editing.hpp"
#include "rules/table/portraits.hpp"
#include <cmath>

namespace sandtable {
namespace {

Result<PieceId> id_in(const Value& fields) {
    PieceId id;
    return guarded([&] {
               reading("id", [&] {
                   if (fields["id"].is_null()) {
                       throw BadData("is missing");
                   }
                   read_into(id, fields["id"]);
               });
           })
        .map([&] { return id; });
}

Result<const Piece*> put_on_table(Game& game, const PieceId& id, const Value& fields) {
    return game.put(fields)
        .and_then([&] { return check_point(*game.table().map, game.find(id)->at); })
        .map([&]() -> const Piece* {
            Piece* piece = game.find(id);
            enrol(game.table(), piece->side);
            piece->allies = allies_of(game.table(), piece->side);
            return piece;
        });
}

std::string as_words(const Value& value) {
    if (const bool* flag = value.flag()) {
        return *flag ? "yes" : "no";
    }
    if (value.is_null() || value == Value("")) {
        return "none";
    }
    return value.text() ? *value.text() : to_json(value);
}

/// A line for each of the keys in `asked` whose value has changed.
std::vector<std::string> differences(const Value& before, const Value& after, const Value& asked,
                                     const Form& form) {
    std::vector<std::string> lines;
    for (const auto& member : *asked.object()) {
        if (before[member.key] != after[member.key]) {
            const auto field = std::ranges::find(form, member.key, &FormField::key);
            lines.push_back(fmt::format("{}: {} → {}", field == form.end() ? member.key : field->about.label,
                                        as_words(before[member.key]), as_words(after[member.key])));
        }
    }
    return lines;
}

/// Empty unless the change is of one number alone.
std::string counter_in(const PieceId& id, const Value& changes) {
    const Value::Object& members = *changes.object();
    return members.size() == 1 && members.front().value.number() ? id.text + "/" + members.front().key : "";
}

Result<Value> place(Game& game, const Value& fields, Play& play) {
    return id_in(fields)
        .and_then([&](const PieceId& id) -> Result<const Piece*> {
            if (game.find(id)) {
                return refuse("there is already a piece with the id {}", in_quotes(id.text));
            }
            if (game.piece_count() >= max_pieces) {
                return refuse("the table is full: the limit is {} pieces", max_pieces);
            }
            return put_on_table(game, id, fields);
        })
        .map([&](const Piece* piece) {
            play.report_about(piece->id.text,
                              {.text = piece->label() + " is placed", .audience = piece->audience()});
            return Value();
        });
}

Result<Value> edit(Game& game, const Value& changes, Play& play) {
    const auto piece = id_in(changes).and_then([&](const PieceId& id) { return require_piece(game, id); });
    if (!piece) {
        return refused(piece);
    }
    const Piece old = **piece;
    const Value before = game.fields_of(old.id);
    const std::span<const std::string_view> were_secret = game.secret_fields_of(old.id);
    return put_on_table(game, old.id, Value(before).merge(changes)).map([&](const Piece* edited) {
        Value open = changes;
        Value secret;
        open.take("id");
        for (const auto keys : {were_secret, game.secret_fields_of(old.id)}) {
            for (const std::string_view key : keys) {
                if (open.find(key)) {
                    secret.set(key, open.take(key));
                }
            }
        }
        const auto report = [&](const Value& asked, Audience audience) {
            const Value after = game.fields_of(old.id);
            play.report_about(old.id.text,
                              {.text = edited->label() + " is changed",
                               .working = differences(before, after, asked, game.form_of(old.id)),
                               .audience = audience & old.audience() & edited->audience(),
                               .counter = counter_in(old.id, asked)});
        };
        if (secret.is_null() || !open.object()->empty()) {
            report(open, Audience::all());
        }
        if (!secret.is_null()) {
            report(secret, edited->side == Side::neutral ? Audience::all() : own_audience(edited->side));
        }
        return Value();
    });
}

Result<Value> set_options(Game& game, const Value& changes, Play& play) {
    const Value before = game.options();
    return game.set_options(Value(before).merge(changes)).map([&] {
        play.report({.text = "The host changes the options",
                     .working = differences(before, game.options(), changes, game.options_form()),
                     .audience = Audience::all()});
        return Value().set("options", game.options());
    });
}

/// A rectangle that turns as it goes is measured by the corner that travels farthest, as a wheel is.
std::string move_text(const Piece& piece, const Move& move, const Map& map) {
    const Angle facing = move.facing.value_or(piece.facing);
    const double turn = std::abs(std::remainder((facing - piece.facing).degrees(), 360));
    std::string text = fmt::format("{} moves {}", piece.label(), to_text(distance(piece.at, move.to), map));
    if (turn < 0.5) {
        return text;
    }
    if (piece.base.form == Shape::Form::round) {
        return fmt::format("{} and turns {:.0f}°", text, turn);
    }
    const Polygon before = piece.footprint().core;
    const Polygon after = footprint_of(piece.base, move.to, facing).core;
    Length chord;
    for (std::size_t corner = 0; corner < before.size(); ++corner) {
        chord = std::max(chord, distance(before[corner], after[corner]));
    }
    const double half_turn = Angle(turn / 2).radians();
    return fmt::format("{} wheels {:.0f}°, {}", piece.label(), turn,
                       to_text(chord * half_turn / std::sin(half_turn), map));
}

Result<> carry_out(Game& game, const Move& move, Play& play) {
    return require_piece(game, move.id)
        .and_then([&](const Piece*) { return check_point(*game.table().map, move.to); })
        .map([&] {
            Piece& piece = *game.find(move.id);
            play.report_about(move.id.text, {.text = move_text(piece, move, *game.table().map),
                                             .audience = piece.audience()});
            piece.at = move.to;
            piece.facing = move.facing.value_or(piece.facing);
        });
}

Result<> carry_out(Game& game, const Turn& turn, Play& play) {
    return require_piece(game, turn.id).map([&](const Piece* piece) {
        play.report_about(turn.id.text,
                          {.text = fmt::format("{} turns to {:.0f}°", piece->label(), turn.facing.degrees()),
                           .audience = piece->audience()});
        game.find(turn.id)->facing = turn.facing;
    });
}

Result<> carry_out(Game& game, const Remove& remove, Play& play) {
    return require_piece(game, remove.id).map([&](const Piece* piece) {
        play.report_about(remove.id.text,
                          {.text = piece->label() + " is removed", .audience = piece->audience()});
        game.remove(remove.id);
    });
}

Result<> carry_out(Game& game, const Rename& rename, Play& play) {
    if (game.find(rename.to)) {
        return refuse("there is already a piece with the id {}", in_quotes(rename.to.text));
    }
    return require_piece(game, rename.id).map([&](const Piece* piece) {
        if (piece->audience() != Audience::all()) {
            play.conceals.push_back({rename.id.text, piece->audience()});
        }
        play.report_about(rename.to.text,
                          {.text = fmt::format("{} is now {}", rename.id.text, rename.to.text),
                           .audience = piece->audience()});
        game.change_id(rename.id, rename.to);
    });
}

Result<Value> together(Game& game, const Value& fields, Play& play) {
    return decode<Together>(fields).and_then([&](const Together& batch) -> Result<Value> {
        if (batch.commands.empty()) {
            return refuse("'commands' is empty");
        }
        Value::List replies;
        Value::List as_settled;
        for (const Value& command : batch.commands) {
            auto reply = game.perform_part(command, play);
            if (!reply) {
                return refuse("command {} of {}: {}", replies.size() + 1, batch.commands.size(),
                              reply.error().reason);
            }
            if (!play.settled.is_null()) {
                if (as_settled.empty()) {
                    as_settled = batch.commands;
                }
                as_settled[replies.size()].merge(std::exchange(play.settled, {}));
            }
            replies.push_back(reply->is_null() ? Value::Object() : std::move(*reply));
        }
        if (!as_settled.empty()) {
            play.settled.set("commands", std::move(as_settled));
        }
        return Value().set("replies", std::move(replies));
    });
}

/// For a command that is a struct.
template <class Command>
Result<Value> plain(Game& game, const Value& fields, Play& play) {
    return decode<Command>(fields).and_then([&](const Command& command) -> Result<Value> {
        auto done = carry_out(game, command, play);
        if constexpr (std::is_same_v<decltype(done), Result<>>) {
            return done.map([] { return Value(); });
        } else {
            return done;
        }
    });
}

} // namespace

Value place_command(const Value& piece) {
    return Value().set("do", place_name).merge(piece);
}

Value edit_command(const PieceId& id, const Value& changes) {
    return Value().set("do", edit_name).set("id", id.text).merge(changes);
}

Value options_command(const Value& changes) {
    return Value().set("do", options_name).merge(changes);
}

Value as_one_step(std::vector<Value> commands) {
    return commands.size() == 1 ? std::move(commands.front()) : command_of(Together{std::move(commands)});
}

std::span<const SharedCommand> shared_commands() {
    using enum SharedCommand::Part;
    constexpr bool only_arranges = true;
    static constexpr std::array commands{
        SharedCommand{place_name, place, setting_up, only_arranges},
        SharedCommand{Move::name, plain<Move>, setting_up, only_arranges},
        SharedCommand{Turn::name, plain<Turn>, setting_up, only_arranges},
        SharedCommand{Remove::name, plain<Remove>},
        SharedCommand{edit_name, edit, concealing, only_arranges},
        SharedCommand{Rename::name, plain<Rename>},
        SharedCommand{Portray::name, plain<Portray>, setting_up, only_arranges},
        SharedCommand{"terrain", plain<Feature>, concealing, only_arranges},
        SharedCommand{EditTerrain::name, plain<EditTerrain>, concealing, only_arranges},
        SharedCommand{RemoveTerrain::name, plain<RemoveTerrain>, setting_up, only_arranges},
        SharedCommand{EditMap::name, plain<EditMap>, concealing},
        SharedCommand{NewMap::name, plain<NewMap>, concealing},
        SharedCommand{SetDoor::name, plain<SetDoor>},
        SharedCommand{LaySmoke::name, plain<LaySmoke>, play},
        SharedCommand{LiftSmoke::name, plain<LiftSmoke>, play},
        SharedCommand{Ruler::name, plain<Ruler>},
        SharedCommand{Ring::name, plain<Ring>},
        SharedCommand{Template::name, plain<Template>},
        SharedCommand{Scatter::name, plain<Scatter>, play},
        SharedCommand{Unpin::name, plain<Unpin>},
        SharedCommand{RollPool::name, plain<RollPool>, play, !only_arranges, odds_of_roll},
        SharedCommand{options_name, set_options, concealing},
        SharedCommand{Together::name, together, setting_up, only_arranges},
    };
    return commands;
}

} // namespace sandtable
