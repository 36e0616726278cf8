#pragma once

#include "rules/brigade/fire.hpp"

#include <map>
#include <unordered_map>

namespace sandtable::brigade {

/// What every part of a slice works with. While it lives no unit or HQ is added or removed, so it can find
/// each at once.
class Umpire {
public:
    Umpire(State& game, Play& running);

    State& state;
    Play& play;
    Survey survey;
    /// Something has happened that he should stop the clock for.
    bool is_needed = false;
    /// A message has reached players of that side.
    BySide<bool> rings;

    /// Null for no id, or one that has gone.
    Unit* unit(const std::optional<PieceId>& id);
    Hq* hq(const std::optional<PieceId>& id);
    const Piece* correspondent(const PieceId& id);
    /// The first HQ with players in it above a unit, or else the highest.
    Hq* commander_of(const Unit& unit);
    Hq* highest_above(const Unit& unit);
    Line* line_between(const PieceId& a, const PieceId& b);

    /// For his own log: "Dagger Trench (D4c)", or only the square.
    std::string place_name(Point at) const;
    /// A line of the log, for himself alone, with the time in front.
    void note(std::string_view text, std::vector<std::string> working = {}, std::vector<Cue> cues = {});

private:
    std::unordered_map<std::string, Unit*> units_;
    std::unordered_map<std::string, Hq*> hqs_;
    std::multimap<PieceId, Line*> lines_;
};

/// The units on the field, indexed by where they stood when it was made.
class Neighbours {
public:
    explicit Neighbours(std::vector<Unit>& units);

    /// Those still on the field that are now within reach. `drift` is how far any may have moved since.
    std::vector<Unit*> near(const Footprint& ground, Length reach, Side side, Length drift = {}) const;

private:
    std::vector<Unit*> units_;
    Grid grid_;
};

} // namespace sandtable::brigade
