#include "app/ui/widgets/dice_prompt.hpp"

#include "app/ui/render/texture.hpp"
#include "app/ui/widgets/controls.hpp"
#include "engine/data/text.hpp"

namespace sandtable::ui {
namespace {

constexpr std::size_t most_dice_drawn = 48;

struct Reading {
    std::vector<int> faces;
    std::vector<Die> dice;
    std::string fault;
};

/// Dice whose faces are all one digit need no spaces between them.
std::string spaced(std::string_view typed, std::span<const Die> dice) {
    if (dice.empty() || std::ranges::any_of(dice, [](const Die& die) { return die.sides > 9; })) {
        return std::string(typed);
    }
    std::string apart;
    for (const char letter : typed) {
        apart += letter;
        apart += letter >= '0' && letter <= '9' ? " " : "";
    }
    return apart;
}

/// `unrolled` is what `wanted` gives for no faces. Each call of it plays the whole action.
Reading read_dice(std::string_view typed, const DicePrompt::Wanted& wanted,
                  const Result<std::vector<Die>>& unrolled) {
    const auto parsed = parse_faces(spaced(typed, unrolled.value_or(std::vector<Die>())));
    Reading reading{.faces = parsed.value_or(std::vector<int>()),
                    .fault = parsed ? "" : parsed.error().reason};
    const auto dice = reading.faces.empty() ? unrolled : wanted(reading.faces);
    reading.dice = dice.value_or(std::vector<Die>());
    reading.fault = dice ? reading.fault : dice.error().reason;
    for (std::size_t index = 0; index < reading.faces.size() && reading.fault.empty(); ++index) {
        int& face = reading.faces[index];
        const int sides = index < reading.dice.size() ? reading.dice[index].sides : 0;
        if (sides == 0) {
            reading.fault = fmt::format("too many dice: only {} needed", reading.dice.size());
        } else if (face == 0 && (sides == 10 || sides == 100)) {
            face = sides; // real ones show 0 and 00
        } else if (face < 1 || face > sides) {
            reading.fault =
                fmt::format("die {} is a d{}, and cannot show {}{}", index + 1, sides, face,
                            face > 100 || (face > 20 && sides <= 20) ? ": put a space between dice" : "");
        }
    }
    return reading;
}

/// The places of the dice that are thrown together with the next one. In a chain of large rolls, how many
/// follow is not known yet; so only these are shown and counted.
std::pair<std::size_t, std::size_t> handful_in(const Reading& reading) {
    const std::span dice = reading.dice;
    std::size_t first = std::min(reading.faces.size(), std::max<std::size_t>(dice.size(), 1) - 1);
    std::size_t end = std::min(first + 1, dice.size());
    while (first > 0 && dice[first - 1].purpose.label == dice[first].purpose.label) {
        --first;
    }
    while (end < dice.size() && dice[end].purpose.label == dice[first].purpose.label) {
        ++end;
    }
    const auto alike = [](const Die& a, const Die& b) { return a.purpose.label == b.purpose.label; };
    const bool is_a_chain = dice.size() > 2 && alike(dice[0], dice[1]) && dice[0].sides == dice.back().sides;
    return is_a_chain ? std::pair(first, end) : std::pair(std::size_t{0}, dice.size());
}

void draw_dice(const Reading& reading) {
    const auto [first, end] = handful_in(reading);
    // Until one is typed, the words below say enough of a single die, or of a handful of like ones.
    const auto is_like_the_first = [&](const Die& die) { return die.sides == reading.dice.front().sides; };
    if (reading.faces.empty() && (reading.dice.size() == 1 || reading.dice.size() > 6) &&
        std::ranges::all_of(reading.dice, is_like_the_first)) {
        return;
    }
    const Point size(px(40), px(24));
    const double right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    for (std::size_t index = first; index < std::min(end, first + most_dice_drawn); ++index) {
        if (index > first && last_box().max.x + px(3) + size.x <= right) {
            ImGui::SameLine(0, px(3));
        }
        const Die& die = reading.dice[index];
        const bool thrown = index < reading.faces.size();
        ImGui::Dummy(to_imgui(size));
        const Box box = last_box();
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(to_imgui(box.min), to_imgui(box.max),
                           (thrown ? colours::text : colours::backdrop).packed(), px(5));
        if (index == reading.faces.size()) {
            list.AddRect(to_imgui(box.min), to_imgui(box.max), colours::brass.packed(), px(5), 0, px(1));
        }
        draw_text(box, thrown ? std::to_string(reading.faces[index]) : fmt::format("d{}", die.sides),
                  thrown ? colours::ink : colours::quiet, thrown ? frame().fonts.strong : frame().fonts.small,
                  0.5);
        tooltip(die.purpose.label);
    }
}

} // namespace

std::optional<DicePrompt::Go> DicePrompt::show(std::string_view verb, const Wanted& wanted) {
    take_keys();
    bool entered = pressed({SDLK_RETURN});
    const auto unrolled = wanted({});
    const bool is_in_a_strip = room_ == Room::strip;
    if (!typed_.empty() || !unrolled.value_or(std::vector<Die>()).empty()) {
        entered = live_text_field("Real dice", typed_, "Type real dice",
                                  is_in_a_strip ? px(116) : share_of_row(2)) ||
                  entered;
        ImGui::SameLine();
    }
    const Reading reading = read_dice(typed_, wanted, unrolled);
    const bool rolls = reading.faces.empty();
    const bool partial = !rolls && reading.faces.size() < reading.dice.size();
    const bool clicked =
        button(partial ? "Roll the rest" : verb, {.width = is_in_a_strip ? px(116) : full_width,
                                                  .lit = !partial,
                                                  .enabled = reading.fault.empty(),
                                                  .tip = partial ? "" : "Key: Enter"});
    if (!is_in_a_strip) {
        draw_dice(reading);
    } else if (!reading.fault.empty()) {
        ImGui::SameLine();
    }
    if (!reading.fault.empty()) {
        problem(reading.fault);
        return std::nullopt;
    }
    if (reading.faces.size() < reading.dice.size() && !is_in_a_strip) {
        const Die& next = reading.dice[reading.faces.size()];
        const auto [first, end] = handful_in(reading);
        const std::string place =
            end - first == 1 ? ""
                             : fmt::format("die {} of {}: ", reading.faces.size() + 1 - first, end - first);
        note(fmt::format("{} {}a d{}, for {}", rolls ? "Press Enter to roll, or type" : "Now type", place,
                         next.sides, next.purpose.label));
    }
    // Enter after one of several dice only moves on to the next.
    if (entered && partial) {
        typed_ += ' ';
    }
    if (!clicked && (!entered || partial)) {
        return std::nullopt;
    }
    typed_.clear();
    return Go{rolls ? std::nullopt : std::optional(reading.faces), partial};
}

std::optional<Value> DicePrompt::show(std::string_view verb, const View& view, Value command) {
    const auto go = show(verb, [&](std::span<const int> faces) { return view.dice_for(command, faces); });
    if (go && go->faces) {
        command.set("dice", encode(*go->faces))
            .set("roll_rest", go->roll_rest)
            .set("dice_as", encode(view.viewer()));
    }
    return go ? std::optional(std::move(command)) : std::nullopt;
}

bool DicePrompt::clear() {
    return !std::exchange(typed_, {}).empty();
}

void DicePrompt::take_keys() {
    for (const char letter : std::exchange(frame().typed, {})) {
        if ((letter >= '0' && letter <= '9') || (!typed_.empty() && (letter == ' ' || letter == ','))) {
            typed_ += letter;
        }
    }
    if (!typed_.empty()) {
        pressed({SDLK_SPACE}); // it parts two dice, and means nothing else
    }
    if (!typed_.empty() && pressed({SDLK_BACKSPACE})) {
        const std::u32string letters = letters_of(typed_);
        typed_ = as_utf8(letters.substr(0, letters.size() - 1));
    }
}

} // namespace sandtable::ui
