#include "rules/format_1.hpp"

#include "engine/data/fields.hpp"
#include "engine/data/text.hpp"
#include "engine/picture/picture_file.hpp"

#include <algorithm>
#include <cctype>
#include <functional>
#include <map>

namespace sandtable::format_1 {
namespace {

std::string_view text_of(const Value& value) {
    return value.text() ? *value.text() : std::string_view();
}

bool is_verb(const Value& command, std::string_view verb) {
    return same_name(text_of(command["do"]), verb);
}

/// The items of an object's list; none if it has no such list.
std::span<Value> items_of(Value& object, std::string_view key) {
    Value* member = object.find(key);
    return member && member->list() ? *member->list() : std::span<Value>();
}

/// The command itself, or each part of a `together`.
void collect_parts(Value& command, std::vector<Value*>& parts) {
    if (!is_verb(command, "together")) {
        parts.push_back(&command);
    }
    for (Value& part : items_of(command, "commands")) {
        collect_parts(part, parts);
    }
}

bool is_new_shoot(const Value& command) {
    return is_verb(command, "shoot") && (command["number"].is_null() || command["number"] == Value(0));
}

/// "the CO's opinion" as "the-cos-opinion". A repeated throw had its number, and now goes by its order.
std::string rule_for(std::string_view words) {
    static const std::map<std::string_view, std::string_view> renamed{
        {"more dead than the enemy", "more-dead"},
        {"fewer dead than the enemy", "fewer-dead"},
        {"an NCO lost", "nco-lost"},
        {"5 or more dead", "many-dead"},
        {"2 or fewer dead", "few-dead"}};
    if (const auto found = renamed.find(words); found != renamed.end()) {
        return std::string(found->second);
    }
    std::string rule;
    for (const unsigned char letter : words.substr(0, words.find(", throw "))) {
        if (letter != '\'' && letter != ',') {
            rule += letter == ' ' ? '-' : static_cast<char>(std::tolower(letter));
        }
    }
    return rule;
}

/// One who is no piece: a side, a message, or a platoon's man, who was "Sgt Hale (Red 3)" or "Red's man 3".
std::string who_else(std::string_view who) {
    if (const std::size_t open = who.rfind(" ("); who.ends_with(')') && open != std::string_view::npos) {
        return std::string(who.substr(open + 2, who.size() - open - 3));
    }
    constexpr std::string_view infix = "'s man";
    const std::size_t at = who.find(infix);
    return at == std::string_view::npos ? std::string(who) : std::string(who).erase(at, infix.size());
}

/// What the commands made up, as the step's patch has it, so that a correction makes up the same.
void pin_numbers(std::span<Value* const> parts, const Value& forward) {
    const auto pin = [&](const auto& is_maker, std::string_view list, std::string_view key,
                         std::string_view field) {
        const Value::List* made = forward[list]["put"].list();
        auto left = static_cast<std::size_t>(
            std::ranges::count_if(parts, [&](Value* part) { return is_maker(*part); }));
        for (Value* part : parts) {
            if (made && left <= made->size() && is_maker(*part)) {
                part->set(field, (*made)[made->size() - left--][key]);
            }
        }
    };
    pin([](const Value& part) { return is_verb(part, "raise"); }, "battalions", "id", "id");
    pin(is_new_shoot, "shoots", "number", "new_number");
}

/// So that a piece which was set up before the upgrade can still be hidden after it.
void mark_setting_up(Value& step, std::span<Value* const> parts) {
    const auto arranges = [](const Value* part) {
        return std::ranges::any_of(names("place", "move", "turn", "edit"),
                                   [&](std::string_view verb) { return is_verb(*part, verb); });
    };
    const std::span<Value> events = items_of(step, "events");
    const auto has_cues = [](Value& event) { return !items_of(event, "cues").empty(); };
    if (events.size() == parts.size() && std::ranges::all_of(parts, arranges) &&
        std::ranges::none_of(events, has_cues)) {
        for (std::size_t index = 0; index < parts.size(); ++index) {
            events[index].set("about", (*parts[index])["id"]);
        }
        step.set("sets_up", true);
    }
}

/// A game that was begun before these house rules is played on, and corrected, without them.
Value earlier_options(std::string_view game) {
    Value options;
    if (game == "skirmish") {
        options.set("hedges_block", 0).set("lying_hides", false).set("scatter_percent", 3);
        options.set("drift_degrees", 0).set("blind_scatter", 1).set("pin_fills_hands", false);
        options.set("smg_magazine", 25).set("usual_grenades", 6);
        options.set("pursuit_chance", 0).set("winner_fills_up", false);
    } else if (game == "battalion") {
        options.set("limits", false)
            .set("direct_fire", false)
            .set("turn_limit", 0)
            .set("names_elements", false);
    } else if (game == "brigade") {
        options.set("hours", 0).set("quiet_limit", 0);
    }
    return options;
}

void keep_earlier_rules(Value& start, std::string_view game) {
    Value options = earlier_options(game);
    if (!start.object() || options.is_null()) {
        return;
    }
    if (const Value::Object* own = start["options"].object()) {
        options.merge(*own);
    }
    start.set("options", std::move(options));
    if (game == "battalion") {
        start.set("plays_on", true);
    }
}

} // namespace

void SaveMigration::operator()(Value& line) {
    if (!line.object()) {
        return;
    }
    unpack_pictures(line);
    game_ = game_.empty() ? text_of(line["game"]) : game_;
    if (Value* start = line.find("start"); start) {
        keep_earlier_rules(*start, game_);
    }
    std::vector<Value*> parts;
    if (Value* command = line.find("command")) {
        collect_parts(*command, parts);
        pin_numbers(parts, line["forward"]);
        mark_setting_up(line, parts);
    }
    for (const std::string_view key : {"start", "forward", "back"}) {
        if (Value* part = line.find(key)) {
            migrate_state(*part);
        }
    }
    migrate_played(line);
    for (Value& revision : items_of(line, "revisions")) {
        migrate_played(revision);
    }
}

/// A list's patch had one splice at most: {"at", "cut", "put"}.
void SaveMigration::migrate_state(Value& part) {
    if (Value::List* items = part.list()) {
        std::ranges::for_each(*items, [&](Value& item) { migrate_state(item); });
    }
    if (!part.object()) {
        return;
    }
    for (auto& [key, value] : *part.object()) {
        if (key == "id" && value.text()) {
            ids_.insert(*value.text());
        }
        migrate_state(value);
    }
    if (part["put"].list()) {
        Value::List splice;
        for (const std::string_view key : {"at", "cut", "put"}) {
            splice.push_back(part.take(key));
        }
        Value::List splices;
        splices.emplace_back(std::move(splice));
        part.set("splice", std::move(splices));
    }
}

void SaveMigration::migrate_played(Value& played) const {
    for (Value& roll : items_of(played, "dice")) {
        auto [rule, subject] = key_for(text_of(roll["for"]));
        roll.set("rule", std::move(rule)).set("subject", std::move(subject));
    }
}

SaveMigration::Key SaveMigration::key_for(std::string_view sentence) const {
    if (sentence == "the pool" || (sentence.starts_with("die ") && parse_number(sentence.substr(4)))) {
        return {"the-pool"};
    }
    if (const auto id = id_in(sentence); id && (game_ == "battalion" || game_ == "platoon")) {
        return {game_ == "battalion" ? "shelling" : "fate", *id};
    }
    for (const std::string_view ending : {" to hit", " to answer"}) {
        if (sentence.ends_with(ending)) {
            const std::string_view who = sentence.substr(0, sentence.size() - ending.size());
            return {rule_for(ending.substr(1)), id_in(who).value_or(std::string(who))};
        }
    }
    if (game_ == "brigade" && sentence.starts_with("The line from ")) {
        return {"cutting-a-line"};
    }
    if (const std::size_t colon = sentence.rfind(": "); colon != std::string_view::npos) {
        const std::string rule = rule_for(sentence.substr(colon + 2));
        const std::string_view who = sentence.substr(0, colon);
        return {rule, rule == "opening-fire" ? "" : id_in(who).value_or(who_else(who))};
    }
    if (sentence.starts_with("Red's ") || sentence.starts_with("Blue's ")) {
        const std::size_t mark = sentence.find('\'');
        return {rule_for(sentence.substr(mark + 3)), std::string(sentence.substr(0, mark))};
    }
    if (game_ == "brigade" && sentence.starts_with("wire ")) {
        return {"cutting-wire", std::string(sentence)};
    }
    // The platoon's men who pulled out had only their titles.
    return {game_ == "platoon" ? "fate" : rule_for(sentence)};
}

/// A piece was "id", or "name (id)"; and either may have brackets of its own.
std::optional<std::string> SaveMigration::id_in(std::string_view who) const {
    if (ids_.contains(who)) {
        return std::string(who);
    }
    for (auto open = who.find(" ("); who.ends_with(')') && open != std::string_view::npos;
         open = who.find(" (", open + 1)) {
        if (const std::string_view id = who.substr(open + 2, who.size() - open - 3); ids_.contains(id)) {
            return std::string(id);
        }
    }
    return std::nullopt;
}

void migrate_setup(std::vector<Value>& commands) {
    std::vector<Value*> parts;
    for (Value& command : commands) {
        collect_parts(command, parts);
    }
    std::set<std::string> ids;
    int shoots = 0;
    for (Value* part : parts) {
        if (is_verb(*part, "raise") && (*part)["id"].is_null()) {
            const char letter = same_name(text_of((*part)["side"]), "blue") ? 'B' : 'R';
            int number = 1;
            while (ids.contains(letter + std::to_string(number))) {
                ++number;
            }
            part->set("id", letter + std::to_string(number));
        } else if (is_new_shoot(*part) && (*part)["new_number"].is_null()) {
            part->set("new_number", ++shoots);
        }
        ids.emplace(text_of((*part)["id"]));
    }
}

} // namespace sandtable::format_1
