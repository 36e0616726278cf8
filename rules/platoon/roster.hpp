#pragma once

#include "rules/table/by_side.hpp"

namespace sandtable::platoon {

// A platoon and its men. Nobody ever leaves the list, so that every man is accounted for.

using sandtable::title_of;

enum class Nation { british, german, us, soviet };

constexpr auto names_of(Nation /*tag*/) {
    return names("british", "german", "us", "soviet");
}

enum class Quality { green, regular, elite };

constexpr auto names_of(Quality /*tag*/) {
    return names("green", "regular", "elite");
}

enum class Rank { ranker, junior, senior };

constexpr auto names_of(Rank /*tag*/) {
    return names("ranker", "junior", "senior");
}

/// The wounded and the dispersed miss a turn. One who is gone has been relieved, promoted away, or kept as a
/// prisoner for good; one who is recalled had only been lent.
enum class Presence { present, wounded, dispersed, captured, dead, gone, recalled };

constexpr auto names_of(Presence /*tag*/) {
    return names("present", "wounded", "dispersed", "captured", "dead", "gone", "recalled");
}

/// What a game has done to a man. Killed means only that he is out of it; the casualty table has the last
/// word.
enum class Loss { none, killed, dispersed, captured };

constexpr auto names_of(Loss /*tag*/) {
    return names("none", "killed", "dispersed", "captured");
}

enum class Feat {
    stormed_mg,
    destroyed_armour,
    won_alone,
    hand_to_hand,
    rescued_senior,
    rescued_junior,
    escaped,
    agreed
};

constexpr auto names_of(Feat /*tag*/) {
    return names("stormed-mg", "destroyed-armour", "won-alone", "hand-to-hand", "rescued-senior",
                 "rescued-junior", "escaped", "agreed");
}

struct Deed {
    Feat feat = Feat::agreed;
    /// The dice that it adds.
    int extra = 0;

    static void fields(auto field) {
        field("feat", &Deed::feat);
        field("extra", &Deed::extra, {.min = 0, .max = 12});
    }
    bool operator==(const Deed&) const = default;
};

struct Medal {
    std::string name;
    /// Its place on its ladder, from 0.
    int step = 0;

    static void fields(auto field) {
        field("name", &Medal::name, {.required = true, .longest = 200});
        field("step", &Medal::step, {.min = 0, .max = 20});
    }
    bool operator==(const Medal&) const = default;
};

struct Character {
    std::string background;
    int age = 20;
    std::string home;
    std::string build;
    /// What his background adds to each opinion, if he comes to lead the platoon.
    int co = 0;
    int men = 0;
    std::string nickname;
    std::vector<Medal> medals;

    static void fields(auto field) {
        field("background", &Character::background, {.label = "Background", .longest = 400});
        field("age", &Character::age, {.label = "Age", .min = 14, .max = 99});
        field("home", &Character::home, {.label = "Home", .longest = 200});
        field("build", &Character::build, {.label = "Build", .longest = 200});
        field("co", &Character::co, {.min = -12, .max = 12});
        field("men", &Character::men, {.min = -12, .max = 12});
        field("nickname", &Character::nickname, {.label = "Nickname", .longest = 200});
        field("medals", &Character::medals, {.longest = 200});
    }
    bool operator==(const Character&) const = default;
};

/// A stand-in's own post, to go back to.
struct Acting {
    /// The number of the man whose post he holds.
    int instead_of = 0;
    /// None for one who has been lent to the platoon.
    std::optional<Rank> rank;
    std::string team;
    bool accepted = true;

    static void fields(auto field) {
        field("instead_of", &Acting::instead_of, {.required = true});
        field("rank", &Acting::rank);
        field("team", &Acting::team, {.longest = 200});
        field("accepted", &Acting::accepted);
    }
    bool operator==(const Acting&) const = default;
};

struct Man {
    /// From 1, within his platoon.
    int number = 0;
    std::string name;
    Rank rank = Rank::ranker;
    bool officer = false;
    /// A ranker's team, or the section that a leader is with.
    std::string team;
    Presence presence = Presence::present;
    /// The turn in which that last changed.
    int since = 0;
    bool accepted = true;
    std::optional<Acting> acting;
    std::optional<Character> character;

    // In the game that is being played.
    Loss loss = Loss::none;
    int wounds = 0;
    std::vector<Deed> deeds;

    bool is_leader() const { return rank != Rank::ranker; }
    bool is_present() const { return presence == Presence::present; }
    bool is_in_play() const { return is_present() && loss == Loss::none; }
    bool misses_a_turn() const { return presence == Presence::wounded || presence == Presence::dispersed; }
    /// A prisoner counts as lost, though a leader may yet escape.
    bool is_lost() const {
        return presence == Presence::captured || presence == Presence::dead || presence == Presence::gone;
    }
    bool may_return() const { return misses_a_turn() || (presence == Presence::captured && is_leader()); }

    static void fields(auto field) {
        field("number", &Man::number, {.required = true, .min = 1});
        field("name", &Man::name, {.label = "Name", .longest = 200});
        field("rank", &Man::rank, {.label = "Rank"});
        field("officer", &Man::officer, {.label = "An officer"});
        field("team", &Man::team, {.longest = 200});
        field("presence", &Man::presence, {.label = "He is"});
        field("since", &Man::since, {.min = 0});
        field("accepted", &Man::accepted, {.label = "Accepted by his men"});
        field("acting", &Man::acting);
        field("character", &Man::character);
        field("loss", &Man::loss, {.label = "In this game"});
        field("wounds", &Man::wounds, {.min = 0, .max = 9});
        field("deeds", &Man::deeds, {.longest = 20});
    }
    bool uses(std::string_view key) const { return is_leader() || (key != "officer" && key != "accepted"); }
    bool operator==(const Man&) const = default;
};

enum class Nerve { steady, pinned, broken };

constexpr auto names_of(Nerve /*tag*/) {
    return names("steady", "pinned", "broken");
}

/// The section of the senior leaders, and of the teams that belong to no other.
inline constexpr std::string_view headquarters = "HQ";

struct Team {
    /// No other team or section has it.
    std::string name;
    std::string section{headquarters};
    std::string kit;
    /// The rankers that it ought to have.
    int establishment = 0;
    int shock = 0;
    Nerve nerve = Nerve::steady;

    static void fields(auto field) {
        field("name", &Team::name, {.required = true, .longest = 200});
        field("section", &Team::section, {.longest = 200});
        field("kit", &Team::kit, {.longest = 200});
        field("establishment", &Team::establishment, {.min = 0, .max = 99});
        field("shock", &Team::shock, {.min = 0, .max = 99});
        field("nerve", &Team::nerve);
    }
    bool operator==(const Team&) const = default;
};

inline constexpr std::size_t most_teams = 40;
inline constexpr std::size_t most_men = 2000;

struct Platoon {
    std::string name;
    Nation nation = Nation::british;
    Quality quality = Quality::regular;
    std::vector<Team> teams;
    std::vector<Man> men;

    static void fields(auto field) {
        field("name", &Platoon::name, {.longest = 200});
        field("nation", &Platoon::nation);
        field("quality", &Platoon::quality);
        field("teams", &Platoon::teams, {.longest = most_teams});
        field("men", &Platoon::men, {.longest = most_men});
    }
    bool operator==(const Platoon&) const = default;
};

/// Null if it has no man of that number.
auto* find_man(auto& platoon, int number) {
    const auto found = std::ranges::find(platoon.men, number, &Man::number);
    return found == platoon.men.end() ? nullptr : &*found;
}

auto* find_team(auto& platoon, std::string_view name) {
    const auto found = std::ranges::find(platoon.teams, name, &Team::name);
    return found == platoon.teams.end() ? nullptr : &*found;
}

Result<const Man*> require_man(const Platoon& platoon, int number);
Result<const Team*> require_team(const Platoon& platoon, std::string_view name);

/// Headquarters first, and then in the order of their teams.
std::vector<std::string> sections_of(const Platoon& platoon);
std::string section_of(const Platoon& platoon, const Man& man);

/// Those present in a team, or in a section with its leaders first.
std::vector<const Man*> men_of(const Platoon& platoon, std::string_view group);

int count_men(const Platoon& platoon, bool (Man::*test)() const);

/// The senior leader in charge: an officer before an NCO. Null if none is present.
const Man* platoon_leader(const Platoon& platoon);

/// "Lt J. R. Hale", or for a man with no name, "Corporal, 2 Section" or "Man 14".
std::string title_of(const Platoon& platoon, const Man& man);

/// Gives the new man, who has the next number.
Man& enlist(Platoon& platoon, Man man);

} // namespace sandtable::platoon
