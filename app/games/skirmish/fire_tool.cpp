#include "app/games/skirmish/screen.hpp"
#include "app/render/piece_art.hpp"
#include "app/render/table_scene.hpp"
#include "app/widgets/dice_prompt.hpp"
#include "app/widgets/form_editor.hpp"
#include "app/widgets/icons.hpp"
#include "app/widgets/odds_bar.hpp"
#include "engine/data/text.hpp"
#include "rules/skirmish/fire.hpp"
#include "rules/table/editing.hpp"
#include "rules/table/measuring.hpp"

namespace sandtable::skirmish {
namespace {

void show_odds(const State& state, const Shot& shot) {
    ShotOdds odds = shot_odds(state, shot);
    ui::heading("Odds");
    std::vector<ui::Share> shares{{"Miss", odds.loss[0], colours::quiet}};
    constexpr std::array tints{colours::wary, colours::grave, colours::grave, colours::bad};
    for (const auto& [reaction, chance] : odds.reaction) {
        const std::string_view words =
            row_for(names("Hit, carries on", "Falls face up", "Falls face down", "Killed"), reaction);
        shares.push_back({std::string(words), chance, row_for(tints, reaction)});
    }
    ui::odds_list(shares);
    ui::note(fmt::format("On average he loses {:.1f} CE.", mean_of(odds.loss)));
}

/// The line of sight, with where it is cut or covered.
void add_sight_line(Scene& scene, const Man& firer, const Man& target, const Measurement& found) {
    const Colour colour = colour_of(found.sighting.sight);
    if (found.sighting.sight == Sight::blocked) {
        scene.zones.emplace_back(Stroke{{firer.at, found.sighting.at}, marking(colour)});
        scene.zones.emplace_back(Stroke{{found.sighting.at, target.at}, dashes(colour.faded(0.7), 1.5)});
    } else {
        scene.marks.emplace_back(
            Stroke{{found.legs.front().span.from, found.legs.front().span.to}, marking(colour), true});
    }
    if (found.sighting.at != target.at) {
        scene.marks.emplace_back(Dot{found.sighting.at, colour});
    }
}

class FireTool final : public Tool {
public:
    Face face() const override { return {"Fire", icons::crosshairs, SDLK_f}; }

    std::string hint(const Desk& desk) const override {
        if (!man_in(desk.view(), firer_)) {
            return "Click the man who fires.";
        }
        if (!man_in(desk.view(), target_)) {
            return "Click his target, or a friend to fire with instead.";
        }
        return "Enter rolls, or type real dice first. + and − change the rounds. Escape picks another firer.";
    }

    void enter(Desk& desk) override {
        firer_ = selected_man(desk);
        forget_target();
    }

    void press(Desk& desk, const Pointer& pointer) override {
        const Man* man = man_at(desk.view(), pointer);
        const Man* firer = man_in(desk.view(), firer_);
        dice_.clear();
        forget_target();
        if (man && firer && (man->side != firer->side || pointer.shift)) {
            target_ = man->id;
        } else if (man) {
            firer_ = man->id;
            desk.selection = {man->id};
        }
    }

    /// Dragging from the firer to the target does for two clicks.
    void release(Desk& desk, const Pointer& /*pointer*/) override {
        if (const Man* target = aimed_at(desk.view())) {
            target_ = target->id;
        }
    }

    bool cancel(Desk& /*desk*/) override {
        if (dice_.clear()) {
            return true;
        }
        forget_target();
        return std::exchange(firer_, std::nullopt).has_value();
    }

    void panel(Desk& desk) override {
        const Man* firer = man_in(desk.view(), firer_);
        if (!firer) {
            ui::title("Fire");
            ui::text("Click the man who fires, then his target.");
            return;
        }
        const Man* target = aimed_at(desk.view());
        ui::text(fmt::format("{} fires{}", firer->label(), target ? " at " + target->label() : ""),
                 colours::text, ui::frame().fonts.strong);
        show_weapon(desk, *firer);
        if (!target) {
            ui::text("Click his target.");
            return;
        }
        show_ruling();
        const auto& state = desk.view().as<State>();
        const auto shot = check(state, order(*firer, *target));
        if (!shot) {
            ui::problem(shot.error().reason);
            return;
        }
        ui::title(fmt::format("{}% to hit", shot->sum.chance), colour_of(shot->sighting.sight));
        ui::text(to_text(shot->sum));
        if (!target_) {
            ui::note("Click him to take aim.");
        } else if (auto command = dice_.show("Shoot", desk.view(), command_of(shot->order))) {
            desk.submit(std::move(*command), [this] { forget_target(); });
        }
        show_odds(state, *shot);
    }

    void draw(const Desk& desk, const Stage& stage) const override {
        const Man* firer = man_in(stage.view, firer_);
        if (const Man* pointed = stage.for_host ? man_at(stage.view, hover) : nullptr) {
            add_halo(stage.scene.marks, *pointed, {colours::white.faded(0.6)});
        }
        if (!firer) {
            return;
        }
        add_halo(stage.scene.marks, *firer, marking(colours::white));
        const Man* target = aimed_at(stage.view);
        // A result is floating where the sum would go.
        if (!target || (desk.fresh_step() && !target_)) {
            return;
        }
        Measurement found = *measure(stage.view, Ruler{{firer->id, target->id}});
        const auto shot = check(stage.view.as<State>(), order(*firer, *target));
        found.sighting = shot ? shot->sighting : found.sighting;
        const Colour colour = colour_of(found.sighting.sight);
        add_sight_line(stage.scene, *firer, *target, found);
        add_halo(stage.scene.marks, *target, marking(colour));
        stage.scene.labels.push_back(
            {.at = found.legs.front().span.at(0.5),
             .text = fmt::format("{}, {}", stage.units.text(found.length), to_text(found.sighting)),
             .colour = colour});
        if (shot) {
            stage.scene.labels.push_back({Label::Kind::result, target->at,
                                          fmt::format("{}%", shot->sum.chance), colour,
                                          reach_of(*target) * 1.8});
        }
    }

private:
    /// The target that was clicked, or else the enemy under the pointer.
    const Man* aimed_at(const View& view) const {
        if (const Man* chosen = man_in(view, target_)) {
            return chosen;
        }
        const Man* firer = man_in(view, firer_);
        const Man* pointed = man_at(view, hover);
        return firer && pointed && pointed->side != firer->side ? pointed : nullptr;
    }

    void forget_target() {
        target_.reset();
        ruling_.reset();
    }

    void show_ruling() {
        ui::row_label("Sight");
        const std::size_t chosen = ruling_ ? static_cast<std::size_t>(*ruling_) + 1 : 0;
        if (const auto clicked = ui::dropdown(
                "Sight ruling", names("as the map says", "overrule: clear", "overrule: cover"), chosen)) {
            ruling_ = *clicked == 0 ? std::nullopt : std::optional(static_cast<Sight>(*clicked - 1));
        }
    }

    int rounds_for(const Man& firer) const {
        return std::clamp(rounds_, 1, std::max(firer.rounds_loaded(), 1));
    }
    Fire order(const Man& firer, const Man& target) const {
        return {firer.id, target.id, rounds_for(firer), ruling_};
    }

    void show_weapon(Desk& desk, const Man& firer) {
        ui::note(fmt::format("{}: {} loaded, {} spare", capitalised(std::string(name_of(firer.weapon))),
                             firer.rounds_loaded(), firer.spare));
        int rounds = rounds_for(firer);
        const auto change = std::ranges::count(ui::frame().typed, '+') +
                            std::ranges::count(ui::frame().typed, '=') -
                            std::ranges::count(ui::frame().typed, '-');
        if (ui::count_row("Rounds", rounds, 1, std::max(firer.rounds_loaded(), 1)) || change != 0) {
            rounds_ = rounds + static_cast<int>(change);
        }
        const Load load{firer.id};
        const auto loading = check(desk.view().as<State>(), load);
        const std::string why_not = loading ? "" : loading.error().reason;
        if (ui::button("Load",
                       {.width = ui::share_of_row(2), .enabled = loading.has_value(), .tip = why_not})) {
            desk.submit(command_of(load));
        }
        ImGui::SameLine();
        if (const auto pose = ui::dropdown("Pose", enum_names<Pose>, static_cast<std::size_t>(firer.pose))) {
            desk.submit(edit_command(firer.id, Value().set("pose", enum_names<Pose>[*pose])));
        }
    }

    std::optional<PieceId> firer_;
    std::optional<PieceId> target_;
    int rounds_ = 1;
    std::optional<Sight> ruling_;
    ui::DicePrompt dice_;
};

} // namespace

std::unique_ptr<Tool> make_fire_tool() {
    return std::make_unique<FireTool>();
}

} // namespace sandtable::skirmish
