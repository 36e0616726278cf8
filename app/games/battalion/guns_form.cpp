#include "app/games/battalion/guns_form.hpp"

#include "app/ui/widgets/choice_row.hpp"
#include "rules/battalion/hit_and_extra.hpp"
#include "rules/battalion/one_die.hpp"
#include "rules/battalion/strike.hpp"

namespace sandtable::battalion {

bool edit_guns(Guns& guns, const Options& options) {
    constexpr std::size_t weapons = enum_names<Weapon>.size();
    const auto kind_numbered = [&](std::size_t index) {
        return index < weapons
                   ? Guns{.weapon = static_cast<Weapon>(index), .gunners = guns.gunners}
                   : Guns{.aircraft = static_cast<Aircraft>(index - weapons), .gunners = guns.gunners};
    };
    std::vector<std::string> labels;
    for (std::size_t index = 0; index < weapons + enum_names<Aircraft>.size(); ++index) {
        const Guns kind = kind_numbered(index);
        labels.push_back(options.hit_and_extra ? called(kind)
                                               : fmt::format("{} (d{})", called(kind), die_of(row_of(kind))));
    }
    const Guns before = guns;
    ui::row_label("Weapon");
    if (const auto clicked =
            ui::dropdown("Weapon", std::vector<std::string_view>(labels.begin(), labels.end()),
                         guns.aircraft ? weapons + static_cast<std::size_t>(*guns.aircraft)
                                       : static_cast<std::size_t>(guns.weapon))) {
        guns = kind_numbered(*clicked);
    }
    if (options.hit_and_extra) {
        if (int calibre = calibre_of(guns);
            !guns.aircraft && ui::count_row("Calibre (mm)", calibre, 1, 1000)) {
            guns.calibre = calibre;
        }
        ui::choice_row("Gunners", guns.gunners);
    }
    return guns != before;
}

} // namespace sandtable::battalion
