#pragma once

#include "app/scene/sprite_art.hpp"

#include <map>

// A scene as the page's script takes it. assets/phone/wire.js has the same shapes as types.

namespace sandtable::web {

/// "#d63b2fff".
std::string css_of(Colour colour);

/// Numbers the figures and models that one phone has been sent, in the order that it met them.
class SpriteBook {
public:
    int number_of(const Sprite& sprite);
    /// Without its place. Null if the phone has been sent no such number.
    const Sprite* find(int number) const;

private:
    std::map<std::uint32_t, std::map<Sprite::Subject, int, SubjectOrder>> numbers_;
    std::vector<Sprite> sprites_;
};

Image paint_sprite(const Sprite& sprite, int pixels_across);

Value on_the_wire(const SceneItem& item, SpriteBook& sprites);
Value on_the_wire(const Label& label);

/// How to make one list from the last: each part is `{"keep":[from,count]}` or `{"add":item}`.
template <class Item, class Write>
Value list_patch(const std::vector<Item>& old, const std::vector<Item>& now, Write write) {
    // When nearly all has changed, looking for the rest would take longer than sending it.
    std::ptrdiff_t looks_left = 1'000'000;
    Value::List parts;
    auto next = old.begin();
    for (auto item = now.begin(); item != now.end();) {
        const auto end = next + std::min(old.end() - next, std::max<std::ptrdiff_t>(looks_left, 1));
        auto found = std::find(next, end, *item);
        looks_left -= found - next;
        if (found == end) {
            found = looks_left > 0 ? std::find(old.begin(), next, *item) : next;
            looks_left -= next - old.begin();
            if (found == next) {
                parts.push_back(Value().set("add", write(*item++)));
                continue;
            }
        }
        std::tie(next, item) = std::mismatch(found, old.end(), item, now.end());
        parts.push_back(Value().set(
            "keep", Value::List{static_cast<int>(found - old.begin()), static_cast<int>(next - found)}));
    }
    return parts;
}

} // namespace sandtable::web
