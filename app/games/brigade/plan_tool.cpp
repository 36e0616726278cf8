#include "app/games/brigade/map_art.hpp"
#include "app/games/brigade/screen.hpp"
#include "app/games/brigade/shoot_form.hpp"
#include "app/games/brigade/timeline.hpp"
#include "app/games/brigade/unit_art.hpp"
#include "app/ui/panels/order_button.hpp"
#include "app/ui/panels/piece_row.hpp"
#include "app/ui/tools/template_handle.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/icons.hpp"
#include "engine/data/text.hpp"
#include "rules/brigade/fire_plan.hpp"

namespace sandtable::brigade {
namespace {

/// From a zone's middle to the handle that turns it.
constexpr Length handle_distance = metres(190);

class PlanTool final : public Tool {
public:
    Face face() const override { return {"Artillery", icons::bullseye, SDLK_a}; }

    std::string hint(const ToolContext& /*context*/) const override {
        return draft_ ? "Drag the zone. Its white handle, or Q and E, turn it; it lifts towards the handle. "
                        "Enter keeps it, and Escape drops it."
                      : "Drag along the timeline, or press ← and →, to see the plan fall. Click a bar or a "
                        "zone to change it.";
    }

    void enter(ToolContext& context) override { time_ = context.view().as<State>().now; }
    void leave(ToolContext& context) override { cancel(context); }

    bool cancel(ToolContext& /*context*/) override {
        handle_.pick_up();
        return std::exchange(draft_, std::nullopt).has_value();
    }

    void panel(ToolContext& context) override {
        const View& view = context.view();
        const auto& state = view.as<State>();
        if (const Time before = std::exchange(now_, state.now); time_ == before) {
            time_ = state.now;
        }
        if (const Piece* firer = draft_ ? view.find(draft_->by) : nullptr) {
            ui::title(form_.drafts(state, *draft_).size() > 1 ? "Creeping barrage" : firer->label(),
                      colours::pale(firer->side));
            follow_handle();
            model_ = draft_;
            if (form_.show(context, *draft_, handle_.is_down()) ||
                ui::button("Back", {.width = ui::full_width, .tip = "Key: Escape"})) {
                cancel(context);
            }
            return;
        }
        cancel(context);
        ui::title("Fire plan");
        if (is_for_the_room(view)) {
            return;
        }
        choose_side(view, side_);
        const std::vector<const Piece*> firers = firers_of(state, side_);
        keep_among(firers, firer_);
        if (!firer_) {
            ui::text("This side has no guns. Press K to give it some.");
            return;
        }
        show_barrages(state);
        piece_row("Fired by", firers, firer_);
        show_firer(context.seat, *find_piece(state.units, *firer_));
        show_repeat(context.seat);
        if (state.begun) {
            show_contingencies(state);
        } else {
            show_bombardment(context.seat);
        }
    }

    double strip_height(const ToolContext& context) const override {
        return context.view().viewer() == Viewer::everyone
                   ? 0
                   : timeline_height(context.view().as<State>(), side_);
    }

    void strip(ToolContext& context) override {
        if (const auto click = show_timeline(context.view().as<State>(), side_, draft_, time_)) {
            cancel(context);
            firer_ = click->firer;
            if (click->shoot) {
                take_up(*click->shoot);
            }
        }
    }

    void press(ToolContext& context, const Pointer& pointer) override {
        const auto& state = context.view().as<State>();
        if (const Shoot* shoot = draft_ ? nullptr : shoot_at(state, pointer.at)) {
            take_up(*shoot);
        }
        if (draft_) {
            handle_.press(pointer, handle_distance, covers(state, *draft_, pointer.at));
        } else if (const Piece* piece = piece_at(context.view(), pointer);
                   piece && std::ranges::count(firers_of(state, side_), piece) > 0) {
            firer_ = piece->id;
        }
    }

    void drag(ToolContext& /*context*/, const Pointer& pointer) override { handle_.drag(pointer); }
    void release(ToolContext& /*context*/, const Pointer& /*pointer*/) override { handle_.release(); }
    void turn(ToolContext& /*context*/, Angle by) override { handle_.turn(by); }
    bool shows_pieces(const View& view) const override { return view.viewer() == Viewer::everyone; }

    void draw(const ToolContext& /*context*/, const Staging& stage) const override {
        if (shows_pieces(stage.view)) {
            return;
        }
        const auto& state = stage.view.as<State>();
        Scene& scene = stage.scene;
        add_battle(scene, stage.view, state, stage.for_host ? time_ : state.now);
        if (!stage.for_host) {
            return;
        }
        for (const Shoot& shoot : state.shoots) {
            if (const Unit* firer = find_piece(state.units, shoot.by); firer && firer->side == side_) {
                const bool is_his = shoot.by == firer_ && !draft_;
                Shoot shown = shoot;
                shown.lift = is_his ? shoot.lift : Length();
                add_lifts(scene.zones, *firer, shown,
                          {colours::white.faded(is_his ? 0.95 : 0.4), 1, !shoot.has_times()});
            }
        }
        if (const Piece* firer = firer_ ? stage.view.find(*firer_) : nullptr) {
            add_highlight(scene.marks, *firer, colours::brass);
        }
        if (draft_ && handle_.position(hover) && find_piece(state.units, draft_->by)) {
            for (const Shoot& part : form_.drafts(state, *draft_)) {
                const Unit& guns = *find_piece(state.units, part.by);
                add_lifts(scene.marks, guns, part, marking(colours::acetate, 1.2));
                scene.marks.emplace_back(Plate{beaten_zone(guns, part, part.at), colours::acetate.faded(0.45),
                                               marking(colours::acetate)});
            }
            draw_handle_and_times(scene);
        }
    }

private:
    static bool covers(const State& state, const Shoot& shoot, Point at) {
        const Unit* firer = find_piece(state.units, shoot.by);
        for (int lift = 0; firer && lift < shoot.lifts(); ++lift) {
            if (touches(beaten_zone(*firer, shoot, shoot.centre_of_lift(lift)), footprint_of(at))) {
                return true;
            }
        }
        return false;
    }

    /// One that is falling, rather than one that will.
    const Shoot* shoot_at(const State& state, Point at) const {
        const Shoot* found = nullptr;
        for (const Shoot& shoot : state.shoots) {
            if (covers(state, shoot, at) && find_piece(state.units, shoot.by)->side == side_ &&
                (!found || shoot.falls_at(time_))) {
                found = &shoot;
            }
        }
        return found;
    }

    void take_up(const Shoot& shoot) {
        draft_ = shoot;
        firer_ = shoot.by;
        handle_.put(shoot.at, shoot.facing);
    }

    void follow_handle() {
        if (const auto at = handle_.position(hover); at && distance(*at, draft_->at) >= metres(1)) {
            draft_->at = glm::round(*at);
        }
        draft_->facing = handle_.facing();
    }

    void show_barrages(const State& state) {
        for (const Shoot& shoot : state.shoots) {
            const Unit* firer = shoot.lift > Length() ? find_piece(state.units, shoot.by) : nullptr;
            const auto parts =
                firer && firer->side == side_ ? barrage_of(state, shoot) : std::vector<const Shoot*>();
            const ui::Scope scope(static_cast<std::size_t>(shoot.number));
            if (parts.size() > 1 && parts.front() == &shoot &&
                ui::button(fmt::format("{}: creeping barrage", clock_face(shoot.from)),
                           {.width = ui::full_width,
                            .icon = icons::pencil,
                            .tip = "Change all its batteries at once"})) {
                take_up(*parts[parts.size() / 2]);
            }
        }
    }

    void show_firer(ScreenSeat& seat, const Unit& firer) {
        const auto& state = seat.view().as<State>();
        for (const Shoot& shoot : state.shoots) {
            const ui::Scope scope(static_cast<std::size_t>(shoot.number));
            if (shoot.by == firer.id &&
                ui::button(fmt::format("{}: {}",
                                       shoot.has_times() ? clock_face(shoot.from)
                                                         : capitalised(std::string(name_of(shoot.timing))),
                                       title_of(state, shoot)),
                           {.width = ui::full_width})) {
                take_up(shoot);
            }
        }
        if (!firer.counter_battery && next_button(seat, "New shoot")) {
            draft_ = next_shoot(state, firer, time_);
            handle_.turn(draft_->facing - handle_.facing());
        }
        const bool is_free = std::ranges::count(state.shoots, firer.id, &Shoot::by) == 0;
        std::optional<PieceId> target = firer.counter_battery;
        const auto is_target = [&](const Unit& unit) {
            return unit.kind == Unit::Kind::battery && are_enemies(unit.side, firer.side);
        };
        if (!state.begun && is_umpire(seat.view()) && firer.kind == Unit::Kind::battery && is_free &&
            piece_row("Counter-battery", pieces_where(state.units, is_target), target, "No task")) {
            seat.submit(command_of(CounterBattery{firer.id, target}));
        } else if (firer.counter_battery) {
            ui::note("It is on a counter-battery task, which lasts all battle.");
        }
    }

    /// A barrage on a wide front is the same entry for one battery after another.
    void show_repeat(ScreenSeat& seat) {
        const auto& state = seat.view().as<State>();
        const auto is_model = [&](const Shoot& shoot) {
            return shoot.by == model_->by && shoot.at == model_->at;
        };
        if (model_ && model_->by == firer_ && std::ranges::any_of(state.shoots, is_model) &&
            ui::button("Repeat it alongside",
                       {.width = ui::full_width,
                        .tip = "The last shoot again, to its right, for the next guns that are free"})) {
            seat.report(shoot_alongside(state, *model_).map([&](const Shoot& shoot) { take_up(shoot); }));
        }
    }

    void show_contingencies(const State& state) {
        bool is_first = true;
        for (const Shoot& shoot : state.shoots) {
            const Unit* firer =
                shoot.timing == Timing::contingency ? find_piece(state.units, shoot.by) : nullptr;
            if (!firer || firer->side != side_) {
                continue;
            }
            if (std::exchange(is_first, false)) {
                ui::heading("Contingency fire");
            }
            const ui::Scope scope(static_cast<std::size_t>(shoot.number));
            if (ui::button(title_of(state, shoot), {.width = ui::full_width, .icon = icons::bell})) {
                take_up(shoot);
            }
        }
    }

    void show_bombardment(ScreenSeat& seat) {
        const auto& state = seat.view().as<State>();
        const int planned = planned_bombardment(state);
        ui::heading("Preliminary bombardment");
        if (!check(state, Bombard())) {
            ui::note("There is none. Give a battery a preliminary shoot on the enemy's wire.");
            return;
        }
        ui::note(state.bombarded > 0
                     ? fmt::format("It has lasted {}. No more is fired unless you ask.",
                                   counted(state.bombarded, "hour"))
                     : fmt::format("It cuts wire for {}, all in one step, as the clock starts.",
                                   counted(planned, "hour")));
        if (!is_umpire(seat.view())) {
            return;
        }
        int hours = hours_.value_or(std::clamp(planned, 1, Bombard::most_hours));
        if (ui::count_row("Hours", hours, 1, Bombard::most_hours)) {
            hours_ = hours;
        }
        if (ui::button(state.bombarded > 0 ? "Fire that much more" : "Fire it now instead",
                       {.width = ui::full_width, .tip = "To see what it does to the wire"})) {
            seat.submit(command_of(Bombard{hours}));
        }
    }

    void draw_handle_and_times(Scene& scene) const {
        if (handle_.is_down()) {
            scene.marks.emplace_back(
                Stroke{{draft_->at, draft_->at + heading(draft_->facing) * handle_distance.units()},
                       marking(colours::white, 1)});
            handle_.draw(scene, handle_distance);
        }
        for (const int lift : {0, draft_->lifts() - 1}) {
            if (draft_->has_times()) {
                const Point end = draft_->centre_of_lift(lift) + heading(draft_->facing + Angle(90)) * 230.0;
                scene.labels.push_back({Label::Kind::badge, end,
                                        clock_face(draft_->from + draft_->every * lift), colours::acetate});
            }
        }
    }

    Side side_ = Side::red;
    std::optional<PieceId> firer_;
    /// The moment of the plan that the map shows. It keeps up with the clock until it is dragged.
    Time time_;
    Time now_;
    std::optional<Shoot> draft_;
    /// The last draft, as it was left.
    std::optional<Shoot> model_;
    TemplateHandle handle_;
    ShootForm form_;
    /// Of bombardment; as planned until he changes it.
    std::optional<int> hours_;
};

} // namespace

std::unique_ptr<Tool> make_plan_tool() {
    return std::make_unique<PlanTool>();
}

} // namespace sandtable::brigade
