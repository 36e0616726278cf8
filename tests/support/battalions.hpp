#pragma once

#include "engine/data/json.hpp"
#include "rules/battalion/state.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"

namespace sandtable::testing {

/// A battalion game on a bare table of 72 × 48.
class Battalions : public Host {
public:
    explicit Battalions(std::string_view options = {}) : Host("battalion") { run("options", options); }

    battalion::State truth() const { return session.view(Viewer::umpire).as<battalion::State>(); }
    bool has(std::string_view id) const {
        return session.view(Viewer::umpire).find({std::string(id)}) != nullptr;
    }

    /// Three companies of three unless `more` says otherwise. Red faces east, and Blue west. They are R1, R2…
    /// and B1, B2…, concealed or not.
    void muster(std::string_view side, Point at, std::string_view more = {}) {
        const auto earlier =
            std::ranges::count(truth().battalions, decode<Side>(side).value(), &battalion::Battalion::side);
        run("raise", fmt::format("'id':'{}{}','side':'{}','at':[{},{}],'facing':{}{}{}",
                                 side == "red" ? 'R' : 'B', earlier + 1, side, at.x, at.y,
                                 side == "red" ? 90 : 270, more.empty() ? "" : ",", more));
    }
    void edit(std::string_view id, std::string_view fields) {
        run("edit", fmt::format("'id':'{}',{}", id, fields));
    }
    void shift(std::string_view id, Point to) {
        run("move", fmt::format("'id':'{}','to':[{},{}]", id, to.x, to.y));
    }
    /// All that a viewer can learn.
    std::string seen_by(std::string_view viewer) { return to_json(show(viewer)) + log(viewer); }
};

} // namespace sandtable::testing
