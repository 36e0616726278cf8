#include "app/web/panel.hpp"

#include "app/scene/picking.hpp"
#include "engine/data/text.hpp"
#include "engine/dice/dice.hpp"
#include "rules/table/measuring.hpp"

namespace sandtable::web {
namespace {

constexpr std::size_t longest_words = 2000;
/// Past this a bar could not be read, so neighbouring outcomes share a part.
constexpr std::size_t most_shares = 12;

Result<Grant::Sight> leave_for(const Sitting& sitting, const Value& command) {
    return permission_for(*sitting.seating, {sitting.view, sitting.seat.sender, command, sitting.is_hosted});
}

} // namespace

Panel::Panel(const GamePhone& game, const Sitting& sitting, Value draft)
    : game_(game), sitting_(sitting), draft_(draft.object() ? std::move(draft) : Value::Object()),
      tap_(draft_.take("tap")) {}

bool Panel::may(const Value& command) const {
    return leave_for(sitting_, command).has_value();
}

Result<> Panel::check(const Value& command) const {
    return leave_for(sitting_, command)
        .and_then([&](Grant::Sight) { return view().dice_for(command, {}); })
        .map([](const std::vector<Die>&) {});
}

const Piece* Panel::picked_piece(std::string_view key) const {
    return draft_[key].text() ? view().find({*draft_[key].text()}) : nullptr;
}

std::optional<Point> Panel::picked_point(std::string_view key) const {
    const std::optional<Point> at = picked<Point>(key);
    return at ? std::optional(glm::clamp(*at, reach_of(view().map()).min, reach_of(view().map()).max)) : at;
}

void Panel::settle(std::string_view key, Value value) {
    draft_.take(key);
    if (!value.is_null()) {
        draft_.set(key, std::move(value));
    }
}

std::optional<Panel::Tap> Panel::take_tap() {
    const Value tap = std::exchange(tap_, {});
    const Result<Point> at = decode<Point>(tap["at"]);
    if (!at) {
        return std::nullopt;
    }
    const Length reach = decode<Length>(tap["reach"], {.min = 0, .max = 1e4}).value_or(Length());
    return Tap{glm::clamp(*at, Point(0), view().map().size), piece_near(view(), *at, reach)};
}

std::optional<Point> Panel::place(std::string_view key, Length reach) {
    if (const std::optional<Tap> tap = take_tap()) {
        settle(key, encode(tap->at));
    }
    const std::optional<Point> at = picked_point(key);
    if (at) {
        add_grip(key, *at, reach);
    }
    return at;
}

void Panel::add_grip(std::string_view key, Point at, Length reach) {
    grips_.emplace_back(Value::List{at.x, at.y, reach.units(), key});
}

Value& Panel::add(std::string_view kind, std::string_view words) {
    return rows_.emplace_back(Value().set("row", kind).set("text", words));
}

void Panel::problem(std::string_view reason) {
    add("problem", capitalised(std::string(reason)) + ".");
}

void Panel::odds(const std::vector<std::pair<std::string, double>>& shares) {
    Value::List parts;
    for (const auto& [outcome, chance] : shares) {
        parts.emplace_back(Value::List{outcome, std::round(chance * 1e4) / 1e4, percent(chance)});
    }
    add("odds", "").set("shares", std::move(parts));
}

void Panel::odds(const Odds<int>& odds) {
    const std::size_t in_a_share = (odds.size() + most_shares - 1) / most_shares;
    std::vector<std::pair<std::string, double>> shares;
    int first = 0;
    for (std::size_t index = 0; const auto& [outcome, chance] : odds) {
        if (index++ % in_a_share == 0) {
            shares.emplace_back(std::to_string(first = outcome), chance);
        } else {
            shares.back() = {fmt::format("{}–{}", first, outcome), shares.back().second + chance};
        }
    }
    this->odds(shares);
}

void Panel::slip(std::string heading, std::string_view words, std::string footing) {
    add("slip", words).set("heading", std::move(heading)).set("aside", std::move(footing));
}

Value& Panel::add_button(std::string_view label, const ButtonStyle& style) {
    return add("button", label).set("weight", encode(style.weight)).set("aside", style.aside);
}

void Panel::link(std::string_view label, Value draft, const ButtonStyle& style) {
    add_button(label, style).set("draft", draft.is_null() ? Value::Object() : std::move(draft));
}

void Panel::offer(std::string_view label, const Value& command, const ButtonStyle& style) {
    if (check(command)) {
        offer(Action{std::string(label), command}, style);
    }
}

void Panel::offer(const Action& action, const ButtonStyle& style) {
    add_button(action.label, style).set("command", action.command).set("stays", style.stays);
}

bool Panel::conclude(std::string_view label, Value command, bool stays) {
    const Result<> sound = check(command).and_then([&] { return take_real_dice(command); });
    if (sound) {
        const std::string words = command["roll_rest"] == Value(true) ? "Roll the rest" : std::string(label);
        offer(Action{words, std::move(command)}, {.weight = ButtonStyle::Weight::main, .stays = stays});
    } else {
        problem(sound.error().reason);
    }
    return sound.has_value();
}

Result<> Panel::take_real_dice(Value& command) {
    const auto dice_for = [&](std::span<const int> faces) { return view().dice_for(command, faces); };
    if (!sitting_.types_dice || leave_for(sitting_, command) != Grant::Sight::seen ||
        dice_for({}).value().empty()) {
        return {};
    }
    const std::string typed = words("dice", "Real dice, with a space between each");
    return parse_faces(typed).and_then([&](const std::vector<int>& faces) {
        return dice_for(faces).map([&](const std::vector<Die>& dice) {
            const bool wants_more = faces.size() < dice.size();
            if (wants_more) {
                note(fmt::format("Next is a d{}, for {}.", dice[faces.size()].sides,
                                 dice[faces.size()].purpose.label));
            }
            if (!faces.empty()) {
                command.set("dice", encode(faces)).set("roll_rest", wants_more);
            }
        });
    });
}

std::size_t Panel::choice(std::string_view key, std::string_view label, std::span<const std::string> choices,
                          std::size_t usual) {
    // By its words, so that it stays the same thing if the list changes.
    const auto found = std::ranges::find(choices, picked<std::string>(key).value_or(""));
    const std::size_t chosen = found == choices.end() ? usual : found - choices.begin();
    if (choices.size() > 1) {
        add("choice", label)
            .set("key", key)
            .set("choices", Value::List(choices.begin(), choices.end()))
            .set("value", choices[chosen]);
    }
    return chosen;
}

int Panel::count(std::string_view key, std::string_view label, int usual, int least, int most, int step) {
    const int count = std::clamp(picked<int>(key).value_or(usual), least, std::max(least, most));
    add("count", label).set("key", key).set("value", count).set("limits", Value::List{least, most, step});
    return count;
}

std::string Panel::words(std::string_view key, std::string_view label, const std::string& usual, int lines) {
    std::string typed(shortened(picked<std::string>(key).value_or(usual), longest_words));
    add("words", label).set("key", key).set("value", typed).set("lines", lines);
    return typed;
}

Value Panel::on_the_wire() const {
    return Value()
        .set("draft", draft_)
        .set("rows", rows_)
        .set("grips", grips_)
        .set("drags", drags_pieces_)
        .set("focus", encode(focus_));
}

} // namespace sandtable::web
