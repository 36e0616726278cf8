#pragma once

#include "engine/dice/shown_die.hpp"
#include "engine/geometry/point.hpp"
#include "engine/record/audience.hpp"

namespace sandtable {

/// Something for the table to show as an event happens.
struct Cue {
    enum class Kind { shot, burst, caption, step, lob };

    Kind kind = Kind::caption;
    Point at{};
    /// Where a shot, a step or a lob came from.
    std::optional<Point> from;
    /// A burst's size.
    std::optional<Length> radius;
    /// A caption's words.
    std::optional<std::string> text;

    static Cue shot(Point from, Point at) { return {.kind = Kind::shot, .at = at, .from = from}; }
    static Cue step(Point from, Point at) { return {.kind = Kind::step, .at = at, .from = from}; }
    static Cue lob(Point from, Point at) { return {.kind = Kind::lob, .at = at, .from = from}; }
    static Cue burst(Point at, Length radius) { return {.kind = Kind::burst, .at = at, .radius = radius}; }
    static Cue caption(Point at, std::string text) { return {.at = at, .text = std::move(text)}; }

    static void fields(auto field) {
        field("kind", &Cue::kind, {.required = true});
        field("at", &Cue::at, {.required = true});
        field("from", &Cue::from);
        field("radius", &Cue::radius);
        field("text", &Cue::text);
    }
    bool operator==(const Cue&) const = default;
};

constexpr auto names_of(Cue::Kind /*tag*/) {
    return names("shot", "burst", "caption", "step", "lob");
}

/// One entry in the log.
struct Event {
    static constexpr bool is_terse = true;
    std::string text;
    /// The arithmetic, a line for each sum or die.
    std::vector<std::string> working;
    Audience audience;
    std::vector<Cue> cues;
    /// A few words for a list of results, if it is one worth listing: "Baker killed".
    std::optional<std::string> brief;
    /// The id of a piece that it would give away.
    std::string about;
    /// A seat within a side, such as an HQ, hears only what the public does and what names it here.
    std::string reader;
    /// Dice for the room to see.
    std::vector<ShownDie> faces;
    /// Names the counter, if it says only where one now stands. Then the next click on it takes its place.
    std::string counter;

    static void fields(auto field) {
        field("text", &Event::text);
        field("working", &Event::working);
        field("audience", &Event::audience);
        field("cues", &Event::cues);
        field("brief", &Event::brief);
        field("about", &Event::about);
        field("reader", &Event::reader);
        field("faces", &Event::faces);
        field("counter", &Event::counter);
    }
    bool operator==(const Event&) const = default;
};

/// A piece that the host has hidden from some who knew of it.
struct Concealment {
    std::string piece;
    Audience still_known_to;

    static void fields(auto field) {
        field("piece", &Concealment::piece, {.required = true});
        field("still_known_to", &Concealment::still_known_to);
    }
    bool operator==(const Concealment&) const = default;
};

} // namespace sandtable
