// What is typed, and the small parsers that the files are built on.

#include "app/cli/subcommands.hpp"
#include "app/paper/rosters/csv.hpp"
#include "app/paper/rosters/workbook.hpp"
#include "engine/data/base64.hpp"
#include "engine/data/json.hpp"
#include "engine/data/text.hpp"
#include "engine/terrain/landscape.hpp"
#include "rules/brigade/time.hpp"
#include "rules/catalogue.hpp"
#include "rules/table/dice_tray.hpp"
#include "rules/table/typed_length.hpp"
#include "tests/fuzz/targets/target.hpp"
#include "tests/support/workbooks.hpp"

#include <fmt/ranges.h>

#include <climits>
#include <cmath>
#include <sstream>

namespace sandtable::fuzz {
namespace {

using namespace std::string_literals;

bool try_json(std::string_view input) {
    const auto value = parse_json(input);
    expect(!value || expect_accepted(parse_json(to_json(*value)), "our JSON parses") == *value,
           "JSON reads back the same");
    return value.has_value();
}

bool try_base64(std::string_view input) {
    expect(from_base64(base64_of(input)) == input, "base64 reads back the same");
    return from_base64(input).has_value();
}

bool try_number(std::string_view input) {
    const auto number = parse_number(input);
    expect(!number || parse_number(fmt::format("{}", *number)) == number, "a number reads back the same");
    return number.has_value();
}

bool try_length(std::string_view input) {
    if (const auto shape =
            parse_size(input, Unit::inches, LengthOf::table).and_then([](const TypedSize& size) {
                return size.shape_in({});
            })) {
        expect(shape->width > Length() && std::isfinite(shape->depth.units()),
               "a size is finite and more than nothing");
    }
    expect(std::isfinite(parse_amount(input).value_or(0)), "an amount is finite");
    const auto length = parse_length(input);
    if (length) {
        const double units = length->in({.ground_scale = 100}).units();
        expect(std::isfinite(units) && units > 0, "a length is finite and more than nothing");
    }
    return length.has_value();
}

bool try_time(std::string_view input) {
    const auto time = brigade::parse_time(input);
    expect(!time || brigade::parse_time(to_text(*time)) == time, "a time reads back the same");
    return time.has_value();
}

bool try_pool(std::string_view input) {
    const auto pool = parse_pool(input);
    if (pool) {
        expect(expect_accepted(parse_pool(to_text(*pool)), "our pool parses") == *pool,
               "a pool reads back the same");
        SeededDice dice(Seed(1));
        const int result = roll_pool(*pool, dice).result;
        const Odds<int> odds = pool_odds(*pool);
        expect(odds.contains(result), "a result has odds");
        expect(std::abs(chance_between(odds, INT_MIN, INT_MAX) - 1) < 1e-9, "the odds add up to 1");
        expect(!explanation_of(*pool).empty(), "a roll can be explained");
    }
    return pool.has_value();
}

bool try_faces(std::string_view input) {
    const auto faces = parse_faces(input);
    if (faces) {
        const std::string text = fmt::format("{}", fmt::join(*faces, " "));
        expect(expect_accepted(parse_faces(text), "our faces parse") == *faces, "faces read back the same");
        TypedDice dice(*faces);
        const int total = roll_pool({.handfuls = {{.count = 3}}}, dice).result;
        expect(total >= 3 && total <= 18, "no typed face gets past a die's sides");
    }
    return faces.has_value();
}

bool try_landscape(std::string_view input) {
    const auto order = names_a_landscape(input) ? parse_landscape(input) : refuse("it names a file");
    if (order) {
        expect(expect_accepted(parse_landscape(map_name_for(*order)), "our name parses") == *order,
               "a landscape's name reads back the same");
    }
    return order.has_value();
}

bool try_csv(std::string_view input) {
    const auto text = rosters::text_from(input, input.size() % 2 == 0 ? "UTF-16" : "windows-1252");
    if (!text) {
        return false;
    }
    expect(parse_json(to_json(*text)).value() == Value(*text), "a spreadsheet's text is sound UTF-8");
    for (const char separator : {',', ';', '\t'}) {
        for (rosters::Cells cells : rosters::rows_of(*text, separator).rows) {
            // An empty last cell leaves no trace.
            cells.emplace_back("end");
            const std::string line = rosters::line_of(cells, separator);
            const auto again = rosters::rows_of(line.substr(0, line.size() - 2), separator).rows;
            expect(again.size() == 1 && again.front() == cells, "a row reads back the same");
        }
    }
    return true;
}

/// The words after `sandtable rule`.
bool try_rule(std::string_view input) {
    RuleOptions options{.seed = Seed(1)};
    for (const std::string_view word : split(input, " ")) {
        if (word.find('=') != std::string_view::npos) {
            options.settings.emplace_back(word);
        } else if (word == "--odds") {
            options.odds = true;
        } else {
            options.name = word;
        }
    }
    std::ostringstream out;
    return run_rule(options, out).has_value();
}

Inputs rule_seeds() {
    Inputs seeds;
    for (const Rulebook& rulebook : rulebooks()) {
        for (const RuleTable& table : rulebook.tables) {
            std::string words(table.name);
            for (const FormField& field : table.form) {
                if (const Value& usual = field.usual; !usual.is_null()) {
                    words += fmt::format(" {}={}", field.key, usual.text() ? *usual.text() : to_json(usual));
                }
            }
            seeds.push_back(words);
            seeds.push_back(words + " --odds");
        }
    }
    return seeds;
}

Inputs csv_seeds() {
    return {"\xEF\xBB\xBFname,side\r\n\"Ames, \"\"Bill\"\"\",red\r\n'=1+1,blue\r\n", "name;x\rRen\xE9;1,5\r",
            "\xFF\xFEi\0d\0\t\0x\0\n\0\x3D\xD8\0\xDE\t\0-\0"s, "\xFE\xFF\0i\0d\0\n\0\xA0\0A"s};
}

} // namespace

std::span<const Target> text_targets() {
    static constexpr std::array all{
        Target{"json", try_json, [] { return files_in("tests/saves", ".json"); }},
        Target{"base64", try_base64,
               [] {
                   return Inputs{"U2FuZHRhYmxl", "U2Fu\r\nZA=="};
               }},
        Target{"number", try_number,
               [] {
                   return Inputs{"12", " -1,5 ", "2.5e300"};
               }},
        Target{"length", try_length,
               [] {
                   return Inputs{"72",    "6 ft",         "2,5cm",     "3km", "4'6\"",
                                 "5½ in", "60x35mm oval", "1,200.5 m", "1m80"};
               }},
        Target{"time", try_time,
               [] {
                   return Inputs{"07:30", "0730", "7.30 pm day 2", "7h30"};
               }},
        Target{"pool", try_pool,
               [] {
                   return Inputs{"d%",
                                 "2d6+1",
                                 "12 dice, 4+",
                                 "5d10-1 7+",
                                 "4d6 drop lowest",
                                 "3d6! + 2dAv x10",
                                 "(d66+1)x2 total 7- reroll misses",
                                 "six dice at least 4 re-roll 1s and 2s",
                                 "2d6 scatter"};
               }},
        Target{"faces", try_faces,
               [] {
                   return Inputs{"4 6 1", "10,0;100"};
               }},
        Target{"landscape", try_landscape, [] { return Inputs{"generated village 72x48 dense 17"}; }},
        Target{"csv", try_csv, csv_seeds},
        Target{"workbook", [](std::string_view input) { return rosters::sheets_in(input).has_value(); },
               [] {
                   return Inputs{testing::xlsx_of("<row><c t='s'><v>0</v></c></row>", "<si><t>name</t></si>"),
                                 testing::ods_of("<table:table-row><table:table-cell><text:p>name</text:p></"
                                                 "table:table-cell></table:table-row>")};
               }},
        Target{"rule", try_rule, rule_seeds},
    };
    return all;
}

} // namespace sandtable::fuzz
