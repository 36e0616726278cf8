#include "app/games/battalion/screen.hpp"
#include "app/panels/mark_list.hpp"
#include "app/render/piece_art.hpp"
#include "app/render/table_scene.hpp"
#include "app/tools/template_handle.hpp"
#include "app/widgets/dice_prompt.hpp"
#include "app/widgets/form_editor.hpp"
#include "app/widgets/icons.hpp"
#include "app/widgets/odds_bar.hpp"
#include "engine/data/text.hpp"
#include "rules/battalion/artillery.hpp"

namespace sandtable::battalion {
namespace {
struct NumberedTarget {
    const Shoot::Target& target;
    /// Its place among the dice; "–" if it takes none.
    std::string number;
};

std::vector<NumberedTarget> numbered(const Shoot& shoot) {
    std::vector<NumberedTarget> targets;
    targets.reserve(shoot.targets.size());
    int dice = 0;
    for (const Shoot::Target& target : shoot.targets) {
        targets.push_back({target, target.immune ? "–" : std::to_string(++dice)});
    }
    return targets;
}

std::string_view protection_text(const Shoot::Target& target) {
    return target.immune ? "immune" : name_of(target.protection);
}

Colour colour_of(const Shoot::Target& target) {
    return target.immune ? colours::quiet
                         : row_for(std::array{colours::bad, colours::wary, colours::good}, target.protection);
}

void show_hit_odds(const Odds<int>& odds) {
    std::vector<ui::Share> shares;
    for (const auto& [hits, chance] : odds) {
        shares.push_back({counted(hits, "hit"), chance, ui::severity(hits / 3.0)});
    }
    ui::odds_bar(shares);
}

class ArtilleryTool final : public Tool {
public:
    Face face() const override { return {"Artillery", icons::bullseye, SDLK_a}; }

    std::string hint(const Desk& /*desk*/) const override {
        if (!handle_.is_down()) {
            return "Click or drag to lay the template. Q and E turn it.";
        }
        return "Enter rolls, or type a die for each number. The handle turns it. Shift-click adds or drops "
               "an element.";
    }

    void press(Desk& desk, const Pointer& pointer) override {
        const auto shoot = plan(desk.view());
        if (pointer.shift && handle_.is_down() && shoot) {
            if (const Piece* piece = piece_at(desk.view(), pointer)) {
                flip(desk.view(), *shoot, piece->id);
            }
            return;
        }
        handle_.press(pointer, shape(desk.view()).depth / 2,
                      shoot && touches(shoot->area.footprint(), footprint_of(pointer.at)));
    }

    void drag(Desk& /*desk*/, const Pointer& pointer) override { handle_.drag(pointer); }

    void release(Desk& /*desk*/, const Pointer& /*pointer*/) override { handle_.release(); }
    void turn(Desk& /*desk*/, Angle by) override { handle_.turn(by); }

    bool cancel(Desk& /*desk*/) override { return dice_.clear() || handle_.pick_up(); }

    void panel(Desk& desk) override {
        show_weapon(desk.view());
        if (!handle_.is_down()) {
            show_smoke(desk);
        }
        const auto shoot = plan(desk.view());
        if (!shoot) {
            (handle_.is_down() ? ui::problem : ui::note)(shoot.error().reason);
            return;
        }
        if (!handle_.is_down()) {
            ui::note("Click to lay the template.");
        } else if (auto command = dice_.show("Resolve", desk.view(), command_of(order(desk.view())))) {
            desk.submit(std::move(*command), [this] { handle_.pick_up(); });
        }
        show_targets(desk.view(), *shoot);
    }

    void draw(const Desk& desk, const Staging& stage) const override {
        const auto shoot = plan(stage.view);
        if (!shoot || (desk.fresh_step() && !handle_.is_down())) {
            return;
        }
        add_acetate(stage.scene.zones, shoot->area.footprint(), colours::acetate);
        stage.scene.marks.emplace_back(
            Plate{shoot->area.footprint(), colours::none, {colours::acetate, 1.5}});
        stage.scene.occupied.push_back(shoot->area.footprint().bounds());
        if (stage.for_host) {
            handle_.draw(stage.scene, shoot->area.shape.depth / 2);
        }
        for (const auto& [target, number] : numbered(*shoot)) {
            const Piece& element = *stage.view.find(target.id);
            const Odds<int> odds = hit_odds(stage.view.as<State>(), *shoot, target);
            const std::string chance = target.immune ? "" : fmt::format(", {:.1f} hits", mean_of(odds));
            stage.scene.marks.emplace_back(
                Plate{element.footprint(), colours::none, marking(colours::white)});
            stage.scene.labels.push_back({Label::Kind::badge, element.at, number, colours::white});
            stage.scene.labels.push_back({Label::Kind::measure, element.at,
                                          fmt::format("{}  {}{}", number, protection_text(target), chance),
                                          colour_of(target), reach_of(element)});
        }
    }

private:
    Shape shape(const View& view) const { return shape_.value_or(view.as<State>().options.usual_template); }

    Artillery order(const View& view) const {
        const Rulings known = handle_.rulings.known_in(view);
        return {weapon_,     handle_.position(hover).value_or(Point()),
                shape(view), handle_.facing(),
                known.add,   known.drop};
    }

    Result<Shoot> plan(const View& view) const {
        if (!handle_.position(hover)) {
            return refuse("Click the map to lay the template.");
        }
        return check(view.as<State>(), order(view));
    }

    void flip(const View& view, const Shoot& shoot, const PieceId& id) {
        if (find_piece(view.as<State>().elements, id)) {
            handle_.rulings.flip(id, std::ranges::count(shoot.targets, id, &Shoot::Target::id) > 0);
        }
    }

    void show_weapon(const View& view) {
        std::vector<std::string> weapons;
        weapons.reserve(enum_names<Weapon>.size());
        for (const std::string_view name : enum_names<Weapon>) {
            weapons.push_back(fmt::format("{} (d{})", name, die_of(static_cast<Weapon>(weapons.size()))));
        }
        const std::vector<std::string_view> choices(weapons.begin(), weapons.end());
        ui::row_label("Weapon");
        if (const auto clicked = ui::dropdown("Weapon", choices, static_cast<std::size_t>(weapon_))) {
            weapon_ = static_cast<Weapon>(*clicked);
        }
        if (Shape edited = shape(view); ui::shape_rows("Template", edited)) {
            shape_ = decode<Shape>(encode(edited)).value_or(shape(view));
        }
    }

    void show_targets(const View& view, const Shoot& shoot) {
        if (shoot.targets.empty()) {
            ui::note("Nothing is under it: it will leave only smoke.");
        }
        for (const auto& [target, number] : numbered(shoot)) {
            const ui::Scope scope(target.id.text);
            if (ui::checkbox(
                    fmt::format("{}  {}, {}", number, view.find(target.id)->label(), protection_text(target)),
                    true)) {
                flip(view, shoot, target.id);
            }
            if (!target.immune) {
                show_hit_odds(hit_odds(view.as<State>(), shoot, target));
            }
        }
        for (const PieceId& id : shoot.borderline) {
            const ui::Scope scope(id.text);
            const bool dropped = std::ranges::count(shoot.dropped, id) > 0;
            if (ui::checkbox(view.find(id)->label() + (dropped ? ", dropped" : ", just outside"), false)) {
                flip(view, shoot, id);
            }
        }
    }

    Weapon weapon_ = Weapon::field;
    std::optional<Shape> shape_;
    TemplateHandle handle_;
    ui::DicePrompt dice_;
};

} // namespace

std::unique_ptr<Tool> make_artillery_tool() {
    return std::make_unique<ArtilleryTool>();
}

} // namespace sandtable::battalion
