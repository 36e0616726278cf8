#include "app/games/brigade/phone.hpp"

#include "app/games/brigade/map_art.hpp"
#include "app/games/brigade/screen.hpp"
#include "app/games/brigade/slip.hpp"
#include "app/games/brigade/unit_art.hpp"
#include "app/scene/piece_art.hpp"
#include "app/web/pages.hpp"
#include "rules/brigade/clock.hpp"
#include "rules/brigade/fire_plan.hpp"
#include "rules/brigade/grid_reference.hpp"
#include "rules/brigade/messaging.hpp"
#include "rules/brigade/orders.hpp"

namespace sandtable::brigade {
namespace {

using web::Panel;
using Weight = web::ButtonStyle::Weight;

constexpr std::size_t most_slips_shown = 20;
constexpr std::size_t longest_route = 12;

std::vector<web::SeatOffer> phone_seats(const View& whole) {
    std::vector<web::SeatOffer> seats;
    for (const Side side : both_sides) {
        for (const Hq& hq : whole.as<State>().hqs) {
            if (hq.played && hq.side == side) {
                seats.push_back({{Seat{hq.id.text}, viewer_of(side), side, hq.id}, hq.label()});
            }
        }
        seats.push_back({{Seat::of(viewer_of(side)), viewer_of(side), side},
                         fmt::format("{}'s umpire", title_of(side)),
                         side == Side::red ? "red_umpire" : "blue_umpire"});
    }
    return seats;
}

/// A headquarters has its dispositions while it plans, and after that only the paper.
Scene clean_map(const View& view) {
    const auto& state = view.as<State>();
    Scene scene;
    if (view.viewer() == Viewer::everyone || !state.begun) {
        add_battle(scene, view, state, state.now);
    } else {
        add_grid(scene, view.map());
        add_wire(scene, state);
    }
    return scene;
}

int slips_received(const View& view) {
    return view.viewer() == Viewer::everyone ? 0 : static_cast<int>(read_by_players(view.as<State>()).size());
}

void add_slip(Panel& panel, const Slip& slip) {
    const Placard words = placard_of(slip);
    panel.slip(words.heading, words.body, words.footing);
}

void review_slips(Panel& panel) {
    const std::vector<const Message*> held = to_hand_over(panel.view().as<State>());
    panel.title(held.empty() ? "No slips are waiting"
                             : counted(static_cast<int>(held.size()), "slip") + " to release");
    if (!held.empty()) {
        const Message& next = *held.front();
        // Words that he typed for one slip must not go on another.
        if (panel.picked<std::string>("slip") != next.slip.text) {
            panel.start_again(Value().set("slip", next.slip.text));
        }
        add_slip(panel, next.slip);
        const std::string words = panel.words("words", "What they will read", next.slip.text, 4);
        panel.conclude("Release it to " + next.slip.to, command_of(Release{next.to, next.slip.text, words}));
    }
}

void phone_home(Panel& panel) {
    const auto& state = panel.view().as<State>();
    if (!panel.view().hq() && state.options.has_umpire(panel.side())) {
        review_slips(panel);
        return;
    }
    panel.link(state.begun ? "Send an order" : "Plan a move", web::draft_of("order"), {Weight::small});
    panel.link(state.begun ? "Call for fire" : "Plan a shoot", web::draft_of("fire"), {Weight::small});
    panel.link("Write", web::draft_of("write"), {Weight::small});
    offer_awaited(panel);
    const std::vector<const Message*> tray = read_by_players(state);
    for (std::size_t back = 1; back <= std::min(tray.size(), most_slips_shown); ++back) {
        add_slip(panel, tray[tray.size() - back]->slip);
    }
    if (!tray.empty() && tray.back()->slip.about) {
        panel.overlay.marks.emplace_back(
            Plate{disc(*tray.back()->slip.about, metres(125)), paper.faded(0.3), marking(paper)});
    }
    const Hq* own = panel.view().hq() ? find_piece(state.hqs, *panel.view().hq()) : nullptr;
    panel.heading(tray.empty() ? "Your in-tray is empty" : "Your briefing");
    panel.note(own && own->briefing ? *own->briefing : state.table.briefing);
}

/// Null if there are none.
const Piece* choose_piece(Panel& panel, std::string_view key, std::string_view label,
                          std::span<const Piece* const> pieces) {
    std::vector<std::string> labels;
    for (const Piece* piece : pieces) {
        const bool is_taken = std::ranges::count(labels, piece->label()) > 0;
        labels.push_back(is_taken ? fmt::format("{} ({})", piece->label(), piece->id.text) : piece->label());
    }
    return pieces.empty() ? nullptr : pieces[panel.choice(key, label, labels)];
}

/// His own formations first.
const Piece* choose_reader(Panel& panel) {
    const auto& state = panel.view().as<State>();
    const std::optional<PieceId>& own = panel.view().hq();
    std::vector<const Piece*> readers;
    for (const bool is_his : {true, false}) {
        for (const Hq& hq : state.hqs) {
            if (hq.id != own && (!own || is_at_or_below(state, hq.id, *own)) == is_his) {
                readers.push_back(&hq);
            }
        }
        for (const Unit& unit : state.units) {
            if ((!own || is_at_or_below(state, unit.hq, *own)) == is_his) {
                readers.push_back(&unit);
            }
        }
    }
    return choose_piece(panel, "reader", "To", readers);
}

void send_slip(Panel& panel, const Piece& to, std::string text, std::optional<Order> order) {
    std::vector<const Piece*> desks;
    for (const Hq& hq : panel.view().as<State>().hqs) {
        if (hq.played && panel.view().hq().value_or(hq.id) == hq.id) {
            desks.push_back(&hq);
        }
    }
    const Piece* from = choose_piece(panel, "desk", "From", desks);
    const std::size_t way = panel.choice(
        "means", "By", std::vector<std::string>{"The quickest", "Telephone", "Runner", "Pigeon", "Flare"});
    if (from && (order || !trimmed(text).empty())) {
        panel.conclude("Send",
                       command_of(Send{from->id, to.id,
                                       way == 0 ? std::nullopt : std::optional(static_cast<Means>(way - 1)),
                                       std::move(text), std::move(order)}));
    }
}

void phone_write(Panel& panel) {
    if (const Piece* to = choose_reader(panel)) {
        send_slip(panel, *to, panel.words("words", "Your message", "", 3), std::nullopt);
        panel.note("Words alone move nobody. For that, send an order.");
    }
    panel.link("Back", {}, {Weight::small});
}

std::optional<Time> typed_time(Panel& panel, Time usual) {
    const std::string typed = panel.words("time", "Starting at", to_text(usual));
    const std::optional<Time> time = parse_time(typed);
    if (!time) {
        panel.problem("write the time as 07:30");
    }
    return time;
}

std::optional<March> drawn_march(Panel& panel, const Piece& to) {
    const auto& state = panel.view().as<State>();
    std::vector<Point> route =
        panel.picked<std::vector<Point>>("route", {.longest = longest_route}).value_or(std::vector<Point>());
    if (const auto tap = panel.take_tap(); tap && route.size() < longest_route) {
        route.push_back(tap->at);
        panel.settle("route", encode(route));
    }
    panel.overlay.marks.emplace_back(Dot{to.at, colours::of(to.side), 6});
    panel.overlay.labels.push_back({Label::Kind::tag, to.at,
                                    to.label() + (state.begun ? ", at the start" : ""),
                                    colours::pale(to.side)});
    if (route.empty() || !check_on_map(state, route)) {
        panel.text("Tap the map where they are to go. More taps make a route.");
        return std::nullopt;
    }
    add_route(panel.overlay.marks, to.at, route, marking(colours::white));
    panel.link("To " + grid_reference(panel.view().map(), route.back()), panel.draft_with("route", {}),
               {Weight::small, "rub out"});
    const std::optional<Time> start = typed_time(panel, state.now);
    return start ? std::optional(March{route, *start}) : std::nullopt;
}

void phone_order(Panel& panel) {
    const bool has_begun = panel.view().as<State>().begun.has_value();
    constexpr std::array kinds{Order::Kind::advance, Order::Kind::hold, Order::Kind::report,
                               Order::Kind::supply};
    const std::vector<std::string> labels{"Advance", "Hold", "Report", "Supplies"};
    if (const Piece* to = choose_reader(panel)) {
        Order order{kinds.at(panel.choice("kind", "", std::span(labels).first(has_begun ? 4 : 2)))};
        order.march = order.kind == Order::Kind::advance ? drawn_march(panel, *to) : std::nullopt;
        const bool is_whole = order.march || order.kind != Order::Kind::advance;
        if (is_whole && has_begun) {
            send_slip(panel, *to, "", order);
        } else if (is_whole) {
            panel.conclude("Put it in the plan", command_of(GiveOrder{order, to->id}));
        }
    }
    panel.link("Back", {}, {Weight::small});
}

void plan_new_shoot(Panel& panel) {
    const auto& state = panel.view().as<State>();
    std::vector<const Piece*> guns;
    for (const Unit& unit : state.units) {
        if (unit.kind == Unit::Kind::battery || unit.kind == Unit::Kind::mortar) {
            guns.push_back(&unit);
        }
    }
    const Piece* by = choose_piece(panel, "guns", "By", guns);
    const std::optional<Point> at = by ? panel.place("at", metres(100)) : std::nullopt;
    if (!at) {
        panel.text(by ? "Tap where it is to fall." : "Your side has no guns.");
        return;
    }
    Shoot shoot{.by = by->id, .at = *at, .facing = bearing({}, forward_for(panel.side())) + turning(panel)};
    add_lifts(panel.overlay.marks, *find_piece(state.units, by->id), shoot, marking(colours::wary));
    const std::optional<Time> from = typed_time(panel, earliest_shoot(state));
    shoot.lasts = Minutes(panel.count("minutes", "Minutes", 30, 5, 240, 5));
    shoot.from = from.value_or(Time());
    if (from && state.begun) {
        panel.note("The guns need 2 hours to take up a new shoot.");
        send_slip(panel, *by, "", Order{.kind = Order::Kind::shoot, .shoot = shoot});
    } else if (from) {
        panel.conclude("Put it in the plan", command_of(PlanShoot{shoot}));
    }
}

void phone_fire(Panel& panel) {
    const auto& state = panel.view().as<State>();
    std::vector<const Shoot*> shoots;
    std::vector<std::string> labels;
    for (const Timing timing :
         state.begun ? std::vector{Timing::contingency, Timing::timed} : std::vector<Timing>()) {
        for (const Shoot& shoot : state.shoots) {
            if (shoot.timing == timing && (timing == Timing::contingency || shoot.until() > state.now)) {
                labels.push_back(fmt::format("{} {} (no. {})",
                                             timing == Timing::timed ? "Cancel" : "Call for",
                                             title_of(state, shoot), shoot.number));
                shoots.push_back(&shoot);
            }
        }
    }
    labels.emplace_back("A new shoot");
    const bool has_contingency = !shoots.empty() && shoots.front()->timing == Timing::contingency;
    if (const std::size_t chosen = panel.choice("shoot", "", labels, has_contingency ? 0 : shoots.size());
        chosen < shoots.size()) {
        const Shoot& shoot = *shoots[chosen];
        const Unit& firer = *find_piece(state.units, shoot.by);
        add_lifts(panel.overlay.marks, firer, shoot, marking(colours::wary));
        send_slip(panel, firer, "",
                  Order{.kind = shoot.timing == Timing::timed ? Order::Kind::cancel : Order::Kind::call,
                        .number = shoot.number});
    } else {
        plan_new_shoot(panel);
    }
    panel.link("Back", {}, {Weight::small});
}

constexpr std::array other_phone_pages{web::NamedPage{"order", phone_order},
                                       web::NamedPage{"fire", phone_fire},
                                       web::NamedPage{"write", phone_write}};

} // namespace

web::PhonePages phone_pages() {
    return {.home = phone_home,
            .others = other_phone_pages,
            .scene = clean_map,
            .seats = phone_seats,
            .arrivals = slips_received};
}

} // namespace sandtable::brigade
