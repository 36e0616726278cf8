#pragma once

#include "engine/geometry/shape.hpp"
#include "engine/record/event.hpp"

#include <algorithm>
#include <functional>

namespace sandtable {

/// Those after `neutral` are only for a game of many sides.
enum class Side { red, blue, neutral, green, yellow, purple, orange };
constexpr auto names_of(Side /*tag*/) {
    return names("red", "blue", "neutral", "green", "yellow", "purple", "orange");
}
template <>
inline constexpr std::size_t usual_choices<Side> = 3;
inline constexpr About any_side{.any_choice = true};

/// Neutral is taken for the public.
constexpr Viewer viewer_of(Side side) {
    using enum Viewer;
    return row_for(std::array{red, blue, everyone, green, yellow, purple, orange}, side);
}

constexpr bool are_enemies(Side a, Side b) {
    return a != b && a != Side::neutral && b != Side::neutral;
}

/// The side itself, and so the umpire.
constexpr Audience own_audience(Side side) {
    return side == Side::neutral ? Audience() : Audience::of(viewer_of(side));
}

/// Neutrals keep none.
constexpr bool knows_secrets_of(Side side, Viewer viewer) {
    return side == Side::neutral || own_audience(side).includes(viewer);
}

struct PieceId {
    std::string text;

    auto operator<=>(const PieceId&) const = default;
};

template <>
struct Codec<PieceId> {
    static Value write(const PieceId& id) { return id.text; }
    static PieceId read(const Value& value, const About& about);
};

/// The sides that do not have a piece in sight.
struct Unseen {
    Audience by = Audience::all();

    bool operator==(const Unseen&) const = default;
};

/// `true` when nobody sees it.
template <>
struct Codec<Unseen> {
    static Value write(Unseen unseen) { return unseen == Unseen() ? Value(true) : encode(unseen.by); }
    static Unseen read(const Value& value, const About& about) {
        return value.flag() ? Unseen() : Unseen{Codec<Audience>::read(value, about)};
    }
};

inline constexpr std::size_t max_pieces = 20'000;

/// What everything on the table has. A game adds its own fields, and keeps its pieces in lists of their own
/// type.
struct Piece {
    PieceId id;
    std::string name;
    Side side = Side::red;
    Point at{};
    Angle facing;
    Shape base;
    bool hidden = false;
    /// Set by the fog of war while any enemy lacks it.
    std::optional<Unseen> unseen;
    /// The other sides that share its side's secrets.
    std::optional<Audience> allies;
    /// The number of one of the table's portraits, shown in place of our own art.
    std::optional<int> portrait;

    const std::string& label() const { return name.empty() ? id.text : name; }
    Footprint footprint() const { return footprint_of(base, at, facing); }
    Audience friends() const { return own_audience(side) | allies.value_or(Audience()); }
    /// Who knows that it is there.
    Audience audience() const { return friends() | (hidden ? Audience() : ~unseen.value_or(Unseen{{}}).by); }
    /// The keys of fields that only its own side may read, even when all can see it.
    static std::span<const std::string_view> secret_fields() { return {}; }

    static void fields(auto field) {
        field("id", &Piece::id, {.required = true});
        field("name", &Piece::name, {.label = "Name", .longest = 200});
        field("side", &Piece::side, {.label = "Side", .required = true, .any_choice = true});
        field("at", &Piece::at, {.label = "Position", .required = true});
        field("facing", &Piece::facing, {.label = "Facing"});
        field("base", &Piece::base, {.label = "Base"});
        field("hidden", &Piece::hidden, {.label = "Hidden"});
        field("unseen", &Piece::unseen);
        field("allies", &Piece::allies);
        field("portrait", &Piece::portrait, {.min = 1});
    }
    bool operator==(const Piece&) const = default;
};

/// What a token is drawn as. `foot` and `cavalry` fill a base with ranks.
enum class Look { arrow, soldier, horseman, foot, cavalry, tank, carrier, lorry, gun, ship };
constexpr auto names_of(Look /*tag*/) {
    return names("arrow", "soldier", "horseman", "foot", "cavalry", "tank", "carrier", "lorry", "gun",
                 "ship");
}

/// A piece that no rule acts on. Every game has them.
struct Token : Piece {
    enum class Kind { token, marker };

    Kind kind = Kind::token;
    /// An arrow if not given.
    std::optional<Look> look;

    bool can_see() const { return kind == Kind::token; }
    bool uses(std::string_view key) const { return key != "look" || kind == Kind::token; }

    static void fields(auto field) {
        Piece::fields(field);
        field("kind", &Token::kind);
        field("look", &Token::look, {.label = "Looks like"});
    }
    bool operator==(const Token&) const = default;
};

constexpr auto names_of(Token::Kind /*tag*/) {
    return names("token", "marker");
}

inline bool lists(std::span<const PieceId> ids, const PieceId& id) {
    return std::ranges::find(ids, id) != ids.end();
}

/// Refuses a host's additions to a template's targets and drops from them, unless each names a possible
/// target once.
Result<> check_rulings(std::span<const PieceId> add, std::span<const PieceId> drop,
                       const std::function<bool(const PieceId&)>& can_be_target);

/// Null if no piece in the list has that id.
template <class Pieces>
auto* find_piece(Pieces& pieces, const PieceId& id) {
    const auto found = std::ranges::find(pieces, id, &Piece::id);
    return found == pieces.end() ? nullptr : &*found;
}

} // namespace sandtable
