#include "rules/brigade/setting_up.hpp"

#include <cmath>
#include <glm/common.hpp>

// The orders of battle.

namespace sandtable::brigade {
namespace {

/// A company this near one of its side's fire trenches is put in it.
constexpr Length manning_reach = metres(100);

struct Bay {
    Point at{};
    Angle facing;
};

/// The nearest place in one of these trenches that is straight up or down the map, facing the enemy.
std::optional<Bay> bay_abreast(std::span<const Feature* const> trenches, Point at, Side side, Length reach) {
    std::optional<Bay> nearest;
    const Segment upright{at - Point(0, reach.units()), at + Point(0, reach.units())};
    for (const Feature* trench : trenches) {
        for_each_segment(trench->points, false, [&](const Segment& leg) {
            const std::optional<double> along = crossing(upright, leg);
            if (along && (!nearest || distance(at, upright.at(*along)) < distance(at, nearest->at))) {
                const Angle normal = bearing(leg.from, leg.to) + Angle(90);
                const bool is_forward = glm::dot(heading(normal), forward_for(side)) > 0;
                nearest = {glm::round(upright.at(*along)),
                           Angle(std::round(normal.degrees()) + (is_forward ? 0 : 180))};
            }
        });
    }
    return nearest;
}

/// Raises one side's formations. Places are given across the front and back from it.
class Raiser {
public:
    Raiser(const State& state, Side side, Point front) : state_(state), side_(side), front_(front) {
        for (const Feature& feature : state.table.map->features) {
            if (feature.kind == Terrain::trench &&
                feature.side == (is_british() ? Holder::red : Holder::blue)) {
                trenches_.push_back(&feature);
            }
        }
        if (const auto bay = bay_abreast(trenches_, front, side, manning_reach)) {
            front_ = bay->at;
            is_entrenched_ = true;
        }
    }

    /// Two companies up and two in support, on 500 m.
    void battalion(Point place, const std::optional<PieceId>& parent) {
        const int number = count(Echelon::battalion);
        const std::string name = fmt::format("{} {}", number, is_british() ? "Bn" : "Btl");
        const PieceId hq = headquarters(Echelon::battalion, name, place + Point(0, 330), parent);
        for (int index = 0; index < 4; ++index) {
            const std::string company =
                is_british() ? std::string(1, static_cast<char>('A' + index)) : std::to_string(index + 1);
            unit(Unit::Kind::company, fmt::format("{}/{}", company, number),
                 place + Point(index % 2 == 0 ? -125 : 125, index < 2 ? 0 : 190), hq);
        }
        if (!is_british()) {
            unit(Unit::Kind::mg, fmt::format("MG {}", number), place + Point(0, 90), hq);
        }
    }

    /// A British brigade has four battalions and a German regiment three, one or two of them in reserve.
    void brigade(Point place, const std::optional<PieceId>& parent) {
        const int number = count(Echelon::brigade);
        const PieceId hq = headquarters(Echelon::brigade,
                                        fmt::format("{} {}", number, is_british() ? "Brigade" : "Regiment"),
                                        place + Point(0, 1000), parent);
        battalion(place + Point(-250, 0), hq);
        battalion(place + Point(250, 0), hq);
        battalion(place + Point(is_british() ? -250 : 0, 480), hq);
        if (is_british()) {
            battalion(place + Point(250, 480), hq);
        }
        for (const int wing : {-1, 1}) {
            const std::string which = fmt::format("{}{}", number, wing < 0 ? 'a' : 'b');
            unit(Unit::Kind::mg, (is_british() ? "MG " : "MG R") + which, place + Point(wing * 480, 90), hq);
            unit(Unit::Kind::mortar, "TM " + which, place + Point(wing * 380, 90), hq);
        }
        unit(Unit::Kind::sappers, fmt::format("{} {}", is_british() ? "Sappers" : "Pioneers", number),
             place + Point(130, 1000), hq);
        for (const Gun gun : {Gun::field, Gun::field, Gun::field, Gun::howitzer}) {
            battery(gun, hq);
        }
    }

    void division() {
        const PieceId hq = headquarters(
            Echelon::division, fmt::format("{} Division", count(Echelon::division)), {0, 1400}, std::nullopt);
        for (const double across : {-1050.0, 0.0, 1050.0}) {
            brigade({across, 0}, hq);
        }
        for (const Gun gun : {Gun::heavy, Gun::heavy, Gun::very_heavy}) {
            battery(gun, hq);
        }
    }

    Dispositions raised;

private:
    bool is_british() const { return side_ == Side::red; }

    /// The number of the next such HQ.
    int count(Echelon echelon) const {
        const auto is_such = [&](const Hq& hq) { return hq.side == side_ && hq.echelon == echelon; };
        return static_cast<int>(std::ranges::count_if(state_.hqs, is_such) +
                                std::ranges::count_if(raised.hqs, is_such)) +
               1;
    }

    void put(Piece& piece, std::string name, Point place) {
        const std::string stem = fmt::format("{}:{}", title_of(side_).front(), name);
        const bool is_used = require_correspondent(state_, {stem}).has_value();
        piece.id = is_used ? numbered_id(state_, stem + "-") : PieceId{stem};
        piece.name = std::move(name);
        piece.side = side_;
        piece.facing = Angle(is_british() ? 0 : 180);
        const Point margin(100, 120);
        piece.at =
            glm::clamp(front_at(rotated(place, piece.facing).x) + Point(0, rotated(place, piece.facing).y),
                       margin, glm::max(margin, state_.table.map->size - margin));
    }

    /// That far east of its middle. A front that is in a trench bends with it.
    Point front_at(double east) const {
        constexpr int steps = 40;
        Point at = front_;
        for (int step = 1; is_entrenched_ && step <= steps; ++step) {
            at.x = front_.x + east * step / steps;
            at = bay_abreast(trenches_, at, side_, manning_reach).value_or(Bay{.at = at}).at;
        }
        return {front_.x + east, at.y};
    }

    PieceId headquarters(Echelon echelon, std::string name, Point place,
                         const std::optional<PieceId>& parent) {
        Hq hq;
        put(hq, std::move(name), place);
        hq.echelon = echelon;
        hq.parent = parent;
        hq.played = !state_.options.has_standing_orders(side_) && (echelon != Echelon::battalion || !parent);
        if (parent) {
            raised.lines.push_back({.from = *parent, .to = hq.id, .buried = echelon == Echelon::brigade});
        }
        return raised.hqs.emplace_back(std::move(hq)).id;
    }

    Unit& unit(Unit::Kind kind, std::string name, Point place, const PieceId& hq) {
        Unit made;
        put(made, std::move(name), place);
        if (const auto bay = kind == Unit::Kind::company
                                 ? bay_abreast(trenches_, made.at, side_, manning_reach)
                                 : std::nullopt) {
            made.at = bay->at;
            made.facing = bay->facing;
        }
        made.kind = kind;
        made.base = usual_base(kind);
        made.hq = hq;
        return raised.units.emplace_back(std::move(made));
    }

    /// Their counters stand in a row along the side's own edge.
    void battery(Gun gun, const PieceId& hq) {
        const auto is_battery = [&](const Unit& each) {
            return each.side == side_ && each.kind == Unit::Kind::battery;
        };
        const auto before =
            std::ranges::count_if(state_.units, is_battery) + std::ranges::count_if(raised.units, is_battery);
        Unit& made = unit(
            Unit::Kind::battery,
            fmt::format("{} {}", row_for(names("Field", "How", "Heavy", "Siege"), gun), before + 1), {}, hq);
        const Point size = state_.table.map->size;
        made.gun = gun;
        made.off_map = true;
        made.at = {std::fmod(120 + 210 * static_cast<double>(before), size.x),
                   is_british() ? size.y - 40 : 40};
    }

    const State& state_;
    Side side_;
    Point front_;
    std::vector<const Feature*> trenches_;
    bool is_entrenched_ = false;
};

} // namespace

Result<Dispositions> check(const State& state, const Formation& order) {
    Raiser raiser(state, order.side, order.at);
    if (order.preset == Preset::division) {
        raiser.division();
    } else if (order.preset == Preset::brigade) {
        raiser.brigade({}, std::nullopt);
    } else {
        raiser.battalion({}, std::nullopt);
    }
    if (state.units.size() + raiser.raised.units.size() > max_pieces) {
        return refuse("the map is full: the limit is {} units", max_pieces);
    }
    return check_fighting(order.side)
        .and_then([&] { return check_on_map(state, std::span(&order.at, 1)); })
        .map([&] { return std::move(raiser.raised); });
}

Value resolve(State& state, const Dispositions& raised, Play& play) {
    std::ranges::copy(raised.hqs, std::back_inserter(state.hqs));
    std::ranges::copy(raised.units, std::back_inserter(state.units));
    std::ranges::copy(raised.lines, std::back_inserter(state.lines));
    const Hq& top = raised.hqs.front();
    play.report({.text = fmt::format("{} is placed for {}, with {} units", top.label(), title_of(top.side),
                                     raised.units.size())});
    return Value().set("hq", top.id.text);
}

} // namespace sandtable::brigade
