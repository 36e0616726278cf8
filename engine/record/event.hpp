#pragma once

#include "engine/geometry/point.hpp"

namespace sandtable {

/// Whose eyes a screen, a reply or a picture is made for.
enum class Viewer { umpire, everyone, red, blue };

constexpr auto names_of(Viewer /*tag*/) {
    return names("umpire", "public", "red", "blue");
}

/// Who may know a thing besides the umpire. Nobody, unless they are named.
struct Audience {
    bool red = false;
    bool blue = false;

    static constexpr Audience all() { return {true, true}; }

    /// Those who are in both.
    constexpr Audience operator&(Audience other) const { return {red && other.red, blue && other.blue}; }
    constexpr Audience operator|(Audience other) const { return {red || other.red, blue || other.blue}; }

    constexpr bool includes(Viewer viewer) const {
        switch (viewer) {
        case Viewer::umpire: return true;
        case Viewer::red: return red;
        case Viewer::blue: return blue;
        default: return red && blue;
        }
    }

    bool operator==(const Audience&) const = default;
};

/// Written as the widest viewer that it includes.
template <>
struct Codec<Audience> {
    static Value write(Audience audience) {
        for (const Viewer viewer : {Viewer::everyone, Viewer::red, Viewer::blue}) {
            if (audience.includes(viewer)) {
                return encode(viewer);
            }
        }
        return encode(Viewer::umpire);
    }

    static Audience read(const Value& value, const About& about) {
        const Viewer viewer = Codec<Viewer>::read(value, about);
        return viewer == Viewer::everyone ? Audience::all()
                                          : Audience{viewer == Viewer::red, viewer == Viewer::blue};
    }
};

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
    std::string text;
    /// The arithmetic, a line for each sum or die.
    std::vector<std::string> working;
    Audience audience;
    std::vector<Cue> cues;
    /// A few words for a list of results, if it is one worth listing: "Baker killed".
    std::optional<std::string> brief;

    static void fields(auto field) {
        field("text", &Event::text, {.required = true});
        field("working", &Event::working);
        field("audience", &Event::audience);
        field("cues", &Event::cues);
        field("brief", &Event::brief);
    }
    bool operator==(const Event&) const = default;
};

} // namespace sandtable
