#include "app/games/skirmish/screen.hpp"

#include "app/render/piece_art.hpp"
#include "app/widgets/odds_bar.hpp"

namespace sandtable::skirmish {
namespace {

void add_man(Scene& scene, const Man& man) {
    const Arm arm = row_for(std::array{Arm::rifle, Arm::smg, Arm::revolver}, man.weapon);
    if (man.is_dead()) {
        add_soldier(scene, man, Stance::dead, arm, 0.35);
        add_status(scene, man, "dead", colours::quiet);
        return;
    }
    constexpr std::array stances{Stance::standing, Stance::kneeling, Stance::prone, Stance::face_up,
                                 Stance::face_down};
    add_soldier(scene, man, row_for(stances, man.pose), arm);
    if (man.ce < full_ce || man.is_down()) {
        const double left = static_cast<double>(man.ce) / full_ce;
        const Colour colour = ui::severity(1 - left);
        scene.bases.emplace_back(
            Stroke{arc(man.at, reach_of(man) * 1.5, Angle(), 360 * left), marking(colour)});
        add_status(scene, man, fmt::format("{}{}", man.ce, man.is_down() ? ", down" : ""), colour);
    }
}

void add_pieces(Scene& scene, const View& view) {
    for (const bool dead : {true, false}) {
        for (const Man& man : view.as<State>().men) {
            if (man.is_dead() == dead) {
                add_man(scene, man);
            }
        }
    }
}

std::vector<Counter> counters(const View& view) {
    std::vector<Counter> found;
    for (const Side side : {Side::red, Side::blue}) {
        const Strength strength = strength_of(view.as<State>(), side);
        found.push_back({side, fmt::format("{} {}, {} CE", strength.men, strength.men == 1 ? "man" : "men",
                                           strength.ce)});
    }
    return found;
}

Preset man_with(std::string label, Weapon weapon, int spare) {
    return {std::move(label),
            Value().set("kind", "man").set("weapon", encode(weapon)).set("spare", spare).set("grenades", 2)};
}

} // namespace

GameScreen screen() {
    return {.game = State::name,
            .add_pieces = add_pieces,
            .counters = counters,
            .presets = {man_with("Rifleman", Weapon::rifle, 20), man_with("Man with smg", Weapon::smg, 50),
                        man_with("Officer", Weapon::revolver, 18)},
            .tools = {make_fire_tool, make_grenade_tool}};
}

const Man* man_in(const View& view, const std::optional<PieceId>& id) {
    return id ? living_man(view.as<State>(), *id).value_or(nullptr) : nullptr;
}

const Man* man_at(const View& view, const std::optional<Pointer>& pointer) {
    const Piece* piece = piece_at(view, pointer, [&](const Piece& each) { return man_in(view, each.id); });
    return piece ? man_in(view, piece->id) : nullptr;
}

std::optional<PieceId> selected_man(const Desk& desk) {
    if (desk.selection.size() == 1 && man_in(desk.view(), desk.selection.front())) {
        return desk.selection.front();
    }
    return std::nullopt;
}

} // namespace sandtable::skirmish
