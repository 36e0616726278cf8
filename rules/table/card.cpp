#include "rules/table/card.hpp"

#include "engine/data/json.hpp"

namespace sandtable {

const std::string* Stats::find(std::string_view name) const {
    const Stat* stat = find_named(all, name);
    return stat ? &stat->value : nullptr;
}

void Stats::set(std::string_view name, std::string value) {
    Stat* stat = find_named(all, name);
    (stat ? *stat : all.emplace_back(Stat{std::string(name)})).value = std::move(value);
}

void Stats::erase(std::string_view name) {
    std::erase_if(all, [&](const Stat& stat) { return same_name(stat.name, name); });
}

Stats Stats::under(const Stats& other) const {
    Stats both = *this;
    for (const auto& [name, value] : other.all) {
        both.set(name, value);
    }
    return both;
}

Value Codec<Stats>::write(const Stats& stats) {
    Value object;
    for (const auto& [name, value] : stats.all) {
        object.set(name, value);
    }
    return object;
}

Stats Codec<Stats>::read(const Value& value, const About& /*about*/) {
    Stats stats;
    if (value.is_null()) {
        return stats;
    }
    check_length(read_object(value).size(), {.longest = most_stats});
    for (const Value::Member& member : read_object(value)) {
        if (trimmed(member.key).empty() || member.key.size() > longest_stat_name) {
            throw BadData(fmt::format("must have names of 1 to {} letters, not {}", longest_stat_name,
                                      in_quotes(member.key)));
        }
        reading(member.key, [&] {
            stats.set(member.key, member.value.number() ? to_json(member.value)
                                                        : read_text(member.value, {.longest = longest_stat}));
        });
    }
    return stats;
}

std::string to_text(const Stats& stats) {
    std::vector<std::string> parts;
    for (const auto& [name, value] : stats.all) {
        if (!value.empty()) {
            const bool needs_colon = value.find_first_of(" :") != std::string::npos;
            parts.push_back(fmt::format("{}{} {}", name, needs_colon ? ":" : "", value));
        }
    }
    const bool has_commas = std::ranges::any_of(
        parts, [](const std::string& part) { return part.find(',') != std::string::npos; });
    return has_commas ? joined(parts, "; ") + ";" : joined(parts);
}

Result<Stats> parse_stats(std::string_view text) {
    Stats stats;
    for (const std::string_view untrimmed :
         split(text, text.find(';') == std::string_view::npos ? "," : ";")) {
        const std::string_view part = trimmed(untrimmed);
        const std::size_t colon = part.find(':');
        const std::size_t end = colon == std::string_view::npos ? part.rfind(' ') : colon;
        if (part.empty()) {
            continue;
        }
        if (end == std::string_view::npos || end == 0) {
            return refuse("{} must be a name and then its value, as in \"Range 24, Shots 1\"",
                          in_quotes(part));
        }
        stats.set(trimmed(part.substr(0, end)), std::string(trimmed(part.substr(end + 1))));
    }
    return decode<Stats>(encode(stats));
}

Card Card::under(const Card& other) const {
    return {stats.under(other.stats), other.others.empty() ? others : other.others,
            other.weapons.empty() ? weapons : other.weapons, other.notes.empty() ? notes : other.notes,
            other.points ? other.points : points};
}

} // namespace sandtable
