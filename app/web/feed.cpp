#include "app/web/feed.hpp"

#include "app/paper/html/data_uri.hpp"
#include "app/scene/art/terrain_painter.hpp"
#include "app/scene/piece_art.hpp"
#include "app/web/pages.hpp"

namespace sandtable::web {
namespace {

/// At level 0 one tile holds the whole table, and each level after it is twice as large.
constexpr int tile_pixels = 512;
constexpr int deepest_level = 6;

constexpr std::array scene_layers{std::pair("scenery", &Scene::scenery), std::pair("zones", &Scene::zones),
                                  std::pair("bases", &Scene::bases), std::pair("pieces", &Scene::pieces),
                                  std::pair("marks", &Scene::marks)};

struct PictureRequest {
    int picture = 0;
    /// Level, column and row.
    std::vector<int> tile;
    std::optional<int> sprite;
    int pixels = 64;

    static void fields(auto field) {
        field("picture", &PictureRequest::picture, {.required = true});
        field("tile", &PictureRequest::tile, {.longest = 3});
        field("sprite", &PictureRequest::sprite);
        field("pixels", &PictureRequest::pixels, {.min = 16, .max = 512});
    }
};

Value counters_on_the_wire(const GamePhone& game, const View& view) {
    Value::List counters;
    for (const Counter& counter : game.counters ? counters_of(game, view) : std::vector<Counter>()) {
        std::string text = counter.side == Side::neutral
                               ? counter.text
                               : fmt::format("{}: {}", title_of(view.table(), counter.side), counter.text);
        for (const ShownDie& die : counter.dice) {
            text += fmt::format(" {}", die.value);
        }
        counters.emplace_back(Value::List{text, css_of(colours::pale(counter.side))});
    }
    return counters;
}

/// Words in place of the map: a result, a briefing, or the 1916 clock. The first is the largest.
Value placard_on_the_wire(const GamePhone& game, const View& view) {
    Value::List lines;
    if (const std::optional<Bulletin> bulletin = game.bulletin ? game.bulletin(view) : std::nullopt) {
        lines = {bulletin->heading, bulletin->lead};
        for (const Side side : both_sides) {
            lines.emplace_back(joined(bulletin->columns[side], "\n"));
        }
    } else if (const std::optional<Placard> placard = placard_of(game, view)) {
        lines = {placard->body, placard->heading, placard->footing};
    }
    return lines;
}

Value::List log_lines(std::span<const LogEntry> log) {
    Value::List lines;
    for (const LogEntry& entry : log) {
        Value::List events;
        for (const Event& event : entry.holds() ? std::span(entry.events) : std::span<const Event>()) {
            events.emplace_back(Value::List{event.text, joined(event.working, "\n")});
        }
        if (!events.empty()) {
            lines.emplace_back(std::move(events));
        }
    }
    return lines;
}

Value::List grips_for(const Sitting& sitting) {
    Value::List grips;
    for (const Piece* piece : sitting.view.pieces()) {
        if (piece->side == sitting.seat.sender.side && piece->side != Side::neutral) {
            grips.emplace_back(
                Value::List{piece->at.x, piece->at.y, reach_of(*piece).units(), piece->id.text});
        }
    }
    return grips;
}

} // namespace

void Feed::see(std::shared_ptr<const Sitting> sitting) {
    sitting_ = std::move(sitting);
    has_new_sitting_ = true;
}

void Feed::ask(int number, Value draft) {
    asked_ = number;
    draft_ = std::move(draft);
}

Value Feed::update() {
    Value message;
    if (!sitting_ || (!has_new_sitting_ && !asked_)) {
        return message;
    }
    if (std::exchange(has_new_sitting_, false)) {
        Value now = facts();
        Value changed = now;
        std::erase_if(*changed.object(),
                      [&](const Value::Member& fact) { return facts_[fact.key] == fact.value; });
        facts_ = std::move(now);
        if (!changed.object()->empty()) {
            message.set("facts", std::move(changed));
        }
        if (Value lists = changed_lists(); !lists.is_null()) {
            message.set("lists", std::move(lists));
        }
    }
    if (Value now = panel(); now != panel_) {
        message.set("panel", panel_ = std::move(now));
    }
    if (asked_) {
        message.set("asked", *std::exchange(asked_, std::nullopt));
    }
    return message;
}

Value Feed::facts() {
    const View& view = sitting_->view;
    const Side side = sitting_->seat.sender.side;
    const Prompt prompt = sitting_->prompt();
    maps_seen_ += map_ == view.table().map ? 0 : 1;
    map_ = view.table().map;
    return Value()
        .set("title", view.table().title)
        .set("seat", sitting_->seat.title)
        .set("colours", Value::List{css_of(colours::of(side)), css_of(colours::on(side))})
        .set("size", encode(view.map().size))
        .set("map", maps_seen_)
        .set("tools", tools_for(*sitting_))
        .set("prompt", prompt.why)
        .set("is_my_move", side != Side::neutral && prompt.side == side)
        .set("counters", counters_on_the_wire(*game_, view))
        .set("placard", placard_on_the_wire(*game_, view))
        .set("arrivals", game_->phone.arrivals ? game_->phone.arrivals(view) : 0)
        .set("moment", sitting_->moment());
}

Value Feed::changed_lists() {
    Value lists;
    const auto compare = [&]<class Item>(std::string_view name, std::vector<Item>& old, std::vector<Item> now,
                                         auto write) {
        if (now != old) {
            lists.set(name, list_patch(old, now, write));
            old = std::move(now);
        }
    };
    const View& view = sitting_->view;
    Scene scene = game_->phone.scene ? game_->phone.scene(view) : scene_of(*game_, view, sitting_->units);
    for (const auto& [name, layer] : scene_layers) {
        compare(name, scene_.*layer, std::move(scene.*layer),
                [&](const SceneItem& item) { return on_the_wire(item, sprites_); });
    }
    compare("labels", scene_.labels, std::move(scene.labels),
            [](const Label& label) { return on_the_wire(label); });
    compare("grips", grips_, game_->phone.move ? grips_for(*sitting_) : Value::List(), std::identity());
    compare("log", log_, log_lines(with_clicks_merged(sitting_->log)), std::identity());
    return lists;
}

Value Feed::panel() {
    Panel panel(*game_, *sitting_, std::move(draft_));
    show_page(panel);
    draft_ = panel.draft();
    Value::List items;
    for (const auto& [name, layer] : scene_layers) {
        for (const SceneItem& item : panel.overlay.*layer) {
            items.push_back(on_the_wire(item, sprites_));
        }
    }
    Value::List labels;
    std::ranges::transform(panel.overlay.labels, std::back_inserter(labels),
                           [](const Label& label) { return on_the_wire(label); });
    return panel.on_the_wire().set("items", std::move(items)).set("labels", std::move(labels));
}

Result<Feed::Painting> Feed::painting_for(const Value& request) const {
    return decode<PictureRequest>(request).and_then([&](const PictureRequest& wanted) -> Result<Painting> {
        if (const Sprite* sprite = sprites_.find(wanted.sprite.value_or(-1))) {
            return [copy = *sprite, pixels = wanted.pixels] {
                return html::png_uri(paint_sprite(copy, pixels));
            };
        }
        const auto is_within = [](int most) {
            return [most](int number) { return number >= 0 && number <= most; };
        };
        if (!map_ || wanted.tile.size() != 3 || !is_within(deepest_level)(wanted.tile[0]) ||
            !std::ranges::all_of(std::span(wanted.tile).subspan(1), is_within((1 << wanted.tile[0]) - 1))) {
            return refuse("there is no such picture");
        }
        const Point size = (*map_)->size;
        const PixelRegion region{(tile_pixels << wanted.tile[0]) / std::max(size.x, size.y),
                                 wanted.tile[1] * tile_pixels, wanted.tile[2] * tile_pixels, tile_pixels,
                                 tile_pixels};
        // No tile is kept for another seat, which could tell by the speed of it where the enemy had been
        // looking.
        return [map = *map_, region] { return html::jpeg_uri(paint_terrain(*map, region)); };
    });
}

} // namespace sandtable::web
