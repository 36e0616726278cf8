#include "rules/table/scenery.hpp"

#include "engine/data/text.hpp"

namespace sandtable {
namespace {

constexpr Length door_reach = inches(1);
constexpr std::size_t most_smoke = 1000;

} // namespace

const Feature* door_near(const Map& map, Point point, Length reach) {
    const Feature* nearest = nullptr;
    for (const Feature& feature : map.features) {
        if (feature.kind != Terrain::door) {
            continue;
        }
        for_each_segment(feature.points, false, [&](const Segment& leg) {
            if (const Length away = distance(point, nearest_on(leg, point)); within(away, reach)) {
                nearest = &feature;
                reach = away;
            }
        });
    }
    return nearest;
}

std::optional<LaySmoke> smoke_under(const LaidStencil& laid) {
    const Stencil& stencil = laid.stencil;
    if (stencil.form == Stencil::Form::cone) {
        return std::nullopt;
    }
    const Shape shape = stencil.form == Stencil::Form::round ? Shape::round(stencil.length)
                                                             : Shape::rect(stencil.width, stencil.length);
    return LaySmoke{{shape, footprint_of(laid).centre(), laid.facing}};
}

Result<> carry_out(Game& game, const SetDoor& order, Play& play) {
    Map map = *game.table().map;
    const Feature* door = door_near(map, order.at, door_reach);
    if (!door) {
        return refuse("there is no door within {} of [{:g}, {:g}]", to_text(door_reach), order.at.x,
                      order.at.y);
    }
    const auto index = std::distance(map.features.begin(), std::ranges::find(map.features, *door));
    map.features.edit(index).closed = order.closed;
    game.table().map = std::move(map);
    play.report({.text = order.closed ? "A door is shut" : "A door is opened", .audience = Audience::all()});
    return {};
}

Result<> carry_out(Game& game, const LaySmoke& smoke, Play& play) {
    if (game.table().smoke.size() >= most_smoke) {
        return refuse("there are {} clouds of smoke, which is the limit; lift them first", most_smoke);
    }
    return check_point(*game.table().map, smoke.at).map([&] {
        game.table().smoke.push_back(smoke);
        play.report({.text = "Smoke is laid, " + to_text(smoke.shape), .audience = Audience::all()});
    });
}

Result<> carry_out(Game& game, const Feature& feature, Play& play) {
    Map map = *game.table().map;
    if (map.features.size() >= max_features) {
        return refuse("the map is full: the limit is {} features", max_features);
    }
    return check_feature(map, feature).map([&] {
        map.features.push_back(feature);
        game.table().map = std::move(map);
        play.report({.text = "Terrain is added: " +
                             (feature.bunker.value_or(false) ? "bunker" : spoken(name_of(feature.kind))),
                     .audience = Audience::all()});
    });
}

Result<> carry_out(Game& game, const LiftSmoke& /*lift*/, Play& play) {
    if (game.table().smoke.empty()) {
        return refuse("there is no smoke to lift");
    }
    game.table().smoke.clear();
    play.report({.text = "The smoke lifts", .audience = Audience::all()});
    return {};
}

} // namespace sandtable
