#include "engine/data/scanner.hpp"
#include "rules/table/marking.hpp"
#include "rules/table/rule_file/formula_reading.hpp"
#include "rules/table/typed_length.hpp"

#include <limits>

namespace sandtable::rule_file {
namespace {

int whole_from(std::string_view text, int least, int most) {
    const std::optional<double> number = parse_number(text);
    if (!number || *number < least || *number > most || *number != std::floor(*number)) {
        throw Mistake(
            fmt::format("it must be a whole number from {} to {}, not {}", least, most, in_quotes(text)));
    }
    return static_cast<int>(*number);
}

Length length_from(std::string_view text) {
    const Length length = taken_from(parse_length(text)).in({});
    if (length > inches(1000)) {
        throw Mistake(fmt::format("{} is longer than the limit of 1000\"", in_quotes(text)));
    }
    return length;
}

/// The place in `choices` of the whole text.
std::size_t choice_from(std::string_view text, std::span<const std::string_view> choices,
                        std::string_view what) {
    Cursor cursor(text);
    const std::size_t found = cursor.expect_any(choices, what);
    cursor.expect_end();
    return found;
}

template <class Thing>
Thing& add_named(std::vector<Thing>& things, const std::string& name,
                 std::size_t most = most_lines_in_a_section) {
    if (name.empty() || name.size() > kit_name.longest) {
        throw Mistake(fmt::format("it needs a name of 1 to {} letters", kit_name.longest));
    }
    if (find_named(things, name)) {
        throw Mistake(fmt::format("{} is given twice", in_quotes(name)));
    }
    if (things.size() >= most) {
        throw Mistake(fmt::format("there can be {} of these at most", most));
    }
    return things.emplace_back(Thing{name});
}

void read_opening(Ruleset& rules, const Line& line) {
    switch (choice_from(line.name, names("game", "about", "turns", "phases", "objectives"),
                        "line before the first heading")) {
    case 0: rules.title = shortened(line.text, 100); break;
    case 1: rules.about.push_back(line.text); break;
    case 2: rules.kit.turns = whole_from(line.text, 1, highest_count); break;
    case 3: rules.kit.phases = listed_in(line.text); break;
    default: rules.kit.objectives = length_from(line.text);
    }
}

void read_stat(Ruleset& rules, const Line& line) {
    add_named(rules.stats.all, line.name, most_stats).value = line.text;
}

void read_weapon_stat(Ruleset& rules, const Line& line) {
    add_named(rules.weapon_stats.all, line.name, most_stats).value = line.text;
}

/// Takes an item out of a list, and says whether it was there.
bool take_item(std::vector<std::string>& items, std::string_view wanted) {
    return std::erase_if(items, [&](const std::string& item) { return same_name(item, wanted); }) > 0;
}

void read_counter(Ruleset& rules, const Line& line) {
    if (rules.stats.find(line.name)) {
        throw Mistake(fmt::format("{} is already a stat", in_quotes(line.name)));
    }
    CounterKind& counter = add_named(rules.kit.counters, line.name, most_in_a_kit);
    std::vector<std::string> items = listed_in(line.text);
    counter.clears = take_item(items, "clears each turn");
    if (items.size() > 1) {
        counter.form = CounterKind::Form::choice;
        counter.choices = std::move(items);
        return;
    }
    Cursor cursor(items.empty() ? "" : std::string_view(items.front()));
    if (cursor.take("yes or no")) {
        counter.form = CounterKind::Form::flag;
    } else if (!cursor.take("0 to")) {
        throw Mistake(
            R"(a counter is "0 to 6", "yes or no", or a list to choose from; and then "clears each turn" if it does)");
    } else if (parse_number(cursor.rest())) {
        counter.most = whole_from(std::exchange(cursor, Cursor("")).rest(), 1, highest_count);
    } else {
        counter.boxes = rules.stats.all[cursor.expect_any(names_in(rules.stats.all), "stat")].name;
    }
    cursor.expect_end();
}

void read_track(Ruleset& rules, const Line& line) {
    TrackKind& track = add_named(rules.kit.tracks, line.name, most_in_a_kit);
    std::vector<std::string> items = listed_in(line.text);
    track.each_side = take_item(items, "each side");
    if (items.size() == 1) {
        Cursor cursor(items.front());
        cursor.expect("starts at");
        track.start = whole_from(cursor.rest(), -highest_count, highest_count);
    } else {
        track.steps = std::move(items);
    }
}

void read_bag(Ruleset& rules, const Line& line) {
    Bag& bag = rules.kit.bag;
    if (same_name(line.name, "each unit")) {
        bag.each_unit = whole_from(line.text, 0, 9);
    } else if (same_name(line.name, "refill")) {
        bag.refill = static_cast<Bag::Refill>(
            choice_from(line.text, names("each turn", "when empty", "never"), "time to refill"));
    } else {
        add_named(bag.lots, line.name).count = whole_from(line.text, 1, most_lots);
    }
}

void read_band(Ruleset& rules, const Line& line) {
    const Length reach = length_from(line.text);
    if (!rules.bands.empty() && reach <= rules.bands.back().reach) {
        throw Mistake(fmt::format("ranges go from the nearest outward, and this is no farther than {}",
                                  rules.bands.back().name));
    }
    add_named(rules.bands, line.name, most_in_a_kit).reach = reach;
}

void read_arc(Ruleset& rules, const Line& line) {
    for (const std::string& item : listed_in(line.text)) {
        const auto ends = parted_at(item, "to");
        if (!ends || rules.arcs.size() >= most_in_a_kit) {
            throw Mistake(fmt::format(
                "an arc is degrees clockwise from ahead, as in \"315 to 45\"; and there are {} at most",
                most_in_a_kit));
        }
        const auto bearing = [](std::string_view text) {
            return Angle(whole_from(text.substr(0, text.find("°")), -360, 360));
        };
        rules.arcs.push_back({line.name, bearing(ends->first), bearing(ends->second)});
    }
}

void read_template(Ruleset& rules, const Line& line) {
    TemplateKind& kind = add_named(rules.templates, line.name, most_in_a_kit);
    const auto scatter = parted_at(line.text, "scatters");
    const std::vector<std::string> items = listed_in(scatter ? scatter->first : line.text);
    if (scatter) {
        taken_from(scatter_pool(kind.scatter = scatter->second, true));
    }
    Cursor cursor(items.empty() ? "" : std::string_view(items.front()));
    if (cursor.take("cone") && items.size() == 2) {
        kind.stencil = {Stencil::Form::cone, length_from(cursor.rest())};
        kind.stencil.degrees =
            whole_from(split(items.back(), " °d").empty() ? "" : split(items.back(), " °d").front(), 1, 180);
        return;
    }
    if (items.size() != 1 || Cursor(items.front()).is_at("cone")) {
        throw Mistake(
            R"(a template is 3", or 2" x 4", or "cone 8, 30 degrees", or "line 12 x 1"; and then "scatters 2d6" if it does)");
    }
    const bool is_a_line = cursor.take("line");
    const Shape shape = taken_from(taken_from(parse_size(cursor.rest(), Unit::inches)).shape_in({}));
    const auto form = shape.form == Shape::Form::round ? Stencil::Form::round : Stencil::Form::rect;
    kind.stencil = is_a_line ? Stencil{Stencil::Form::line, shape.width, shape.depth}
                             : Stencil{form, shape.depth, shape.width};
    taken_from(decode<Stencil>(encode(kind.stencil)));
}

void read_weapon(Ruleset& rules, const Line& line) {
    Profile& weapon = add_named(rules.weapons, line.name, most_profiles);
    for (const std::string& item : listed_in(line.text)) {
        Cursor cursor(item);
        const Stat& stat =
            rules.weapon_stats.all[cursor.expect_any(names_in(rules.weapon_stats.all), "weapon stat")];
        cursor.take(":");
        weapon.stats.set(stat.name, std::string(cursor.rest()));
    }
}

/// "1 x Machine gun" is one for the unit, where "Rifle" is one each.
std::vector<Profile> weapons_from(std::string_view text, const Ruleset& rules) {
    std::vector<Profile> weapons;
    for (const std::string& item : listed_in(text)) {
        const Lot lot = taken_from(parse_lots(item)).front();
        const Profile& weapon = rules.weapons[choice_from(lot.name, names_in(rules.weapons), "weapon")];
        add_named(weapons, weapon.name) = {
            weapon.name, lot.name == item ? std::nullopt : std::optional(lot.count), weapon.stats};
    }
    return weapons;
}

void read_unit(Ruleset& rules, const Line& line) {
    UnitType& unit = rules.units.back();
    std::vector<std::string_view> known{"figures", "look", "base", "points", "weapons", "notes"};
    const std::size_t first_stat = known.size();
    std::ranges::copy(names_in(rules.stats.all), std::back_inserter(known));
    switch (const std::size_t found = choice_from(line.name, known, "stat")) {
    case 0: unit.figures = whole_from(line.text, 1, most_figures); break;
    case 1: unit.look = static_cast<Look>(choice_from(line.text, enum_names<Look>, "look")); break;
    case 2:
        unit.base = taken_from(
            decode<Shape>(encode(taken_from(taken_from(parse_size(line.text, Unit::inches)).shape_in({})))));
        break;
    case 3: unit.card.points = whole_from(line.text, 0, 100'000); break;
    case 4: unit.card.weapons = weapons_from(line.text, rules); break;
    case 5: unit.card.notes = line.text; break;
    default: add_named(unit.card.stats.all, rules.stats.all[found - first_stat].name).value = line.text;
    }
}

/// "3", "3 to 5", "3-5", "6+", "6 or more", "2 or less", or a word.
Key key_from(const std::string& text) {
    static const std::regex run(
        R"re((-?\d{1,9}(?:\.\d{1,6})?)"?(?: ?(?:to|-) ?(-?\d{1,9}(?:\.\d{1,6})?)"?| ?(\+|or more)| (or less))?)re",
        std::regex::icase);
    constexpr double endless = std::numeric_limits<double>::max();
    std::smatch parts;
    if (!std::regex_match(text, parts, run)) {
        return {text};
    }
    const double first = parse_number(parts.str(1)).value_or(0);
    const double last = parts[3].matched ? endless : parse_number(parts.str(2)).value_or(first);
    if (last < first) {
        throw Mistake(fmt::format("{} runs backward", in_quotes(text)));
    }
    return {text, std::pair(parts[4].matched ? -endless : first, last)};
}

void read_table(Ruleset& rules, const Line& line) {
    LookUp& table = rules.tables.back();
    std::vector<std::string> cells = listed_in(line.text);
    if (same_name(line.name, "columns") && table.rows.empty() && table.columns.empty()) {
        std::ranges::transform(cells, std::back_inserter(table.columns), key_from);
        return;
    }
    if (cells.size() != std::max<std::size_t>(1, table.columns.size())) {
        throw Mistake(table.columns.empty()
                          ? "a row has one value, unless a line \"columns:\" comes first"
                          : fmt::format("this row has {}, and the table has {}",
                                        counted(static_cast<int>(cells.size()), "value"),
                                        counted(static_cast<int>(table.columns.size()), "column")));
    }
    table.rows.push_back({key_from(line.name), std::move(cells)});
}

struct SectionKind {
    std::string_view name;
    void (*read)(Ruleset& rules, const Line& line) = nullptr;
    /// For a heading that names one thing.
    void (*begin)(Ruleset& rules, const std::string& name) = nullptr;
};

/// They are read in this order, wherever they stand in the file, as each may name things from those before
/// it.
constexpr std::array section_kinds{
    SectionKind{"", read_opening},
    SectionKind{"stats", read_stat},
    SectionKind{"weapon stats", read_weapon_stat},
    SectionKind{"counters", read_counter},
    SectionKind{"tracks", read_track},
    SectionKind{"bag", read_bag},
    SectionKind{"ranges", read_band},
    SectionKind{"arcs", read_arc},
    SectionKind{"templates", read_template},
    SectionKind{"weapons", read_weapon},
    SectionKind{"unit", read_unit,
                [](Ruleset& rules, const std::string& name) { add_named(rules.units, name); }},
    SectionKind{"table", read_table,
                [](Ruleset& rules, const std::string& name) { add_named(rules.tables, name); }},
    SectionKind{"procedure", nullptr,
                [](Ruleset& rules, const std::string& name) { add_named(rules.procedures, name, 24); }}};

void read_section(Ruleset& rules, const SectionKind& kind, const Section& section) {
    on_line(section.heading.number, [&] {
        if (!kind.begin) {
            Cursor(section.heading.text).expect_end();
        } else if (kind.begin(rules, section.heading.text); section.lines.empty() && kind.read != read_unit) {
            throw Mistake("there is nothing under this heading");
        }
    });
    if (!kind.read) {
        if (rules.arcs.empty()) {
            rules.arcs = {{"front", Angle(315), Angle(45)},
                          {"rear", Angle(135), Angle(225)},
                          {"flank", Angle(45), Angle(315)}};
        }
        rules.procedures.back() = procedure_in(section, rules);
        return;
    }
    for (const Line& line : section.lines) {
        on_line(line.number, [&] {
            const Kit before = rules.kit;
            kind.read(rules, line);
            if (rules.kit != before) {
                taken_from(decode<Kit>(encode(rules.kit)).and_then(check_kit));
            }
        });
    }
}

} // namespace

Result<Ruleset> parse_ruleset(std::string_view text) {
    Ruleset rules;
    return caught([&] {
               const std::vector<Section> sections =
                   sections_of(text, names_in(std::span(section_kinds).subspan(1)));
               for (const SectionKind& kind : section_kinds) {
                   for (const Section& section : sections) {
                       if (section.heading.name == kind.name) {
                           read_section(rules, kind, section);
                       }
                   }
               }
               if (rules.title.empty()) {
                   throw Mistake("line 1: a rule file starts with its name, as in \"game: Hedge and Ditch\"");
               }
           })
        .map([&] { return std::move(rules); });
}

} // namespace sandtable::rule_file
