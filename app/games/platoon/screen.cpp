#include "app/games/platoon/screen.hpp"

#include "app/render/piece_art.hpp"
#include "engine/data/text.hpp"

namespace sandtable::platoon {
namespace {

void add_figure(Scene& scene, const Figure& figure) {
    const Stance shaken = figure.broken ? Stance::face_down : Stance::prone;
    const Stance stance = figure.pinned || figure.broken ? shaken : Stance::standing;
    add_soldier(scene, figure, stance, Arm::rifle, figure.fate || figure.reserve ? 0.4 : 1);
    if (figure.fate && figure.fate != Fate::safe) {
        add_status(scene, figure, std::string(name_of(*figure.fate)), colour_of(*figure.fate));
    } else if (!figure.fate && stance != Stance::standing) {
        add_status(scene, figure, figure.broken ? "broken" : "pinned", colours::grave);
    }
}

void add_pieces(Scene& scene, const View& view) {
    for (const JumpOffPoint& point : view.as<State>().jump_off_points) {
        add_flag(scene, point);
    }
    for (const Figure& figure : view.as<State>().figures) {
        add_figure(scene, figure);
    }
}

std::vector<Counter> counters(const View& view) {
    std::vector<Counter> found;
    for (const Side side : {Side::red, Side::blue}) {
        const auto count = [&](std::optional<Fate> fate) {
            return static_cast<int>(
                std::ranges::count_if(view.as<State>().figures, [&](const Figure& figure) {
                    return figure.side == side && figure.fate == fate;
                }));
        };
        const int on_table = count(std::nullopt);
        const bool has_left =
            on_table == 0 && count(Fate::safe) + count(Fate::dispersed) + count(Fate::captured) > 0;
        found.push_back({side, has_left ? fmt::format("{} safe, {} dispersed, {} captured", count(Fate::safe),
                                                      count(Fate::dispersed), count(Fate::captured))
                                        : counted(on_table, "figure")});
    }
    return found;
}

} // namespace

Preset jump_off_preset() {
    return {"Jump-off point", Value()
                                  .set("kind", "jump-off")
                                  .set("name", "Jump-off")
                                  .set("base", encode(Shape::round(inches(1.6))))};
}

Colour colour_of(Fate fate) {
    return row_for(std::array{colours::good, colours::wary, colours::bad}, fate);
}

GameScreen screen() {
    return {.game = State::name,
            .add_pieces = add_pieces,
            .counters = counters,
            .presets = {{"Figure", Value().set("kind", "figure")},
                        {"Pinned figure", Value().set("kind", "figure").set("pinned", true)},
                        jump_off_preset()},
            .tools = {make_withdrawal_tool}};
}

} // namespace sandtable::platoon
