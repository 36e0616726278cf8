#include "app/games/skirmish/lobbing.hpp"

#include "app/scene/piece_art.hpp"
#include "app/ui/widgets/odds_bar.hpp"
#include "engine/data/text.hpp"
#include "rules/table/typed_length.hpp"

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

void add_blast(const Staging& stage, const Blast& blast) {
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

std::string_view nobody_there(const View& view) {
    return view.fog().rings.empty() ? "Nobody is in the blast."
                                    : "You know of nobody in the blast, but cannot see everywhere.";
}

void show_victims(const ScreenSeat& seat, const Blast& blast, const Man* thrower) {
    if (blast.victims.empty()) {
        ui::note(nobody_there(seat.view()));
    }
    for (const Blast::Victim& victim : blast.victims) {
        const Piece& man = *seat.view().find(victim.id);
        ui::text(fmt::format("{}{} at {}: {}", man.label(),
                             thrower && thrower->side == man.side ? " (friend)" : "",
                             seat.units().text(victim.distance), loss_text(victim)),
                 loss_colour(victim));
    }
}

bool goes_astray(const Lob& lob) {
    return lob.spread.percent > 0 || lob.spread.degrees > 0;
}

void show_averages(const View& view, const Lob& lob, const Man& thrower) {
    const auto& state = view.as<State>();
    std::vector<ui::Share> shares;
    BySide<double> mean;
    for (const auto& [id, losses] : lob_odds(state, lob)) {
        const Man& man = *find_piece(state.men, id);
        const bool is_enemy = are_enemies(man.side, thrower.side);
        mean[is_enemy ? enemy_of(thrower.side) : thrower.side] += mean_loss(losses, man);
        shares.push_back({man.label() + (is_enemy ? "" : " (friend)"), chance_between(losses, 1, full_ce),
                          is_enemy ? ui::severity(mean_of(losses) / full_ce) : colours::bad});
    }
    if (shares.empty()) {
        ui::note(nobody_there(view));
    } else {
        ui::title(fmt::format("{:.0f} CE on average", mean[enemy_of(thrower.side)]), colours::wary);
    }
    if (mean[thrower.side] >= 0.5) {
        ui::text(fmt::format("It costs his own side {:.0f} CE on average.", mean[thrower.side]),
                 colours::bad);
    }
    if (lob.is_blind && state.options.blind_scatter > 1) {
        ui::note("He cannot see the place, so it scatters more.");
    }
    if (!shares.empty()) {
        ui::heading("Chance of a wound");
        ui::odds_list(shares);
    }
}

/// Where it lands if neither pair of dice differs by more than that.
Region landing_ground(const Lob& lob, int pips) {
    Polygon outline;
    for (const int scatter : {pips, -pips}) {
        for (int drift = -pips; drift <= pips; ++drift) {
            outline.push_back(landing_of(lob.flight.span, lob.spread, scatter, scatter > 0 ? drift : -drift));
        }
    }
    return {{std::move(outline)}};
}

void add_scatter(const Staging& stage, const Lob& lob) {
    const auto& state = stage.view.as<State>();
    stage.scene.zones.emplace_back(
        Wash{landing_ground(lob, 9), colours::grave.faded(0.1), dashes(colours::grave, 1)});
    stage.scene.zones.emplace_back(
        Wash{landing_ground(lob, 4), colours::grave.faded(0.25), marking(colours::grave, 1.5)});
    stage.scene.marks.emplace_back(Dot{lob.flight.span.to, colours::grave, 5});
    for (const auto& [id, losses] : lob_odds(state, lob)) {
        const Man& man = *find_piece(state.men, id);
        if (const double mean = mean_loss(losses, man); mean >= 0.5) {
            add_halo(stage.scene.marks, man, marking(ui::severity(mean / full_ce)));
            stage.scene.labels.push_back({Label::Kind::tag, man.at, fmt::format("−{:.0f} on average", mean),
                                          ui::severity(mean / full_ce), reach_of(man) * 1.7});
        }
    }
}

/// Whoever throws then guesses, even in the umpire's view.
bool is_guessed(const View& view) {
    return view.as<State>().options.by_eye;
}

} // namespace

void Lobbing::press(const Pointer& pointer) {
    dice_.clear();
    const std::optional<Point> aimed = is_aimed() ? aim_.position(std::nullopt) : std::nullopt;
    pressed_on_aim_ =
        aimed && distance(*aimed, pointer.at) <= pointer.reach ? std::optional(pointer.at) : std::nullopt;
    if (!pressed_on_aim_) {
        aim_.press(pointer, {}, false);
    }
}

void Lobbing::drag(const Pointer& pointer) {
    if (pressed_on_aim_ && distance(*pressed_on_aim_, pointer.at) > pointer.reach / 2) {
        pressed_on_aim_.reset();
        aim_.press(pointer, {}, false);
    }
    aim_.drag(pointer);
}

void Lobbing::release() {
    is_confirmed_ = std::exchange(pressed_on_aim_, std::nullopt).has_value();
    aim_.release();
}

void Lobbing::forget() {
    dice_.clear();
    guess_.clear();
    aim_.pick_up();
}

bool Lobbing::cancel() {
    return dice_.clear() || !std::exchange(guess_, {}).empty() || aim_.pick_up();
}

std::string Lobbing::hint(const View& view) const {
    if (is_guessed(view)) {
        return is_aimed() ? "Type how far he throws it, and press Enter." : "Click the way that he throws.";
    }
    return is_aimed()
               ? "Click there again or press Enter to throw, or type real dice first. Drag to aim elsewhere."
               : "Click where it lands.";
}

void Lobbing::show(ToolContext& context, const Man* thrower, const std::optional<Pointer>& hover,
                   const std::function<void()>& done) {
    context.requests.is_waiting = context.requests.is_waiting || pressed_on_aim_;
    const auto at = aim_.position(hover);
    if (!at || (thrower && is_guessed(context.view()) && !is_aimed())) {
        ui::text(hint(context.view()));
    } else if (!thrower) {
        check(state_in(context.seat), Burst{*at}).map([&](const Blast& blast) {
            prompt(context.seat, "Burst", command_of(Burst{*at}), done);
            if (!context.view().is_by_eye()) {
                show_victims(context.seat, blast, nullptr);
            }
        });
    } else if (is_guessed(context.view())) {
        show_guess(context.seat, {thrower->id, *at}, done);
    } else if (const auto lob = check(state_in(context.seat), Throw{thrower->id, *at})) {
        prompt(context.seat, "Throw", command_of(lob->order), done);
        goes_astray(*lob) ? show_averages(context.view(), *lob, *thrower)
                          : show_victims(context.seat, lob->intended, thrower);
    } else {
        ui::problem(lob.error().reason);
    }
    is_confirmed_ = false;
}

void Lobbing::draw(const ToolContext& context, const Staging& stage, const Man* thrower,
                   const std::optional<Pointer>& hover) const {
    const auto& state = stage.view.as<State>();
    const bool shows_result = context.seat.fresh_step() && !is_aimed() && !state.battle.is_on();
    const auto at = shows_result ? std::nullopt : aim_.position(hover);
    if (thrower && !is_guessed(stage.view)) {
        stage.scene.zones.emplace_back(Plate{thrower->footprint().grown(longest_throw), colours::none,
                                             dashes(colours::white.faded(0.7), 1)});
    }
    if (!at || (!thrower && stage.view.is_by_eye())) {
        return;
    }
    if (!thrower) {
        check(state, Burst{*at}).map([&](const Blast& blast) { add_blast(stage, blast); });
    } else if (is_guessed(stage.view)) {
        stage.scene.marks.emplace_back(Stroke{{thrower->at, *at}, dashes(colours::white, 2), true});
    } else if (const auto lob = check(state, Throw{thrower->id, *at})) {
        stage.scene.marks.emplace_back(Stroke{{lob->flight.span.from, *at}, dashes(colours::white, 1.5)});
        stage.scene.labels.push_back(
            {.at = lob->flight.span.at(0.3), .text = stage.units.text(lob->flight.length)});
        goes_astray(*lob) ? add_scatter(stage, *lob) : add_blast(stage, lob->intended);
    }
}

void Lobbing::show_guess(ScreenSeat& seat, Throw order, const std::function<void()>& done) {
    // Digits are the guess from the start. Once it is made, the dice for drift and reactions are the
    // program's.
    std::ranges::copy_if(std::exchange(ui::frame().typed, {}), std::back_inserter(guess_), [](char letter) {
        return (letter >= '0' && letter <= '9') || letter == '.' || letter == ',';
    });
    if (!guess_.empty() && ui::pressed({SDLK_BACKSPACE})) {
        guess_.clear();
    }
    const Units units = seat.units();
    ui::text(fmt::format("How far is it? Up to {}.", units.text(longest_throw)));
    const bool entered = ui::live_text_field("Guess", guess_, "Type your guess", ui::share_of_row(2)) ||
                         ui::pressed({SDLK_RETURN});
    ImGui::SameLine();
    const Result<> allowed =
        guess_.empty()
            ? refuse("type a distance first")
            : parse_length(guess_, units.unit, LengthOf::position).and_then([&](const TypedLength& guess) {
                  order.guess = guess.in(units);
                  return guess.amount < 0 ? refuse("a distance cannot be less than nothing")
                                          : check(state_in(seat), order).map([](const Lob&) {});
              });
    if (order_button(seat, {.label = "Throw", .allowed = allowed, .lit = true}, ui::full_width) ||
        (entered && allowed)) {
        seat.submit(command_of(order), done);
    } else if (!allowed && !guess_.empty()) {
        ui::problem(allowed.error().reason);
    }
}

void Lobbing::prompt(ScreenSeat& seat, std::string_view verb, const Value& order,
                     const std::function<void()>& done) {
    if (!is_aimed()) {
        ui::note("Click to take aim.");
    } else if (is_confirmed_) {
        seat.submit(order, done);
    } else if (auto command = dice_.show(verb, seat.view(), order)) {
        seat.submit(std::move(*command), done);
    }
}

} // namespace sandtable::skirmish
