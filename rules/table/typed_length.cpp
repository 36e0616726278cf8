#include "rules/table/typed_length.hpp"

#include "engine/data/scanner.hpp"
#include "engine/data/text.hpp"
#include <algorithm>

namespace sandtable {
namespace {

constexpr std::size_t longest_length_text = 100;
constexpr double inches_in_a_foot = 12;

struct UnitWord {
    std::regex words;
    Unit unit = Unit::inches;
    double factor = 1;
    /// A thousand of it is a likely length.
    bool runs_to_thousands = false;
};

const UnitWord* take_unit(Scanner& in) {
    // An x may follow with no space, as in 25mmx50mm.
    const auto word = [](std::string_view spellings) {
        return std::regex(fmt::format(R"((?:{})(?![a-wyz])\.?)", spellings));
    };
    static const std::array all{UnitWord{word(R"("|''|inch(?:es)?|ins?|zoll)"), Unit::inches},
                                UnitWord{word("'|feet|foot|ft"), Unit::inches, inches_in_a_foot},
                                UnitWord{word("mm|millimet(?:re|er)s?"), Unit::cm, 0.1, true},
                                UnitWord{word("cms?|centimet(?:re|er)s?"), Unit::cm},
                                UnitWord{word("kms?|kilomet(?:re|er)s?"), Unit::metres, 1000},
                                UnitWord{word("m|met(?:re|er)s?"), Unit::metres, 1, true},
                                UnitWord{word("yds?|yards?"), Unit::yards, 1, true},
                                UnitWord{word("mi|miles?"), Unit::yards, 1760}};
    const auto* found =
        std::ranges::find_if(all, [&](const UnitWord& each) { return in.take(each.words).has_value(); });
    return found == all.end() ? nullptr : found;
}

struct Amount {
    double number = 0;
    /// Written like 3,000 or 1.500, so it may be a thousand times as much.
    bool could_be_thousands = false;
    const UnitWord* unit = nullptr;
};

std::optional<Amount> take_number(Scanner& in) {
    static const std::regex fraction(R"((?:(\d{1,6})[ -])?(\d{1,3}) ?/ ?([1-9]\d{0,2})(?!\d))");
    // Only what cannot be a decimal fraction: groups parted by spaces, two or more marks, or two kinds of
    // mark.
    static const std::regex grouped(
        R"(([1-9]\d{0,2}(?:(?: \d{3})+|(?:,\d{3}){2,}|(?:\.\d{3}){2,}|,\d{3}(?=\.\d)|\.\d{3}(?=,\d)))([.,]\d+)?(?!\d))");
    static const std::regex decimal(R"(\d{1,12}(?:[.,]\d*)?(?:e[+-]?\d\d?)?(?!\d)|[.,]\d+)");
    static const std::regex thousands(R"([1-9]\d{0,2}[.,]\d{3})");
    if (const auto found = in.take(fraction)) {
        return Amount{found->whole(1) + 1.0 * found->whole(2) / found->whole(3)};
    }
    if (const auto found = in.take(grouped)) {
        return Amount{parse_number(joined(split(found->text(1), " ,."), "") + found->text(2)).value_or(0)};
    }
    const auto found = in.take(decimal);
    return found ? std::optional(Amount{parse_number(found->text(0)).value_or(0),
                                        std::regex_match(found->text(0), thousands)})
                 : std::nullopt;
}

int take_sign(Scanner& in) {
    static const std::regex sign("[+-]");
    const auto found = in.take(sign);
    return found && found->text(0) == "-" ? -1 : 1;
}

/// With any smaller part that follows a large one: 4'6", 1m80.
std::optional<Amount> take_amount(Scanner& in) {
    static const std::regex joint(R"(-|and\b)");
    const int sign = take_sign(in);
    std::optional<Amount> amount = take_number(in);
    if (!amount) {
        return std::nullopt;
    }
    amount->unit = take_unit(in);
    const bool is_feet = amount->unit && amount->unit->factor == inches_in_a_foot;
    if (is_feet || (amount->unit && amount->unit->unit == Unit::metres && amount->unit->factor == 1)) {
        Scanner ahead = in;
        ahead.take(joint);
        const std::optional<Amount> part = take_number(ahead);
        const UnitWord* unit = take_unit(ahead);
        const double parts = is_feet ? inches_in_a_foot : 100;
        // 1m8 could be 1.08 m or 1.8 m.
        const bool is_smaller = unit ? unit->factor == 1 && unit->unit == (is_feet ? Unit::inches : Unit::cm)
                                     : is_feet || (part && part->number >= 10);
        if (part && is_smaller && part->number < parts) {
            amount->number += part->number / parts;
            in = ahead;
        }
    }
    amount->number *= sign;
    return amount;
}

std::optional<Shape::Form> take_form(Scanner& in) {
    static const std::regex form(
        R"([,(]? ?(?:(round|circle|circular|diameter|dia\.?|ø)|(oval|ellipse|elliptical)|square|rect(?:angle|angular)?)s?(?![a-z])(?: bases?)?\)?)");
    const auto found = in.take(form);
    if (!found) {
        return std::nullopt;
    }
    const Shape::Form two_sided = found->has(2) ? Shape::Form::oval : Shape::Form::rect;
    return found->has(1) ? Shape::Form::round : two_sided;
}

tl::unexpected<Refusal> refuse_thousands(std::string_view text, double number) {
    return refuse("{} could be {:g} or {:g}: leave out the mark for thousands, or give two or four decimals",
                  in_quotes(text), number * 1000, number);
}

Result<TypedLength> length_of(const Amount& amount, std::string_view text, Unit bare, LengthOf measure) {
    constexpr double longest_table_in_metres = 10;
    constexpr double most_feet_mistaken = 12;
    if (amount.could_be_thousands && (amount.unit ? amount.unit->runs_to_thousands : bare >= Unit::metres)) {
        return refuse_thousands(text, amount.number);
    }
    if (amount.number <= 0 && measure != LengthOf::position) {
        return refuse("{} is not a length: it must be more than nothing", in_quotes(text));
    }
    const TypedLength length = amount.unit
                                   ? TypedLength{amount.number * amount.unit->factor, amount.unit->unit}
                                   : TypedLength{amount.number};
    if (measure == LengthOf::table && length.unit >= Unit::metres &&
        length.amount <= longest_table_in_metres) {
        return TypedLength{length.in(Units()).units(), Unit::inches};
    }
    if (measure == LengthOf::table && !length.unit && bare == Unit::inches &&
        length.amount < most_feet_mistaken) {
        return refuse("{0:g} inches is a very small table: write {0:g}ft, or {0:g}in if you mean it",
                      length.amount);
    }
    return length;
}

} // namespace

Length TypedLength::in(Units units) const {
    units.unit = unit.value_or(units.unit);
    return units.length(amount);
}

Result<Shape> TypedSize::shape_in(Units units) const {
    const Shape shape{form.value_or(depth ? Shape::Form::rect : Shape::Form::round), width.in(units),
                      depth.value_or(width).in(units)};
    if (shape.form == Shape::Form::oval && !depth) {
        return refuse("an oval needs a width and a depth, such as 35 x 60 mm oval");
    }
    if (shape.form == Shape::Form::round && shape.width != shape.depth) {
        return refuse("a round base has only a diameter; say oval for one with a width and a depth");
    }
    return shape;
}

Result<TypedSize> parse_size(std::string_view text, Unit bare, LengthOf measure) {
    static const std::regex by("x|by");
    Scanner in(text.size() > longest_length_text ? "" : plainly_typed(text));
    std::optional<Shape::Form> form = take_form(in);
    std::optional<Amount> width = take_amount(in);
    const bool is_pair = in.take(by).has_value();
    std::optional<Amount> depth = is_pair ? take_amount(in) : std::nullopt;
    form = form ? form : take_form(in);
    if (!width || is_pair != depth.has_value() || !in.rest().empty()) {
        return refuse(R"({} is not a length such as 12, 5½", 4'6", 180cm, 25mm or 3km)", in_quotes(text));
    }
    if (depth) {
        // One unit serves for both.
        width->unit = width->unit ? width->unit : depth->unit;
        depth->unit = depth->unit ? depth->unit : width->unit;
    }
    return length_of(*width, text, bare, measure).and_then([&](const TypedLength& first) {
        return depth ? length_of(*depth, text, bare, measure).map([&](const TypedLength& second) {
            return TypedSize{first, second, form};
        })
                     : Result<TypedSize>({first, std::nullopt, form});
    });
}

Result<TypedLength> parse_length(std::string_view text, Unit bare, LengthOf measure) {
    return parse_size(text, bare, measure).and_then([&](const TypedSize& size) -> Result<TypedLength> {
        return size.depth ? refuse("{} is two lengths, and only one is wanted", in_quotes(text))
                          : Result<TypedLength>(size.width);
    });
}

Result<double> parse_amount(std::string_view text, double most) {
    static const std::regex degrees("°|deg(rees?)?");
    Scanner in(text.size() > longest_length_text ? "" : plainly_typed(text));
    const int sign = take_sign(in);
    const std::optional<Amount> amount = take_number(in);
    in.take(degrees);
    if (!amount || !in.rest().empty()) {
        return refuse("{} is not a number", in_quotes(text));
    }
    return amount->could_be_thousands && amount->number * 1000 <= most
               ? refuse_thousands(text, amount->number)
               : Result<double>(sign * amount->number);
}

} // namespace sandtable
