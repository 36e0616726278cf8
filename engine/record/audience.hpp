#pragma once

#include "engine/data/codec.hpp"

namespace sandtable {

/// Whose eyes a screen, a reply or a picture is made for. Every value after `everyone` is a side.
enum class Viewer { umpire, everyone, red, blue, green, yellow, purple, orange };

constexpr auto names_of(Viewer /*tag*/) {
    return names("umpire", "public", "red", "blue", "green", "yellow", "purple", "orange");
}

/// The sides that may know a thing, besides the umpire; and whether the room may. Nobody, unless named.
/// Every side may know a thing that the room must not see, as each would learn that the other knows.
class Audience {
public:
    constexpr Audience() = default;

    static constexpr Audience all() { return Audience((1U << (enum_names<Viewer>.size() - 1)) - 1); }
    static constexpr Audience room() { return Audience(1); }
    /// The fewest among whom that viewer is.
    static constexpr Audience of(Viewer viewer) {
        if (viewer == Viewer::umpire || viewer == Viewer::everyone) {
            return viewer == Viewer::umpire ? Audience() : all();
        }
        return Audience(1U << (static_cast<unsigned>(viewer) - 1));
    }

    constexpr Audience operator&(Audience other) const { return Audience(members_ & other.members_); }
    constexpr Audience operator|(Audience other) const { return Audience(members_ | other.members_); }
    constexpr Audience operator~() const { return Audience(all().members_ & ~members_); }

    /// The public knows only what every side does.
    constexpr bool includes(Viewer viewer) const { return (*this & of(viewer)) == of(viewer); }

    bool operator==(const Audience&) const = default;

private:
    constexpr explicit Audience(unsigned members) : members_(members) {}

    /// A bit for each viewer but the umpire.
    unsigned members_ = 0;
};

/// As the name of the one viewer that it stands for, or else as a list of its members.
template <>
struct Codec<Audience> {
    static Value write(Audience audience);
    static Audience read(const Value& value, const About& about);
};

/// Who sent a command: the host, a side, the public, or in the 1916 game an HQ.
struct Seat {
    std::string name = "host";

    static Seat of(Viewer viewer) {
        return viewer == Viewer::umpire ? Seat() : Seat{std::string(name_of(viewer))};
    }
    bool is_host() const { return *this == Seat(); }
    bool operator==(const Seat&) const = default;
};

template <>
struct Codec<Seat> {
    static Value write(const Seat& seat) { return seat.name; }
    static Seat read(const Value& value, const About& /*about*/) {
        return {read_text(value, {.longest = 200})};
    }
};

} // namespace sandtable
