#include "app/games/brigade/map_art.hpp"
#include "app/games/brigade/paperwork.hpp"
#include "app/games/brigade/slip.hpp"
#include "app/games/brigade/unit_art.hpp"
#include "app/paper/printouts/flow.hpp"
#include "app/paper/printouts/parts.hpp"
#include "engine/data/text.hpp"
#include "rules/brigade/fire_plan.hpp"
#include "rules/brigade/grid_reference.hpp"
#include "rules/brigade/reports.hpp"
#include "rules/brigade/signals.hpp"
#include "rules/brigade/verdict.hpp"

namespace sandtable::brigade {
namespace {

/// The pages for one HQ, made from its side's view. They hold no messages.
class Pack {
public:
    Pack(const View& view, const Hq& hq)
        : view_(view), state_(view.as<State>()), hq_(hq), survey_(state_.table.map) {}

    void add_to(printouts::Pages& pages) const {
        printouts::Flow orders(pages, hq_.label() + ": operation order", 1, 9);
        orders.paragraphs("Briefing", briefing());
        if (const printouts::Grid wanted = objectives(); wanted.size() > 1) {
            orders.table("Objectives", "", wanted);
        }
        orders.table("Order of battle", "", order_of_battle());
        orders.table("Flare code",
                     "Your observation post tells you of each that it sees, but not who fired it.",
                     {{"What is fired", "It is reported as", "It means"},
                      {hq_.side == Side::red ? "Two white lights" : "Two green lights",
                       std::string(success_flare), "We have taken an objective, or taken it back."},
                      {hq_.side == Side::red ? "Green over red" : "Three red lights", std::string(sos_flare),
                       "We are attacked. The guns answer with the nearest shoot on call."}});
        orders.table("Signals", "Write on the forms at the back, and give them to the umpire.", signals());
        if (const printouts::Grid waiting = shoots_on_call(); waiting.size() > 1) {
            orders.table("Fire on call", "Ask for it by name.", waiting);
        }
        add_map(pages);
        printouts::Flow plan(pages, hq_.label() + ": fire plan and timetable", 1, 8.5);
        plan.table("Timetable",
                   fmt::format("A change to the fire plan takes {}. A shoot can be "
                               "cancelled as soon as word gets to them.",
                               to_text(time_to_change_a_plan)),
                   timetable());
        add_forms(pages);
    }

private:
    std::string place(Point at) const { return place_name(state_, survey_, Side::neutral, at); }

    std::string briefing() const {
        const bool attacks = !state_.objectives.empty();
        std::string text = hq_.briefing.value_or(state_.table.briefing);
        if (text.empty()) {
            text = attacks ? "Take your objectives, and hold them."
                           : "Hold your line. Retake whatever you lose.";
        }
        const std::optional<Time> end = end_of_battle(state_);
        return fmt::format(
            "{}\nThe clock starts at {}{}. {}\nYour HQ is at {}. You will know only what you are told.", text,
            to_text(state_.begun.value_or(state_.now)), end ? " and stops at " + to_text(*end) : "",
            victory_conditions(state_.options), place(hq_.at));
    }

    printouts::Grid objectives() const {
        printouts::Grid rows{{"Objective", "Square", "Reported taken at"}};
        for (const Objective& objective : state_.objectives) {
            rows.push_back({objective.label(), grid_reference(*state_.table.map, objective.at), ""});
        }
        return rows;
    }

    static std::string strength_of(const Unit& unit) {
        if (unit.kind == Unit::Kind::company) {
            return counted(unit.boxes(), "platoon");
        }
        const std::string guns =
            unit.gun == Gun::howitzer ? "howitzers" : spoken(name_of(unit.gun)) + " guns";
        return std::string(
            row_for(names("", "machine guns", "trench mortars", std::string_view(guns), "a tank", "sappers"),
                    unit.kind));
    }

    printouts::Grid order_of_battle() const {
        printouts::Grid rows{{"Unit", "What", "Where", "Notes"}};
        for (const Hq& hq : state_.hqs) {
            if (!is_at_or_below(state_, hq.id, hq_.id)) {
                continue;
            }
            rows.push_back({hq.label(), fmt::format("{} HQ", name_of(hq.echelon)), place(hq.at), ""});
            for (const Unit& unit : state_.units) {
                if (unit.hq == hq.id) {
                    rows.push_back({"· " + unit.label(), strength_of(unit),
                                    unit.off_map ? "behind the map" : place(unit.at), ""});
                }
            }
        }
        return rows;
    }

    printouts::Grid signals() const {
        std::vector<std::string> ends;
        for (const Line& line : state_.lines) {
            if (line.from == hq_.id || line.to == hq_.id) {
                ends.push_back(view_.find(line.from == hq_.id ? line.to : line.from)->label());
            }
        }
        ends.emplace_back("the guns behind the map");
        return {{"By", "How it goes"},
                {"Telephone",
                 fmt::format("At once, until shells cut the line. You have lines to {}.", joined(ends))},
                {"Runner", fmt::format("{} in {} by the trenches, and {} in the open, if he lives.",
                                       in_metres(runner_in_trenches), to_text(slice_length),
                                       in_metres(runner_in_the_open))},
                {"Pigeon", fmt::format("{} in {}, with a short message, and only to the highest HQ.",
                                       in_metres(pigeon_flight), to_text(slice_length))}};
    }

    std::string firers_of(std::span<const Shoot* const> shoots) const {
        std::vector<std::string> firers;
        for (const Shoot* shoot : shoots) {
            firers.push_back(view_.find(shoot->by)->label());
        }
        return joined(firers);
    }

    std::string line_of(std::span<const Shoot* const> parts, int lift) const {
        const auto square = [&](const Shoot* part) {
            return grid_reference(*state_.table.map, part->centre_of_lift(lift));
        };
        return parts.size() > 1 ? fmt::format("{} to {}", square(parts.front()), square(parts.back()))
                                : place(parts.front()->centre_of_lift(lift));
    }

    printouts::Grid timetable() const {
        std::multimap<Time, std::vector<std::string>> entries;
        std::vector<const Shoot*> preliminary;
        for (const Shoot& shoot : state_.shoots) {
            const std::vector<const Shoot*> parts = barrage_of(state_, shoot);
            if (shoot.timing == Timing::preliminary) {
                preliminary.push_back(&shoot);
            }
            for (int lift = 0;
                 shoot.timing == Timing::timed && parts.front() == &shoot && lift < shoot.lifts(); ++lift) {
                const std::string name = parts.size() > 1 ? "Creeping barrage" : title_of(state_, shoot);
                const Time time = shoot.from + shoot.every * lift;
                entries.insert(
                    {time,
                     {to_text(time), lift == 0 ? firers_of(parts) : "",
                      lift == 0 ? fmt::format("{}, until {}", name, to_text(shoot.until())) : name + " lifts",
                      line_of(parts, lift)}});
            }
        }
        for (const Unit& unit : state_.units) {
            if (!unit.march.route.empty() && is_at_or_below(state_, unit.hq, hq_.id)) {
                const Time start = std::max(unit.march.start, state_.begun.value_or(state_.now));
                entries.insert(
                    {start, {to_text(start), unit.label(), "Advances", place(unit.march.route.back())}});
            }
        }
        printouts::Grid rows{{"Time", "Who", "What", "Where"}};
        if (!preliminary.empty()) {
            rows.push_back({"Before", firers_of(preliminary),
                            "Wire-cutting, for " + counted(planned_bombardment(state_), "hour"),
                            line_of(preliminary, 0)});
        }
        std::ranges::transform(entries, std::back_inserter(rows),
                               [](const auto& entry) { return entry.second; });
        if (rows.size() == 1) {
            rows.push_back({"", "", "Nothing is timed.", ""});
        }
        return rows;
    }

    printouts::Grid shoots_on_call() const {
        printouts::Grid rows{{"Shoot", "Fired by", "Where", "For"}};
        for (const Shoot& shoot : state_.shoots) {
            if (shoot.timing == Timing::contingency) {
                rows.push_back({title_of(state_, shoot), view_.find(shoot.by)->label(), place(shoot.at),
                                to_text(shoot.lasts)});
            }
        }
        return rows;
    }

    void add_map(printouts::Pages& pages) const {
        const Map& map = *state_.table.map;
        Scene scene;
        add_grid(scene, map, colours::ink.faded(0.55));
        add_wire(scene, state_);
        add_forces(scene, state_, 0.55);
        // The order of battle says who is where, and the names would leave no room for a pencil.
        std::erase_if(scene.labels, [&](const Label& label) {
            return std::ranges::any_of(state_.units,
                                       [&](const Unit& unit) { return unit.label() == label.text; });
        });
        draw_framed(pages, view_, scene, pages.begin(hq_.label() + ": map", map.size.x > map.size.y),
                    printouts::Shade::pale);
    }

    static void add_forms(printouts::Pages& pages) {
        constexpr int sheets = 2;
        constexpr int forms_a_sheet = 3;
        for (int sheet = 0; sheet < sheets; ++sheet) {
            const Box room = pages.begin("Message forms");
            const Point step(0, room.size().y / forms_a_sheet);
            for (int form = 0; form < forms_a_sheet; ++form) {
                const Point corner = room.min + step * static_cast<double>(form);
                print_form(pages.pdf, {corner, corner + Point(room.size().x, step.y - 12)}, nullptr);
            }
        }
    }

    const View& view_;
    const State& state_;
    const Hq& hq_;
    Survey survey_;
};

} // namespace

void add_packs(printouts::Pages& pages, const View& view) {
    bool has_any = false;
    for (const Side side : both_sides) {
        const View own = view.viewer() == Viewer::umpire ? view.narrowed(viewer_of(side)) : view;
        for (const Hq& hq : own.as<State>().hqs) {
            if (hq.side != side || view.hq().value_or(hq.id) != hq.id ||
                (!hq.played && hq.parent && hq.echelon == Echelon::battalion)) {
                continue;
            }
            const std::string subject = pages.change_subject(view.table().title);
            Pack(own, hq).add_to(pages);
            pages.change_subject(subject);
            has_any = true;
        }
    }
    if (!has_any) {
        pages.pdf.write(pages.begin("Players' packs"), "There is no HQ in this view.", 10);
    }
}

} // namespace sandtable::brigade
