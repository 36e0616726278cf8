#include "app/session/settings.hpp"

#include "engine/data/format.hpp"
#include "engine/data/text.hpp"

namespace sandtable {
namespace {

constexpr Format settings_format{"settings", 1};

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
    return settings;
}

std::string settings_text(const Settings& settings) {
    return stamped(encode(settings), settings_format);
}

} // namespace sandtable
