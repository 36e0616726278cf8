#include "rules/brigade/rule_tables.hpp"

#include "engine/data/text.hpp"
#include "rules/brigade/options.hpp"
#include "rules/brigade/tables.hpp"

namespace sandtable::brigade {
namespace {

constexpr About wof_limits{.label = "Weight of fire", .required = true, .min = 0, .max = 1000};

/// Names with commas between them.
template <class Factor>
struct FactorList {
    std::vector<Factor> factors;
};

} // namespace
} // namespace sandtable::brigade

template <class Factor>
struct sandtable::Codec<sandtable::brigade::FactorList<Factor>> {
    using List = brigade::FactorList<Factor>;
    static constexpr Input input = Input::text;

    static Value write(const List& list) {
        std::vector<std::string_view> words;
        std::ranges::transform(list.factors, std::back_inserter(words), name_of<Factor>);
        return joined(words);
    }

    /// By the words that the form offers, or by its name.
    static Factor factor_called(std::string_view words, const About& about) {
        for (std::size_t index = 0; index < enum_names<Factor>.size(); ++index) {
            if (same_name(words, brigade::words_for(static_cast<Factor>(index)))) {
                return static_cast<Factor>(index);
            }
        }
        return Codec<Factor>::read(words, about);
    }

    static List read(const Value& value, const About& about) {
        List list;
        for (const std::string_view word : split(read_text(value, about), ",;")) {
            if (!trimmed(word).empty()) {
                list.factors.push_back(factor_called(trimmed(word), about));
            }
        }
        return list;
    }
};

namespace sandtable::brigade {
namespace {

Ruling ruling_on(std::string_view field, const Test& test, std::string_view yes, std::string_view no) {
    return {Value().set(field, test.succeeds()),
            fmt::format("{}: {}", test.succeeds() ? yes : no,
                        test.limit == 0 ? "there is no weight of fire, so no roll" : to_text(test))};
}

struct WofQuery {
    static constexpr std::string_view name = "brigade.wof";
    static constexpr std::string_view title = "Weight of fire";
    static constexpr std::string_view outcome = "wof";
    Firer firer = Firer::field;
    Cover target = Cover::open;

    static void fields(auto field) {
        field("firer", &WofQuery::firer, {.label = "Firer", .required = true});
        field("target", &WofQuery::target, {.label = "Target"});
    }
};

Ruling look_up(const WofQuery& query, const Options& /*options*/, Dice& /*dice*/) {
    const int wof = weight_of_fire(query.firer, query.target);
    return {Value().set("wof", wof),
            fmt::format("Weight of fire (WOF) {}, on a target {}", wof,
                        row_for(names("in the open", "behind a parapet", "in a strongpoint", "in a dugout"),
                                query.target))};
}

struct PinQuery {
    static constexpr std::string_view name = "brigade.pin";
    static constexpr std::string_view title = "Pinning";
    static constexpr std::string_view outcome = "pinned";
    int wof = 0;
    int boxes_lost = 0;
    bool near_trench = false;

    static void fields(auto field) {
        field("wof", &PinQuery::wof, wof_limits);
        field("boxes_lost", &PinQuery::boxes_lost, {.label = "Boxes lost", .min = 0, .max = 4});
        field("near_trench", &PinQuery::near_trench, {.label = "Within 25 m of the enemy trench"});
    }
};

Ruling look_up(const PinQuery& query, const Options& options, Dice& dice) {
    return ruling_on(
        "pinned",
        roll_pin("the unit", query.wof, options.losses_pin ? query.boxes_lost : 0, query.near_trench, dice),
        "Pinned", "Not pinned");
}

struct HitQuery {
    static constexpr std::string_view name = "brigade.hit";
    static constexpr std::string_view title = "A box lost, or a hit on a work, wire, line or runner";
    static constexpr std::string_view outcome = "hit";
    int wof = 0;
    bool buried = false;

    static void fields(auto field) {
        field("wof", &HitQuery::wof, wof_limits);
        field("buried", &HitQuery::buried, {.label = "A deeply buried line"});
    }
};

Ruling look_up(const HitQuery& query, const Options& /*options*/, Dice& dice) {
    return ruling_on("hit", roll_at_or_under("the target", query.wof, dice, query.buried ? 1 : 0), "Hit",
                     "Not hit");
}

struct MoveQuery : Going {
    static constexpr std::string_view name = "brigade.move";
    static constexpr std::string_view title = "Rate of advance";
    static constexpr std::string_view outcome = "metres";

    static void fields(auto field) {
        field("gait", &MoveQuery::gait, {.label = "Going"});
        field("tank", &MoveQuery::is_tank, {.label = "A tank"});
        field("under_fire", &MoveQuery::under_fire, {.label = "Under any fire"});
        field("wire", &MoveQuery::through_wire, {.label = "Through cut or friendly wire"});
        field("won_melee", &MoveQuery::won_melee, {.label = "After winning a melee"});
        field("rough", &MoveQuery::rough, {.label = "Rough ground"});
        field("night", &MoveQuery::night, {.label = "Night"});
    }
};

Ruling look_up(const MoveQuery& query, const Options& /*options*/, Dice& /*dice*/) {
    return {Value().set("metres", encode(rate_of(query))),
            figures(rate_of(query).units()) + " m in a slice of 5 minutes"};
}

struct WireQuery {
    static constexpr std::string_view name = "brigade.wire";
    static constexpr std::string_view title = "Delay in wire";
    static constexpr std::string_view outcome = "minutes";
    Wire stage = Wire::gapped;
    bool under_fire = false;

    static void fields(auto field) {
        field("stage", &WireQuery::stage, {.label = "The wire is", .required = true});
        field("under_fire", &WireQuery::under_fire, {.label = "Under any fire"});
    }
};

Ruling look_up(const WireQuery& query, const Options& options, Dice& dice) {
    if (query.stage == Wire::uncut && options.uncut_wire_stops) {
        return {Value().set("minutes", "never"), "Uncut wire stops infantry"};
    }
    const Minutes delay = roll_wire_delay("the unit", query.stage, query.under_fire, dice);
    return {Value().set("minutes", delay.count()),
            fmt::format("Delayed {}: {} minutes for each level of wire", to_text(delay),
                        query.under_fire ? "2d6" : "1d6")};
}

struct MeleeQuery {
    static constexpr std::string_view name = "brigade.melee";
    static constexpr std::string_view title = "Melee";
    static constexpr std::string_view outcome = "winner";
    FactorList<MeleeFactor> a;
    FactorList<MeleeFactor> b;

    static void fields(auto field) {
        field("a", &MeleeQuery::a,
              {.label = "Side A: type any of outnumbered, outnumbered two to one, tank, dugout, no bombs, "
                        "elite, raw"});
        field("b", &MeleeQuery::b, {.label = "Side B"});
    }
};

Ruling look_up(const MeleeQuery& query, const Options& /*options*/, Dice& dice) {
    const Score a = roll_melee("A", query.a.factors, dice);
    const Score b = roll_melee("B", query.b.factors, dice);
    const std::size_t result = (a.total >= b.total ? 1 : 0) + (a.total > b.total ? 1 : 0);
    return {Value().set("winner", names("b", "none", "a")[result]),
            fmt::format("{}: A {}; B {}", names("B wins", "Nothing is decided", "A wins")[result], a.working,
                        b.working)};
}

struct MoraleQuery {
    static constexpr std::string_view name = "brigade.morale";
    static constexpr std::string_view title = "Morale";
    static constexpr std::string_view outcome = "result";
    FactorList<MoraleFactor> factors;

    static void fields(auto field) {
        field("factors", &MoraleQuery::factors,
              {.label = "Type any of brilliant leader, good leader, weak leader, veteran, raw, "
                        "quarter strength, hungry"});
    }
};

Ruling look_up(const MoraleQuery& query, const Options& /*options*/, Dice& dice) {
    const Score score = roll_morale("the battalion", query.factors.factors, dice);
    const Morale result = morale_for(score.total);
    return {Value().set("result", encode(result)),
            fmt::format("It {}: {}",
                        row_for(names("carries on", "holds, and ignores riskier orders", "runs"), result),
                        score.working)};
}

struct TankQuery {
    static constexpr std::string_view name = "brigade.tank";
    static constexpr std::string_view title = "A tank's start";
    static constexpr std::string_view outcome = "result";

    static void fields(auto /*field*/) {}
};

Ruling look_up(const TankQuery& /*query*/, const Options& /*options*/, Dice& dice) {
    const TankStart start = roll_tank_start("the tank", dice);
    return {Value().set("result", encode(start)),
            fmt::format("It {}: d6 {}", spoken(name_of(start)), dice.rolls().back().face)};
}

struct DigQuery {
    static constexpr std::string_view name = "brigade.dig";
    static constexpr std::string_view title = "Digging";
    static constexpr std::string_view outcome = "hours";
    Earthwork work = Earthwork::fire_trench;
    Beginning from = Beginning::scratch;
    Length length = metres(100);
    bool under_fire = false;

    static void fields(auto field) {
        field("work", &DigQuery::work, {.label = "Work", .required = true});
        field("from", &DigQuery::from, {.label = "From"});
        field("length", &DigQuery::length, {.label = "Length (m)", .min = 0, .max = 100'000});
        field("under_fire", &DigQuery::under_fire, {.label = "Under fire"});
    }
};

Ruling look_up(const DigQuery& query, const Options& /*options*/, Dice& /*dice*/) {
    const Minutes time = time_to_dig(query.work, query.from, query.length) * (query.under_fire ? 2 : 1);
    const int platoons = platoons_to_dig(query.work);
    return {Value().set("hours", time.count() / 60.0),
            fmt::format("{}, for sappers{}", to_text(time),
                        platoons == 0 ? "" : " and " + counted(platoons, "platoon"))};
}

} // namespace

std::vector<RuleTable> rule_tables() {
    return {rule_table<Options>(WofQuery()),    rule_table<Options>(PinQuery{2}),
            rule_table<Options>(HitQuery{2}),   rule_table<Options>(MoveQuery()),
            rule_table<Options>(WireQuery()),   rule_table<Options>(MeleeQuery()),
            rule_table<Options>(MoraleQuery()), rule_table<Options>(TankQuery()),
            rule_table<Options>(DigQuery())};
}

} // namespace sandtable::brigade
