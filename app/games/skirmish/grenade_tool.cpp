#include "app/games/skirmish/screen.hpp"
#include "app/render/piece_art.hpp"
#include "app/tools/template_handle.hpp"
#include "app/widgets/dice_prompt.hpp"
#include "app/widgets/icons.hpp"
#include "app/widgets/odds_bar.hpp"
#include "engine/data/text.hpp"
#include "rules/skirmish/grenade.hpp"

namespace sandtable::skirmish {
namespace {

std::string loss_text(const Blast::Victim& victim) {
    if (victim.loss == 0) {
        return "shielded";
    }
    return fmt::format("−{} CE{}", victim.loss, victim.fatal ? ", killed" : "");
}

Colour loss_colour(const Blast::Victim& victim) {
    return victim.fatal ? colours::bad : ui::severity(victim.loss / 100.0);
}

void add_blast(const Stage& stage, const Blast& blast) {
    for (int ring = rounded_up(blast_radius); ring > 0; --ring) {
        const bool outermost = ring == rounded_up(blast_radius);
        stage.scene.zones.emplace_back(
            Plate{disc(blast.at, inches(ring)), colours::grave.faded(0.11),
                  outermost ? marking(colours::grave) : Pen{colours::white.faded(0.6), 1}});
        if (outermost) {
            continue;
        }
        stage.scene.labels.push_back({Label::Kind::status,
                                      blast.at + heading(Angle(135)) * static_cast<double>(ring),
                                      fmt::format("−{}", blast_loss(inches(ring))),
                                      colours::white,
                                      {},
                                      0.75});
    }
    stage.scene.marks.emplace_back(Dot{blast.at, colours::grave, 5});
    for (const Blast::Victim& victim : blast.victims) {
        const Piece& man = *stage.view.find(victim.id);
        add_halo(stage.scene.marks, man, marking(loss_colour(victim)));
        stage.scene.labels.push_back(
            {Label::Kind::measure, man.at, loss_text(victim), loss_colour(victim), reach_of(man) * 1.7});
    }
}

void show_victims(const Desk& desk, const Blast& blast, const Man* thrower) {
    if (blast.victims.empty()) {
        ui::note("Nobody is in the blast.");
    }
    for (const Blast::Victim& victim : blast.victims) {
        const Piece& man = *desk.view().find(victim.id);
        ui::text(fmt::format("{}{} at {}: {}", man.label(),
                             thrower && thrower->side == man.side ? " (friend)" : "",
                             desk.units().text(victim.distance), loss_text(victim)),
                 loss_colour(victim));
    }
}

void show_scatter(const View& view, const Lob& lob) {
    const auto& state = view.as<State>();
    if (state.options.scatter_percent == 0) {
        return;
    }
    const auto odds = lob_odds(state, lob);
    if (odds.empty()) {
        return;
    }
    ui::heading("Chance of a wound, with scatter");
    std::vector<ui::Share> shares;
    shares.reserve(odds.size());
    for (const auto& [id, losses] : odds) {
        shares.push_back({view.find(id)->label(), chance_between(losses, 1, full_ce),
                          ui::severity(mean_of(losses) / full_ce)});
    }
    ui::odds_list(shares);
}

class GrenadeTool final : public Tool {
public:
    Face face() const override { return {"Grenade", icons::bomb, SDLK_g}; }

    std::string hint(const Desk& desk) const override {
        if (needs_thrower(desk.view())) {
            return "Click the man who throws.";
        }
        return aim_.is_down() ? "Enter rolls, or type real dice first. Drag to aim elsewhere."
                              : "Click where it lands.";
    }

    void enter(Desk& desk) override {
        thrower_ = selected_man(desk);
        aim_.pick_up();
    }

    void press(Desk& desk, const Pointer& pointer) override {
        dice_.clear();
        const Man* man = thrown_ ? man_at(desk.view(), Pointer{pointer.at}) : nullptr;
        const Man* thrower = man_in(desk.view(), thrower_);
        // Nobody aims at a friend's base, so a click there changes the thrower.
        if (man && (!thrower || thrower->side == man->side)) {
            choose_thrower(desk, *man);
        } else if (!needs_thrower(desk.view())) {
            aim_.press(pointer, {}, false);
        } else if (const Man* nearest = man_at(desk.view(), pointer)) {
            choose_thrower(desk, *nearest);
        }
    }

    void drag(Desk& /*desk*/, const Pointer& pointer) override { aim_.drag(pointer); }
    void release(Desk& /*desk*/, const Pointer& /*pointer*/) override { aim_.release(); }

    bool cancel(Desk& desk) override { return dice_.clear() || aim_.pick_up() || forget_thrower(desk); }

    void panel(Desk& desk) override {
        if (const auto clicked = ui::segments(names("a man throws", "it bursts here"), thrown_ ? 0 : 1)) {
            thrown_ = *clicked == 0;
        }
        const Man* thrower = thrown_ ? man_in(desk.view(), thrower_) : nullptr;
        ui::title(thrower ? thrower->label() + " throws" : "Grenade",
                  thrower ? colours::pale(thrower->side) : colours::text);
        if (thrower) {
            if (ui::button("Another man")) {
                forget_thrower(desk);
            }
            ImGui::SameLine();
            ImGui::AlignTextToFramePadding();
            ui::text(counted(thrower->grenades, "grenade") + " left");
        }
        const auto at = aim_.position(hover);
        if (needs_thrower(desk.view()) || !at) {
            ui::text(hint(desk));
        } else if (thrower) {
            show_throw(desk, *thrower, {thrower->id, *at});
        } else if (const auto blast = check(desk.view().as<State>(), Burst{*at})) {
            prompt(desk, "Burst", command_of(Burst{*at}));
            show_victims(desk, *blast, nullptr);
        }
    }

    void draw(const Desk& desk, const Stage& stage) const override {
        const auto& state = stage.view.as<State>();
        const Man* thrower = thrown_ ? man_in(stage.view, thrower_) : nullptr;
        const auto at = desk.fresh_step() && !aim_.is_down() ? std::nullopt : aim_.position(hover);
        if (thrower) {
            add_halo(stage.scene.marks, *thrower, marking(colours::white));
            stage.scene.zones.emplace_back(Plate{thrower->footprint().grown(longest_throw), colours::none,
                                                 dashes(colours::white.faded(0.7), 1)});
        }
        if (!at || needs_thrower(stage.view)) {
            return;
        }
        if (!thrower) {
            check(state, Burst{*at}).map([&](const Blast& blast) { add_blast(stage, blast); });
        } else if (const auto lob = check(state, Throw{thrower->id, *at})) {
            const Segment falls = landing_range(state, *lob);
            stage.scene.marks.emplace_back(Stroke{{lob->flight.span.from, *at}, dashes(colours::white, 1.5)});
            stage.scene.marks.emplace_back(Stroke{{falls.from, falls.to}, {colours::grave.faded(0.8), 4}});
            stage.scene.labels.push_back(
                {.at = lob->flight.span.at(0.3), .text = stage.units.text(lob->flight.length)});
            add_blast(stage, lob->intended);
        }
    }

private:
    bool needs_thrower(const View& view) const { return thrown_ && !man_in(view, thrower_); }

    void choose_thrower(Desk& desk, const Man& man) {
        thrower_ = man.id;
        desk.selection = {man.id};
        aim_.pick_up();
    }

    void show_throw(Desk& desk, const Man& thrower, const Throw& order) {
        const auto lob = check(desk.view().as<State>(), order);
        if (!lob) {
            ui::problem(lob.error().reason);
            return;
        }
        prompt(desk, "Throw", command_of(order));
        ui::heading("If it lands where he aims");
        show_victims(desk, lob->intended, &thrower);
        show_scatter(desk.view(), *lob);
    }

    void prompt(Desk& desk, std::string_view verb, const Value& order) {
        if (!aim_.is_down()) {
            ui::note("Click to take aim.");
        } else if (auto command = dice_.show(verb, desk.view(), order)) {
            desk.submit(std::move(*command), [this, &desk] { forget_thrower(desk); });
        }
    }

    /// False if there was none.
    bool forget_thrower(Desk& desk) {
        aim_.pick_up();
        desk.selection.clear();
        return std::exchange(thrower_, std::nullopt).has_value();
    }

    bool thrown_ = true;
    std::optional<PieceId> thrower_;
    TemplateHandle aim_;
    ui::DicePrompt dice_;
};

} // namespace

std::unique_ptr<Tool> make_grenade_tool() {
    return std::make_unique<GrenadeTool>();
}

} // namespace sandtable::skirmish
