#include "app/web/sitting.hpp"

#include "app/host/questions.hpp"
#include "engine/data/checksum.hpp"
#include "engine/data/text.hpp"

namespace sandtable::web {
namespace {

constexpr std::size_t log_entries_sent = 30;

std::vector<Action> awaited_of(Session& session, const Sender& sender, const View& view) {
    const auto list = session.seating().actions;
    if (!list || sender.side == Side::neutral || (session.is_hosted() && list(view, sender).empty())) {
        return {};
    }
    return session.run(Value().set("do", "awaited").set("seat", sender.seat.name))
        .and_then([](const Value& reply) { return decode<std::vector<Action>>(reply["actions"]); })
        .value_or(std::vector<Action>());
}

/// One that names nothing would be accepted at any moment: two players who both press it would turn two
/// cards.
bool is_for_one_moment(const Seating& seating, const Value& command) {
    return seating.is_yield(command) ||
           std::ranges::all_of(*command.object(), [](const Value::Member& member) {
               return std::ranges::count(names("do", "seat", "dice", "roll_rest"), member.key) > 0;
           });
}

} // namespace

int Sitting::moment() const {
    std::uint32_t sum = checksum_of(prompt().why);
    for (const LogEntry& entry : log) {
        for (const Event& event : entry.events) {
            sum = checksum_of(event.text, sum);
        }
    }
    return static_cast<int>(sum >> 4U);
}

std::vector<SeatOffer> seats_in(const GamePhone& game, const View& whole) {
    std::vector<SeatOffer> seats = game.phone.seats ? game.phone.seats(whole) : std::vector<SeatOffer>();
    for (const Side side : game.phone.seats ? std::vector<Side>() : sides_of(whole.table())) {
        seats.push_back({{Seat::of(viewer_of(side)), viewer_of(side), side}, title_of(whole.table(), side)});
    }
    // The door would take an HQ called "Host" or "Blue" for that seat.
    std::erase_if(seats, [](const SeatOffer& seat) {
        const auto is_it = [&](std::string_view name) { return same_name(name, seat.sender.seat.name); };
        return seat.sender.hq && (is_it(Seat().name) || std::ranges::any_of(enum_names<Viewer>, is_it));
    });
    seats.push_back({{Seat::of(Viewer::everyone), Viewer::everyone}, "Onlookers"});
    return seats;
}

std::string key_name(const Sender& sender) {
    return std::string(name_of(sender.viewer)) + (sender.hq ? "/" + sender.hq->text : "");
}

Sitting sitting_for(Session& session, const SeatOffer& seat, bool types_dice, Unit unit,
                    const Sitting* sides) {
    const Sender& sender = seat.sender;
    const View view = session.view(sender.viewer, sender.hq);
    const MapUnit map_unit = view.map().unit;
    return {seat,
            view,
            &session.seating(),
            session.is_hosted(),
            types_dice,
            {unit == Unit::inches ? own_unit(map_unit) : unit, view.table_options().ground_scale, map_unit},
            session.log(sender.viewer, session.cursor(), log_entries_sent, sender.hq),
            sides ? sides->awaited : awaited_of(session, sender, view)};
}

Result<Value> run_for(Session& session, const Sitting& sitting, Value command, int moment) {
    const std::string* verb = command["do"].text();
    const auto is_asked = [&](std::string_view question) { return same_name(question, *verb); };
    // The page is told all that it may know, and a question could keep the table waiting.
    if (!verb || std::ranges::any_of(questions(), is_asked, &Question::name) || !command["odds"].is_null()) {
        return refuse("a phone sends only commands");
    }
    if (!sitting.types_dice && !command["dice"].is_null()) {
        return refuse("the program rolls your dice, unless the host lets you type them");
    }
    if (moment != sitting.moment() && is_for_one_moment(*sitting.seating, command)) {
        return refuse("the game has moved on since you looked, so that was not done");
    }
    return session.run(std::move(command.set("seat", sitting.seat.sender.seat.name)));
}

} // namespace sandtable::web
