#pragma once

#include "app/web/scene_wire.hpp"
#include "app/web/sitting.hpp"

namespace sandtable::web {

/// What one phone has been told, and so what it must be told next. It has no thread or socket.
class Feed {
public:
    explicit Feed(const GamePhone& game) : game_(&game) {}

    void see(std::shared_ptr<const Sitting> sitting);
    /// The answer carries the number.
    void ask(int number, Value draft);
    /// Only what has changed; null if nothing has, so that a phone cannot tell when a secret step is taken.
    Value update();

    /// The slow part of making a tile or a sprite, for another thread. It gives a data URI.
    using Painting = std::function<std::string()>;
    Result<Painting> painting_for(const Value& request) const;

private:
    Value facts();
    Value changed_lists();
    Value panel();

    const GamePhone* game_;
    std::shared_ptr<const Sitting> sitting_;
    Value draft_;
    std::optional<int> asked_;
    bool has_new_sitting_ = false;

    // As the phone has them.
    Value facts_;
    Value panel_;
    Scene scene_;
    Value::List grips_;
    Value::List log_;
    SpriteBook sprites_;
    std::optional<Battlefield> map_;
    int maps_seen_ = 0;
};

} // namespace sandtable::web
