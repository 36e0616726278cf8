#include "app/games/skirmish/real_figures.hpp"

#include "app/scene/piece_art.hpp"
#include "engine/data/text.hpp"
#include "rules/skirmish/fire.hpp"
#include "rules/skirmish/grenade.hpp"
#include "rules/skirmish/movement.hpp"
#include <glm/common.hpp>

namespace sandtable::skirmish {
namespace {

using Doing = Autoplay::Doing;

bool is_waiting_for_him(const ScreenSeat& seat) {
    return seat.automatic_turn().doing == Doing::showing || seat.automatic_turn().doing == Doing::asking;
}

const Cue* last_cue(const Event& event, Cue::Kind kind) {
    const auto found = std::find_if(event.cues.rbegin(), event.cues.rend(),
                                    [&](const Cue& cue) { return cue.kind == kind; });
    return found == event.cues.rend() ? nullptr : &*found;
}

/// `Dorn moves 3" toward the barn door`.
std::string words_to_copy(const Event& event) {
    return last_cue(event, Cue::Kind::step) && !event.working.empty()
               ? fmt::format("{} {}", event.text, event.working.front())
               : event.text;
}

/// Where a tape will find it, from the nearer edges.
std::string measurements_of(const ScreenSeat& seat, Point at) {
    const Point size = seat.view().map().size;
    const Point from_edge = glm::round(glm::min(at, size - at) * 2.0) / 2.0;
    return fmt::format("{} from the {} edge, {} from the {}", seat.units().text(Length(from_edge.x)),
                       at.x < size.x / 2 ? "left" : "right", seat.units().text(Length(from_edge.y)),
                       at.y < size.y / 2 ? "top" : "bottom");
}

void show_step(const ScreenSeat& seat, const LogEntry& step) {
    ui::heading("On your table");
    std::optional<Point> measured;
    for (const Event& event : step.events) {
        ui::text(words_to_copy(event), event.cues.empty() ? colours::quiet : colours::text,
                 event.cues.empty() ? ui::frame().fonts.small : ui::frame().fonts.strong);
        const bool is_placed = !event.cues.empty() && event.cues.back().kind != Cue::Kind::shot &&
                               event.cues.back().kind != Cue::Kind::lob;
        if (is_placed && !event.brief && !seat.view().is_by_eye() &&
            std::exchange(measured, event.cues.back().at) != event.cues.back().at) {
            ui::note(measurements_of(seat, *measured));
        }
    }
}

void add_step(Scene& scene, const LogEntry& step) {
    const Pen pen = marking(colours::acetate, 3);
    for (const Event& event : step.events) {
        std::vector<Point> path;
        for (const Cue& cue : event.cues) {
            if (cue.from) {
                path.insert(path.end(), {*cue.from, cue.at});
            } else {
                scene.marks.emplace_back(Plate{disc(cue.at, cue.radius.value_or(inches(1))), colours::none,
                                               dashes(colours::acetate)});
            }
        }
        if (path.empty()) {
            continue;
        }
        path.erase(std::unique(path.begin(), path.end()), path.end());
        scene.marks.emplace_back(Plate{disc(path.front(), inches(0.5)), colours::acetate.faded(0.25),
                                       dashes(colours::acetate, 1.5)});
        scene.labels.push_back(
            {Label::Kind::measure, path.back(), words_to_copy(event), colours::acetate, inches(1.6)});
        scene.marks.emplace_back(Stroke{std::move(path), pen, true});
    }
}

/// The action itself, without the reason that goes with it.
Value action_in(const Value& move) {
    Value action = move["commands"].list() ? move["commands"].list()->front() : move;
    action.take("do");
    return action;
}

/// From the man who attacks to his aim. None for any other move.
std::optional<Segment> attack_in(const View& view, const Value& move) {
    const Value action = action_in(move);
    const Man* by = action["by"].text() ? man_in(view, PieceId{*action["by"].text()}) : nullptr;
    const Man* target = action["at"].text() ? man_in(view, PieceId{*action["at"].text()}) : nullptr;
    const Result<Point> aim = target ? target->at : decode<Point>(action["at"]);
    return by && aim ? std::optional(Segment{by->at, *aim}) : std::nullopt;
}

void show_intention(const View& view, const Value& move) {
    // Its own view, which alone knows that the man has the rounds.
    const auto& state = view.as<State>();
    const Value action = action_in(move);
    const auto name_of_man = [&](const PieceId& id) { return find_piece(state.men, id)->label(); };
    if (const auto shot =
            decode<Fire>(action).and_then([&](const Fire& fire) { return check(state, fire); })) {
        ui::text(fmt::format("{} fires {} at {}", name_of_man(shot->order.by),
                             counted(shot->order.rounds, "round"), name_of_man(shot->order.at)),
                 colours::text, ui::frame().fonts.strong);
        ui::text(view.is_by_eye() ? "" : fmt::format("He hits on a d100 of {} or less.", shot->sum.chance));
    } else if (const auto lob = decode<Throw>(action)) {
        ui::text(name_of_man(lob->by) + " throws a grenade", colours::text, ui::frame().fonts.strong);
    } else {
        ui::text("The computer ends its phase.");
    }
}

void toggle(std::string_view label, bool& setting, std::string_view tip) {
    setting = setting != ui::checkbox(label, setting);
    ui::tooltip(tip);
}

} // namespace

void RealFigures::show_choices(ToolContext& context) {
    Settings& settings = context.settings;
    is_open_ = is_open_ != ui::button("With real figures…", {.width = ui::full_width, .flat = !is_open_});
    if (!is_open_) {
        return;
    }
    toggle("Real dice between phases", settings.rolls_between_phases,
           "For Action Factors and nerve. A phase then waits for you to end it.");
    if (const auto& computer = state_in(context.seat).computer; computer.red || computer.blue) {
        toggle("Wait after each computer action", settings.computer_steps,
               "Each stays on the screen until you have copied it on your table.");
        toggle("I roll the computer's dice", settings.rolls_for_computer,
               "For each of its actions that you can see.");
    }
    is_nudging_ = ui::button("Nudge a man", {.width = ui::full_width,
                                             .tip = "To where his figure stands, for no action. Key: W"}) ||
                  is_nudging_;
}

bool RealFigures::show(ToolContext& context) {
    ScreenSeat& seat = context.seat;
    is_nudging_ = is_nudging_ != ui::pressed({SDLK_w});
    const Autoplay::Turn& turn = seat.automatic_turn();
    if (turn.doing == Doing::showing && seat.autoplay.shown()) {
        show_step(seat, *seat.autoplay.shown());
        if (next_button(seat, "Done: what next?")) {
            seat.autoplay.resume();
            context.requests.is_waiting = true;
        }
    } else if (turn.doing == Doing::asking) {
        ui::heading("Your dice");
        const View roller = seat.view_of(turn.roller);
        show_intention(roller, turn.command);
        if (auto command = dice_.show("Roll for it", roller, turn.command)) {
            seat.submit_for_computer(std::move(*command));
        }
    } else if (is_nudging_) {
        ui::title("Nudge a man");
        ui::text("Drag any man to where his figure stands. It costs him nothing.");
        is_nudging_ = !next_button(seat, "Done");
        return true;
    }
    return is_waiting_for_him(seat);
}

void RealFigures::draw(const ToolContext& context, const Staging& stage) {
    // It is made from the log of the view at this screen, which the room may not share.
    if (!stage.for_host) {
        return;
    }
    const Autoplay::Turn& turn = context.seat.automatic_turn();
    if (turn.doing == Doing::showing && context.seat.autoplay.shown()) {
        add_step(stage.scene, *context.seat.autoplay.shown());
    } else if (const auto attack =
                   turn.doing == Doing::asking ? attack_in(stage.view, turn.command) : std::nullopt) {
        stage.scene.marks.emplace_back(
            Stroke{{attack->from, attack->to}, dashes(colours::acetate, 2.5), true});
    }
}

std::optional<std::string> RealFigures::hint(const ToolContext& context) const {
    switch (context.seat.automatic_turn().doing) {
    case Doing::showing:
        return "Copy it on your table, then press Enter or Space. Drag any man to match his figure.";
    case Doing::asking:
        return "Type the dice that you rolled for it, or press Enter to let the program roll.";
    default:
        return is_nudging_ ? std::optional<std::string>(
                                 "Drag a man to where his figure stands. W or Escape when done.")
                           : std::nullopt;
    }
}

bool RealFigures::press(const ToolContext& context, const Pointer& pointer) {
    if (!is_nudging_ && !is_waiting_for_him(context.seat)) {
        return false;
    }
    if (const Man* man = man_at(context.view(), pointer)) {
        grip_ = {man->id, man->at - pointer.at};
    }
    return true;
}

void RealFigures::drag(const Pointer& pointer) {
    if (grip_) {
        grip_->dragged_to = pointer.at + grip_->offset;
    }
}

void RealFigures::release(ToolContext& context) {
    const Man* man = grip_ && grip_->dragged_to ? man_in(context.view(), grip_->id) : nullptr;
    if (man && distance(man->at, *grip_->dragged_to) > inches(0.05)) {
        context.seat.submit(pending());
    }
    grip_.reset();
}

Value RealFigures::pending() const {
    return grip_ && grip_->dragged_to ? command_of(Nudge{grip_->id, *grip_->dragged_to}) : Value();
}

bool RealFigures::cancel() {
    return std::exchange(grip_, std::nullopt) || dice_.clear() || std::exchange(is_nudging_, false);
}

} // namespace sandtable::skirmish
