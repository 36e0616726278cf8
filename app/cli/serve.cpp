#include "app/cli/serve.hpp"

#include "app/host/autoplay.hpp"
#include "app/host/file_writer.hpp"
#include "app/shell/games.hpp"
#include "app/web/doorbell.hpp"
#include "app/web/phones.hpp"
#include "engine/data/json.hpp"

#include <ostream>

namespace sandtable {
namespace {

Result<> allow_real_dice(web::Phones& phones, std::span<const std::string> seats) {
    const std::vector<web::Phones::Place> places = phones.places();
    const auto names_it = [](const web::Phones::Place& place, const std::string& name) {
        return same_name(name, place.seat.sender.seat.name);
    };
    for (const std::string& name : seats) {
        if (std::ranges::none_of(places, [&](const auto& place) { return names_it(place, name); })) {
            return refuse("--real-dice: there is no seat {}", in_quotes(name));
        }
    }
    Result<> done;
    for (const web::Phones::Place& place : places) {
        done = done.and_then([&] {
            return phones.let_type_dice(
                place.seat.sender,
                std::ranges::any_of(seats, [&](const std::string& name) { return names_it(place, name); }));
        });
    }
    return done;
}

/// The computer's moves, and those that a player has no choice about. True if more may follow unasked.
bool play_by_itself(Session& session, Autoplay& autoplay) {
    Autoplay::Turn turn =
        session.seating().computer.to_move ? autoplay.next(session, {Viewer::everyone}) : Autoplay::Turn();
    if (!turn.command.is_null()) {
        std::ignore = session.run(turn.command.set("seat", Seat::of(turn.sender).name));
    }
    return turn.doing == Autoplay::Doing::playing;
}

Result<> serve(Session& session, const ServeOptions& options, const Streams& streams) {
    const Path folder = user_data_folder();
    const int last_port =
        web::read_keys(web::keys_file_for(folder, session.text())).value_or(web::SeatKeys()).port;
    web::Doorbell bell;
    const auto phones =
        web::Phones::open(session, descriptor_of(session.game_name()),
                          {.address = {options.address, options.port.value_or(last_port), options.name},
                           .data_folder = folder,
                           .wake = [&bell] { bell.ring(); }});
    if (Result<> ready =
            phones.and_then([&](const auto& open) { return allow_real_dice(*open, options.real_dice); });
        !ready) {
        return ready;
    }
    Value links;
    for (const web::Phones::Place& place : (*phones)->places()) {
        links.set(place.seat.sender.seat.name, place.link);
    }
    streams.out << to_json(Value().set("seats", std::move(links))) << '\n' << std::flush;
    for (Autoplay autoplay;;) {
        const bool is_playing = play_by_itself(session, autoplay);
        if (!(*phones)->attend()) {
            bell.wait(is_playing ? std::chrono::milliseconds(30) : std::chrono::hours(1));
        }
    }
}

} // namespace

Result<> run_serve(const ServeOptions& options, const Streams& streams) {
    Session session;
    return open_save(session, options.save, streams.errors)
        .and_then([&] { return session.keep_in(path_from(options.save)); })
        .and_then([&] { return serve(session, options, streams); });
}

} // namespace sandtable
