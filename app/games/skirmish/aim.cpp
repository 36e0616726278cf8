#include "app/games/skirmish/aim.hpp"

#include "app/scene/piece_art.hpp"
#include "app/scene/table_scene.hpp"
#include "app/ui/panels/order_button.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/odds_bar.hpp"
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
    ui::note(fmt::format("On average he loses {:.1f} CE.",
                         mean_loss(odds.loss, *find_piece(state.men, shot.order.at))));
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

bool last_fired_at(const ScreenSeat& seat, const Man& target) {
    const std::vector<LogEntry>& log = seat.feed().log;
    return !log.empty() && std::ranges::count(log.front().events.front().cues, target.at, &Cue::at) > 0;
}

} // namespace

void Aim::take(const Man& target) {
    forget();
    target_ = target.id;
}

void Aim::forget() {
    dice_.clear();
    target_.reset();
    ruling_.reset();
}

bool Aim::cancel() {
    if (dice_.clear()) {
        return true;
    }
    const bool was_taken = target_.has_value();
    forget();
    return was_taken;
}

const Man* Aim::target(const View& view, const Man& firer, const std::optional<Pointer>& hover) const {
    if (const Man* chosen = man_in(view, target_)) {
        return chosen;
    }
    const Man* pointed = man_at(view, hover);
    return pointed && pointed->side != firer.side ? pointed : nullptr;
}

Fire Aim::order(const Man& firer, const Man& target) const {
    return {firer.id, target.id, rounds_for(firer), ruling_};
}

void Aim::shoot(ScreenSeat& seat, const Man& firer, const Man& target) {
    seat.submit(command_of(order(firer, target)), [this] { forget(); });
}

void Aim::show_rounds(const Man& firer) {
    int rounds = rounds_for(firer);
    const int change = typed_change();
    if (ui::count_row("Rounds", rounds, 1, std::max(firer.rounds_to_fire(), 1)) || change != 0) {
        rounds_[firer.weapon] = rounds + change;
    }
}

void Aim::show(ToolContext& context, const Man& firer, const Man& target) {
    const State& state = state_in(context.seat);
    const auto shot = check(state, order(firer, target));
    if (!shot) {
        ui::problem(shot.error().reason);
        show_ruling();
        return;
    }
    const bool by_eye = context.view().is_by_eye();
    ui::title(by_eye ? "At " + target.label() : fmt::format("{}% to hit", shot->sum.chance),
              colour_of(shot->sighting.sight));
    const char* lead = shot->sighting.sight == Sight::cover ? "Seen, but in " : "Sight is ";
    ui::text(by_eye ? lead + to_text(shot->sighting) : to_text(shot->sum));
    if (!is_taken()) {
        ui::note("Click him to take aim.");
    } else if (auto command = dice_.show("Shoot", context.view(), command_of(shot->order))) {
        context.seat.submit(std::move(*command), [this] { forget(); });
    }
    if (!by_eye) {
        show_odds(state, *shot);
    }
    show_ruling();
}

void Aim::draw(const ToolContext& context, const Staging& stage, const Man& firer, const Man& target) const {
    // A result is floating where the sum would go.
    if (context.seat.fresh_step() && !is_taken() && last_fired_at(context.seat, target)) {
        return;
    }
    Measurement found = *measure(stage.view, Ruler{{firer.id, target.id}});
    const auto shot = check(stage.view.as<State>(), order(firer, target));
    found.sighting = shot ? shot->sighting : found.sighting;
    const Colour colour = colour_of(found.sighting.sight);
    const bool by_eye = stage.view.is_by_eye();
    add_sight_line(stage.scene, firer, target, found);
    add_halo(stage.scene.marks, target, marking(colour));
    stage.scene.labels.push_back(
        {.at = found.legs.front().span.at(0.5),
         .text = (by_eye ? "" : stage.units.text(found.length) + ", ") + to_text(found.sighting),
         .colour = colour});
    if (shot && !by_eye) {
        stage.scene.labels.push_back({Label::Kind::result, target.at, fmt::format("{}%", shot->sum.chance),
                                      colour, reach_of(target) * 1.8});
    }
}

int Aim::rounds_for(const Man& firer) const {
    return std::clamp(rounds_.at(firer.weapon), 1, std::max(firer.rounds_to_fire(), 1));
}

void Aim::show_ruling() {
    ui::row_label("Sight");
    const std::size_t chosen = ruling_ ? static_cast<std::size_t>(*ruling_) + 1 : 0;
    if (const auto clicked = ui::dropdown(
            "Sight ruling", names("as the map says", "overrule: clear", "overrule: cover"), chosen)) {
        ruling_ = *clicked == 0 ? std::nullopt : std::optional(static_cast<Sight>(*clicked - 1));
    }
}

} // namespace sandtable::skirmish
