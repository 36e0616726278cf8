#pragma once

#include "rules/brigade/state.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"

namespace sandtable::testing {

/// A brigade game on bare ground, at 07:00. A unit with no HQ writes no reports, so rolls no runner's die.
class Front : public Host {
public:
    explicit Front(std::uint64_t seed = 1) : Host("brigade", seed) { run("new", "'game':'brigade'"); }

    /// One slice, which must want exactly these dice.
    void slice(std::string_view dice = {}) { wait(5, dice); }
    void wait(int minutes, std::string_view dice = {}) {
        run("advance", fmt::format("'minutes':{},'dice':[{}]", minutes, dice));
    }

    /// It faces Red.
    void defend(std::string_view id, std::string_view kind, Point at, std::string_view more = {}) {
        place(id, "blue", kind, at, fmt::format("'facing':180{}{}", more.empty() ? "" : ",", more));
    }
    void send_to(std::string_view id, Point to, std::string_view more = {}) {
        run("order", fmt::format("'id':'{}','kind':'advance','march':{{'route':[[{},{}]]{}{}}}", id, to.x,
                                 to.y, more.empty() ? "" : ",", more));
    }
    /// Red's company "a", with orders to go straight up the map.
    void attack_from(Point at, std::string_view more = {}) {
        place("a", "red", "company", at, more);
        send_to("a", {at.x, 100});
    }

    void battery(std::string_view id, std::string_view side, std::string_view gun) {
        place(id, side, "battery", {2900, 2450}, fmt::format("'gun':'{}','off_map':true", gun));
    }
    /// A new battery, named for its guns, fires there from 07:00.
    void shell(std::string_view side, std::string_view gun, Point at, int minutes) {
        battery(gun, side, gun);
        run("shoot",
            fmt::format("'by':'{}','at':[{},{}],'from':'07:00','lasts':{}", gun, at.x, at.y, minutes));
    }

    // These run across the whole map.
    void trench(std::string_view side, double y) {
        run("terrain", fmt::format("'kind':'trench','side':'{0}','points':[[0,{1}],[3000,{1}]]", side, y));
    }
    void wire(std::string_view side, double y, std::string_view stage) {
        run("wire", fmt::format("'side':'{0}','stage':'{1}','points':[[0,{2}],[3000,{2}]]", side, stage, y));
    }

    brigade::State known_to(Viewer viewer) const { return session.view(viewer).as<brigade::State>(); }
    brigade::State truth() const { return known_to(Viewer::umpire); }
    double y_of(std::string_view id) { return read_number(piece(id)["at"].list()->back(), {}); }
    Value message(std::size_t number) const { return encode(truth().messages.at(number - 1)); }
};

} // namespace sandtable::testing
