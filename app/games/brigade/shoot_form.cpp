#include "app/games/brigade/shoot_form.hpp"

#include "app/games/brigade/rows.hpp"
#include "app/ui/panels/order_button.hpp"
#include "app/ui/panels/piece_row.hpp"
#include "app/ui/widgets/choice_row.hpp"
#include "rules/brigade/fire_plan.hpp"
#include "rules/table/editing.hpp"

namespace sandtable::brigade {
namespace {

/// A bombardment is counted in hours and stays where it is; the others are counted in minutes.
void retime(const State& state, Shoot& draft, Timing timing) {
    if ((draft.timing == Timing::preliminary) != (timing == Timing::preliminary)) {
        const int planned = planned_bombardment(state);
        draft.lasts = timing == Timing::preliminary ? (planned > 0 ? planned : 6) * an_hour : Shoot().lasts;
        draft.lift = {};
    }
    draft.timing = timing;
}

void show_times(ScreenSeat& seat, Shoot& draft) {
    if (draft.timing == Timing::timed) {
        time_row(seat, "From", draft.from);
    }
    if (draft.timing == Timing::preliminary) {
        if (int hours = draft.lasts / an_hour; ui::count_row("Hours", hours, 1, 7 * a_day / an_hour)) {
            draft.lasts = hours * an_hour;
        }
        return;
    }
    minutes_row("Minutes", draft.lasts, 7 * a_day);
    metres_row("Lift by (m)", draft.lift, 50, 2000);
    if (draft.lift > Length()) {
        minutes_row("Every (min)", draft.every, a_day);
    }
}

} // namespace

bool ShootForm::show(ToolContext& context, Shoot& draft, bool is_placed) {
    const auto& state = context.view().as<State>();
    const Unit* firer = find_piece(state.units, draft.by);
    if (!firer || std::exchange(is_done_, false)) {
        return true;
    }
    const Shoot* planned = find_numbered(state.shoots, draft.number);
    if (const std::size_t parts = planned ? barrage_of(state, *planned).size() : 0; parts > 1) {
        const std::string whole = fmt::format("all {} batteries", parts);
        is_whole_barrage_ =
            ui::segments(names(std::string_view(whole), "this one alone"), is_whole_barrage_ ? 0 : 1)
                .value_or(is_whole_barrage_ ? 0 : 1) == 0;
    }
    ui::row_label("Name");
    ui::live_text_field("Name", draft.title, "If you like");
    constexpr std::array timings{Timing::timed, Timing::contingency, Timing::preliminary};
    if (const auto clicked = state.begun
                                 ? std::nullopt
                                 : ui::segments(names("timed", "contingency", "preliminary"),
                                                std::ranges::find(timings, draft.timing) - timings.begin())) {
        retime(state, draft, timings[*clicked]);
    }
    if (firer->kind == Unit::Kind::mg) {
        const std::vector<const Piece*> partners = pieces_where(state.units, [&](const Unit& unit) {
            return unit.kind == Unit::Kind::mg && unit.side == firer->side && &unit != firer;
        });
        keep_among(partners, draft.with);
        piece_row("With", partners, draft.with);
    } else if (firer->kind == Unit::Kind::battery && firer->gun <= Gun::howitzer) {
        ui::choice_row("Fire", draft.role);
    }
    show_times(context.seat, draft);
    channel_.show(context.view(), firer->side);
    if (is_placed) {
        show_buttons(context.seat, draft, *firer);
    } else {
        ui::note("Click the map to put its zone down.");
    }
    return false;
}

void ShootForm::show_buttons(ScreenSeat& seat, const Shoot& draft, const Unit& firer) {
    const View& view = seat.view();
    const auto& state = view.as<State>();
    const Shoot* planned = find_numbered(state.shoots, draft.number);
    if (!planned || *planned != draft) {
        const Result<Value> sound =
            for_each_draft(state, draft, [&](const Shoot& part) { return change(view, part); });
        const std::string_view verb = planned ? "Change the plan" : "Add to the plan";
        if (!sound) {
            ui::problem(sound.error().reason);
        } else if (next_button(seat, channel_.is_direct(view) ? verb : "Send it to the guns")) {
            submit(seat, sound);
        }
    } else if (state.begun && draft.timing == Timing::contingency &&
               ui::button("Call for it", {.width = ui::full_width,
                                          .lit = true,
                                          .tip = "It falls 10 to 20 minutes after the guns are told"})) {
        submit(seat, channel_.command(view, firer, {.kind = Order::Kind::call, .number = draft.number}));
    }
    if (planned &&
        ui::button(state.begun ? "Cancel all of it" : "Take it out of the plan", {.width = ui::full_width})) {
        submit(seat, for_each_draft(state, draft, [&](const Shoot& part) {
                   return channel_.command(view, *view.find(part.by),
                                           {.kind = Order::Kind::cancel, .number = part.number});
               }));
    }
}

std::vector<Shoot> ShootForm::drafts(const State& state, const Shoot& draft) const {
    return is_whole_barrage_ ? barrage_changed_like(state, draft) : std::vector{draft};
}

Result<Value> ShootForm::for_each_draft(const State& state, const Shoot& draft,
                                        const std::function<Result<Value>(const Shoot&)>& command_for) const {
    std::vector<Value> commands;
    for (const Shoot& part : drafts(state, draft)) {
        Result<Value> command = command_for(part);
        if (!command) {
            return commands.empty() ? command
                                    : refuse("{}: {}", title_of(state, part), command.error().reason);
        }
        commands.push_back(std::move(*command));
    }
    return as_one_step(std::move(commands));
}

Result<Value> ShootForm::change(const View& view, const Shoot& draft) const {
    const auto& state = view.as<State>();
    const bool is_direct = channel_.is_direct(view);
    const PlanShoot plan{draft, is_direct && state.begun};
    return check(state, plan).and_then([&](const PlanShoot& sound) {
        return is_direct ? command_of(sound)
                         : channel_.command(view, *view.find(draft.by),
                                            {.kind = Order::Kind::shoot, .shoot = draft});
    });
}

void ShootForm::submit(ScreenSeat& seat, const Result<Value>& command) {
    seat.report(command.map([&](const Value& sound) { seat.submit(sound, [this] { is_done_ = true; }); }));
}

Shoot next_shoot(const State& state, const Unit& firer, Time earliest) {
    Shoot shoot{.by = firer.id,
                .facing = bearing({}, forward_for(firer.side)),
                .from = std::max(earliest, earliest_shoot(state))};
    std::vector<Shoot> plan = state.shoots;
    std::ranges::sort(plan, {}, &Shoot::from);
    for (const Shoot& other : plan) {
        if (other.by == firer.id && other.has_times() && other.from < shoot.until() &&
            shoot.from < other.until()) {
            shoot.from = other.until();
        }
    }
    return shoot;
}

} // namespace sandtable::brigade
