#include "app/games/brigade/rehearsal.hpp"

#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "engine/data/text.hpp"

namespace sandtable::brigade {
namespace {

constexpr int most_runs = 10'000;

void show_chance(const Tally& tally, const Tally::Prize& prize) {
    const Box line = ui::row(15);
    const std::string taken = fmt::format("{:.0f}%", 100 * tally.per_run(prize.taken));
    ui::mark(fmt::format("{}: taken in {}", prize.label, taken));
    const auto [low, high] = tally.interval(prize.taken);
    ui::tooltip(
        fmt::format("Taken in {} (the true chance is likely {:.0f}–{:.0f}%), and held at the end in {:.0f}%",
                    taken, 100 * low, 100 * high, 100 * tally.per_run(prize.held)));
    ui::draw_text(ui::slice(line, 0, -126), prize.label, colours::text, ui::frame().fonts.body);
    ui::draw_text(ui::slice(line, -126, -82), taken, colours::text, ui::frame().fonts.strong, 1);
    ui::draw_meter(ui::slice(line, -78, 0).grown(-ui::px(3)), tally.per_run(prize.taken), colours::brass);
}

void show_tally(const Tally& tally) {
    for (const Tally::Prize& prize : tally.objectives) {
        show_chance(tally, prize);
    }
    for (const Side side : both_sides) {
        ui::note(to_text(tally, side));
    }
}

} // namespace

void Rehearsal::show(ToolContext& context) {
    if (playing_.valid() && playing_.wait_for(Seconds(0)) == std::future_status::ready) {
        playing_.get();
    }
    const std::optional<Tally> tally = tally_so_far();
    show_controls(context, tally ? tally->runs : 0);
    if (tally && tally->runs > 0) {
        const bool is_stale = revision_ != context.seat.revision();
        ui::text(fmt::format("How often taken, in {}{}:", counted(tally->runs, "run"),
                             is_stale ? " before the last change" : ""),
                 is_stale ? colours::wary : colours::quiet, ui::frame().fonts.small);
        show_tally(*tally);
    }
    context.requests.is_ticking = context.requests.is_ticking || playing_.valid();
}

void Rehearsal::show_controls(ToolContext& context, int done) {
    const float count_width = ui::px(124);
    const float width = ui::share_of_row(1) - count_width - ImGui::GetStyle().ItemSpacing.x;
    if (playing_.valid()) {
        ImGui::Dummy({width, ImGui::GetFrameHeight()});
        ui::draw_meter(ui::last_box().grown(-ui::px(8)), static_cast<double>(done) / runs_, colours::brass);
        ImGui::SameLine();
        if (ui::button("Stop", {.width = count_width})) {
            stop();
            context.requests.is_waiting = true;
        }
        return;
    }
    if (ui::button(fmt::format("Try the plan {}", counted(runs_, "time")),
                   {.width = width,
                    .tip = "From here, with other dice and both sides on standing orders. The game itself is "
                           "not changed."})) {
        start(context);
        context.requests.is_waiting = true;
    }
    ImGui::SameLine();
    if (int runs = runs_; ui::count_field("Runs", runs, most_runs, 50, count_width) && !playing_.valid()) {
        runs_ = std::max(1, runs);
    }
}

void Rehearsal::start(const ToolContext& context) {
    revision_ = context.seat.revision();
    tally_.emplace(context.view().as<State>());
    // Not the game's own seed, which would foretell the battle.
    playing_ =
        std::async(std::launch::async, [this, view = context.view(), runs = runs_, seed = Seed::fresh()] {
            for (int run = 0; run < runs && !is_stopped_; ++run) {
                const Trial trial = play_trial(view.as<State>(), seed, run);
                const std::scoped_lock lock(guard_);
                tally_->add(trial);
            }
        });
}

void Rehearsal::stop() {
    is_stopped_ = true;
    playing_ = {}; // waits for the run in hand
    is_stopped_ = false;
}

std::optional<Tally> Rehearsal::tally_so_far() {
    const std::scoped_lock lock(guard_);
    return tally_;
}

} // namespace sandtable::brigade
