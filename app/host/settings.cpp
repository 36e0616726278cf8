#include "app/host/settings.hpp"

#include "engine/data/base64.hpp"
#include "engine/data/format.hpp"
#include "engine/data/text.hpp"

namespace sandtable {
namespace {

constexpr Format settings_format{"settings", 1};
/// JSON holds only Unicode, and a file's name can be any bytes.
constexpr std::string_view encoded_path = "base64:";

void for_each_path(Settings& settings, void (*change)(std::string&)) {
    std::ranges::for_each(settings.recent, change);
    std::ranges::for_each(settings.tables, change);
}

template <class T>
T merged_field(const T& base, const T& ours, const T& theirs) {
    return ours == base ? theirs : ours;
}

/// Ours, less what they have removed, and then what they have added.
template <class T>
std::vector<T> merged_field(const std::vector<T>& base, const std::vector<T>& ours,
                            const std::vector<T>& theirs) {
    if (ours == base) {
        return theirs;
    }
    const auto has = [](const std::vector<T>& list, const T& item) {
        return std::ranges::count(list, item) > 0;
    };
    std::vector<T> all;
    std::ranges::copy_if(ours, std::back_inserter(all),
                         [&](const T& item) { return has(theirs, item) || !has(base, item); });
    std::ranges::copy_if(theirs, std::back_inserter(all),
                         [&](const T& item) { return !has(ours, item) && !has(base, item); });
    return all;
}

} // namespace

Result<Settings> parse_settings(std::string_view text) {
    auto settings = parse_document<Settings>(text, settings_format);
    if (!settings) {
        return settings;
    }
    for (const Calibration& calibration : settings->calibrations) {
        if (const auto sound = check_calibration(calibration); !sound) {
            return refuse("the calibration of {}: {}", in_quotes(calibration.display), sound.error().reason);
        }
    }
    for_each_path(*settings, [](std::string& path) {
        path = path.starts_with(encoded_path) ? from_base64(path.substr(encoded_path.size())).value_or(path)
                                              : path;
    });
    return settings;
}

std::string settings_text(const Settings& settings) {
    Settings written = settings;
    for_each_path(written, [](std::string& path) {
        const bool is_plain = as_valid_text(path) == path && !path.starts_with(encoded_path);
        path = is_plain ? path : std::string(encoded_path) + base64_of(path);
    });
    return stamped(encode(written), settings_format);
}

Settings merged(const Settings& base, const Settings& ours, const Settings& theirs) {
    Settings both;
    for_each_field<Settings>([&](std::string_view, auto member, const About&) {
        both.*member = merged_field(base.*member, ours.*member, theirs.*member);
    });
    return both;
}

} // namespace sandtable
