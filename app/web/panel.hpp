#pragma once

#include "app/web/sitting.hpp"
#include "engine/dice/odds.hpp"

namespace sandtable::web {

/// How a button is shown, and what follows it.
struct ButtonStyle {
    enum class Weight { plain, main, small, chosen, grave };

    Weight weight = Weight::plain;
    /// At its right.
    std::string aside;
    /// Once its command is done, the panel stays as it is and does not go home.
    bool stays = false;
};

constexpr auto names_of(ButtonStyle::Weight /*tag*/) {
    return names("plain", "main", "small", "chosen", "grave");
}

inline Value draft_of(std::string_view page) {
    return Value().set("page", page);
}

inline Value draft_of(const Piece& piece) {
    return Value().set("piece", piece.id.text);
}

/// The controls on a phone, made afresh whenever the game or the draft changes. The draft is all that the
/// player has picked so far. The page only draws the rows and sends the draft back changed, so it holds no
/// rule; and nothing in a draft can be trusted.
class Panel {
public:
    Panel(const GamePhone& game, const Sitting& sitting, Value draft);

    const GamePhone& game() const { return game_; }
    const View& view() const { return sitting_.view; }
    Side side() const { return sitting_.seat.sender.side; }
    Units units() const { return sitting_.units; }
    std::span<const Action> awaited() const { return sitting_.awaited; }
    /// Whether the seat has leave, whatever the rules may say.
    bool may(const Value& command) const;
    /// Asks the rules too, as far as its view can.
    Result<> check(const Value& command) const;

    // The draft.
    template <class T>
    std::optional<T> picked(std::string_view key, const About& limits = {}) const {
        const Result<T> read = draft_[key].is_null() ? refuse("") : decode<T>(draft_[key], limits);
        return read ? std::optional(*read) : std::nullopt;
    }
    /// Null if it is not in the view.
    const Piece* picked_piece(std::string_view key) const;
    /// On the table, or near it.
    std::optional<Point> picked_point(std::string_view key) const;
    void settle(std::string_view key, Value value);
    void start_again(Value draft) { draft_ = std::move(draft); }
    Value draft_with(std::string_view key, Value value) const {
        return Value(draft_).set(key, std::move(value));
    }

    struct Tap {
        Point at{};
        const Piece* piece = nullptr;
    };
    /// A tap on the map is given once.
    std::optional<Tap> take_tap();
    /// A place that each tap moves, and that can then be dragged by anywhere within `reach`.
    std::optional<Point> place(std::string_view key, Length reach = {});
    void add_grip(std::string_view key, Point at, Length reach);
    /// The player's own pieces can be picked up.
    void let_pieces_be_dragged() { drags_pieces_ = true; }

    /// If a button led here, the map closes in on it.
    void look_at(Point at) { focus_ = at; }

    // The rows.
    bool is_empty() const { return rows_.empty(); }
    void title(std::string_view words) { add("title", words); }
    void heading(std::string_view words) { add("heading", words); }
    void text(std::string_view words) { add("text", words); }
    void note(std::string_view words) { add("note", words); }
    void problem(std::string_view reason);
    void figure(std::string_view name, std::string value) {
        add("figure", name).set("aside", std::move(value));
    }
    /// A bar of outcomes, from the mildest.
    void odds(const std::vector<std::pair<std::string, double>>& shares);
    void odds(const Odds<int>& odds);
    void slip(std::string heading, std::string_view words, std::string footing);

    void link(std::string_view label, Value draft, const ButtonStyle& style = {});
    /// A button, if the command can be sent.
    void offer(std::string_view label, const Value& command, const ButtonStyle& style = {});
    /// A button for one that the door has already tried.
    void offer(const Action& action, const ButtonStyle& style = {});
    /// The button that the page leads up to, with any real dice; or else why it cannot be done.
    bool conclude(std::string_view label, Value command, bool stays = false);

    std::size_t choice(std::string_view key, std::string_view label, std::span<const std::string> choices,
                       std::size_t usual = 0);
    int count(std::string_view key, std::string_view label, int usual, int least, int most, int step = 1);
    std::string words(std::string_view key, std::string_view label, const std::string& usual = {},
                      int lines = 1);

    /// Drawn over the map.
    Scene overlay;

    /// All but the overlay.
    Value on_the_wire() const;
    const Value& draft() const { return draft_; }

private:
    Value& add(std::string_view kind, std::string_view words);
    Value& add_button(std::string_view label, const ButtonStyle& style);
    /// Adds what has been typed to the command.
    Result<> take_real_dice(Value& command);

    const GamePhone& game_;
    const Sitting& sitting_;
    Value draft_;
    Value tap_;
    Value::List rows_;
    Value::List grips_;
    std::optional<Point> focus_;
    bool drags_pieces_ = false;
};

} // namespace sandtable::web
