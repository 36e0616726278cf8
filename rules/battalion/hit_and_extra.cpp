#include "rules/battalion/hit_and_extra.hpp"

#include "engine/data/text.hpp"

namespace sandtable::battalion {
namespace {

bool is_armoured(const Element& target) {
    return target.kind == Element::Kind::afv && (target.armour > 0 || target.open_top);
}

int usual_die(const Element& target) {
    int own = target.kind == Element::Kind::gun ? 10 : 6;
    if (is_armoured(target)) {
        own = target.open_top ? 16 : 20;
    }
    return std::max(own, row_for(std::array{6, 10, 16, 20}, target.cover));
}

/// How many of the limits the number has reached.
int reached(int number, std::span<const int> limits) {
    return static_cast<int>(std::ranges::count_if(limits, [&](int limit) { return number >= limit; }));
}

} // namespace

int calibre_of(const Guns& guns) {
    return guns.calibre.value_or(row_for(std::array{50, 75, 105, 150, 203, 50, 81, 120}, guns.weapon));
}

std::string called(const Guns& guns) {
    return guns.aircraft ? std::string(row_for(names("aircraft MG", "aircraft cannon", "aircraft bomb"),
                                               *guns.aircraft))
                         : spoken(name_of(guns.weapon));
}

const Guns& heaviest_of(std::span<const Guns> guns) {
    return *std::ranges::max_element(guns, {}, [](const Guns& each) {
        return each.aircraft ? row_for(std::array{8, 20, 159}, *each.aircraft) : calibre_of(each);
    });
}

ExtraDie extra_die(const Element& target, const Guns& guns, int templates) {
    ExtraDie die{.usual = usual_die(target),
                 .calibre_steps = guns.aircraft ? 0 : -reached(calibre_of(guns), calibres_that_step),
                 .gunner_steps = row_for(std::array{3, 3, 2, 0, -1}, guns.gunners),
                 .stack_steps = 1 - templates};
    const auto rung = std::ranges::find(extra_ladder, die.usual) - extra_ladder.begin() + die.calibre_steps +
                      die.gunner_steps + die.stack_steps;
    die.sides = extra_ladder[std::clamp<std::ptrdiff_t>(rung, 0, extra_ladder.size() - 1)];
    return die;
}

int extra_hits(const Element& target, const Guns& guns) {
    // clang-format off
    constexpr std::array<std::array<int, 7>, 6> table{{
        // <80 <125 <160 larger  MG cannon bomb
        {   1,   2,   2,   2,     2,   2,   2},    // men
        {   2,   2,   3,   3,     2,   2,   3},    // softskin
        {   2,   2,   2,   2,     2,   2,   2},    // gun
        {   1,   1,   2,   2,     0,   2,   2},    // armour 1–3
        {   0,   1,   2,   2,     0,   2,   2},    // armour 4–6
        {   0,   0,   1,   2,     0,   1,   1}}};  // armour 7+
    // clang-format on
    const int row = is_armoured(target) ? 3 + reached(target.armour, armour_rows)
                                        : row_for(std::array{0, 1, 2, 1}, target.kind);
    return table[row][guns.aircraft ? 4 + static_cast<int>(*guns.aircraft)
                                    : reached(calibre_of(guns), calibre_columns)];
}

ExtraRoll roll_extra(const Element& target, const Guns& guns, int templates, bool harassing,
                     const Subject& who, Dice& dice) {
    const ExtraDie die = extra_die(target, guns, templates);
    const int face = dice.roll({{"shelling", who.id, who.name}, die.sides, {die.sides - 1}});
    const int top = face == die.sides ? 1 : 0;
    return {die, face, harassing ? top : 1 + top * extra_hits(target, guns)};
}

std::string extra_working(const Guns& guns, bool harassing, const ExtraRoll& roll) {
    std::string text = fmt::format("d{}", roll.die.usual);
    const auto add = [&](int steps, std::string_view reason) {
        text +=
            steps == 0 ? "" : fmt::format(", {}{} for {}", steps < 0 ? "−" : "+", std::abs(steps), reason);
    };
    add(roll.die.calibre_steps, fmt::format("{} mm", calibre_of(guns)));
    add(roll.die.gunner_steps, fmt::format("{} gunners", name_of(guns.gunners)));
    add(roll.die.stack_steps, "stacked templates");
    text +=
        fmt::format("{} rolls {}; ",
                    roll.die.sides == roll.die.usual ? "" : fmt::format(": d{}", roll.die.sides), roll.face);
    if (harassing) {
        return text + "harassing fire hits only on the top face";
    }
    return text + (roll.face == roll.die.sides ? fmt::format("1 hit and {} extra", roll.hits - 1) : "1 hit");
}

} // namespace sandtable::battalion
