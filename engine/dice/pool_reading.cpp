#include "engine/data/scanner.hpp"
#include "engine/data/text.hpp"
#include "engine/dice/pool_text.hpp"
#include <algorithm>

namespace sandtable {
namespace {

constexpr auto number_words =
    names("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve");

/// "three dice" and "sixes" as "3 dice" and "6s".
std::string with_digits(std::string text) {
    static const std::regex word(fmt::format(R"(\b({})(e?s)?\b)", joined(number_words, "|")));
    for (std::smatch found; std::regex_search(text, found, word);) {
        const auto number = std::ranges::find(number_words, found.str(1)) - number_words.begin() + 1;
        text = fmt::format("{}{}{}{}", found.prefix().str(), number, found[2].matched ? "s" : "",
                           found.suffix().str());
    }
    return text;
}

bool is_high(std::string_view word) {
    return word.starts_with('h') || word == "best" || word == "top";
}

/// Reads a sum of dice and numbers, and then whatever is said about it, in any order.
class PoolReader {
public:
    explicit PoolReader(std::string_view text) : in_(with_digits(plainly_typed(text))) {}

    Result<Pool> read() {
        static const std::regex opening(R"((roll|throw)\b)");
        static const std::regex test_first(R"((\d{1,4}) ?([+-]) ?(on|with)\b)");
        static const std::regex keep_first(
            R"((?:the )?(highest|best|lowest|worst) (\d{1,3} )?(?:out )?(?:of|from)\b)");
        in_.take(opening);
        take_scope();
        if (const auto test = in_.take(test_first)) {
            pool_.needed = {test->whole(1), test->text(2) == "-"};
        }
        const auto keep = in_.take(keep_first);
        const bool has_dice = take_direction() || take_bracket() || take_term(1);
        if (keep && !pool_.handfuls.empty()) {
            pool_.handfuls.front().keep = {keep->whole(2, 1), is_high(keep->text(1))};
        }
        while (has_dice && fault_.empty() && take_clause()) {
        }
        if (!fault_.empty()) {
            return refuse("{}", fault_);
        }
        if (!has_dice || (pool_.handfuls.empty() &&
                          (pool_.direction == Direction::none || pool_.modifier != 0 || pool_.needed))) {
            return refuse(R"(that is not a roll; try "2d6+1", "d100" or "12 dice, 4+")");
        }
        if (!in_.rest().empty()) {
            return refuse(
                R"({} is not understood; after the dice, try "4+", "total 7+", "reroll 1s" or "keep highest 2")",
                in_quotes(in_.rest()));
        }
        settle_scope();
        return check_pool(pool_).map([&] { return pool_; });
    }

private:
    bool take_clause() {
        static const std::regex filler(R"([,;:.]|(and|then|with|to hit|to wound|to save|to pass)\b)");
        return take_sum() || take_direction() || take_reroll() ||
               (!pool_.handfuls.empty() && (take_keep() || take_explosion())) || take_scope() ||
               take_test() || in_.take(filler);
    }

    bool take_sum() {
        static const std::regex sign(R"([+-]|plus\b|minus\b)");
        const Scanner before = in_;
        if (const auto found = in_.take(sign)) {
            if (take_direction() || take_term(found->text(0) == "-" || found->text(0) == "minus" ? -1 : 1)) {
                return true;
            }
        }
        in_ = before;
        return false;
    }

    /// "(2d6+1)x10".
    bool take_bracket() {
        static const std::regex open(R"((?:(\d{1,4}) ?x? ?)?\()");
        static const std::regex close(R"(\))");
        const auto opened = in_.take(open);
        if (!opened || !take_term(1)) {
            return false;
        }
        while (take_sum()) {
        }
        if (!in_.take(close)) {
            fault_ = "a bracket is never closed";
        }
        const int times = take_multiplier(opened->whole(1, 1));
        pool_.modifier = product(pool_.modifier, times);
        for (Handful& handful : pool_.handfuls) {
            handful.times = product(handful.times, times);
        }
        return true;
    }

    bool take_term(int sign) {
        static const std::regex dice(
            R"((?:(\d{1,6}) ?x? ?|an? )?(?:(d ?av(?:e|g|erage)?|av(?:e|g|erage)? (?:dice|die|d6))|(?:(\d{1,4})[ -]sided )?(?:dice|die)|[dwt] ?(\d{1,6}|%)|(percentile(?: dice)?))(?:'?s\b)?(?: dice\b)?)");
        static const std::regex constant(R"(\d{1,6}(?!\d))");
        if (const auto found = in_.take(dice)) {
            Handful& handful = pool_.handfuls.emplace_back(Handful{.count = found->whole(1, 1)});
            const bool is_percentile = found->text(4) == "%" || found->text(4) == "00" || found->has(5);
            handful.sides = is_percentile ? 100 : found->whole(4, found->whole(3, 6));
            if (found->has(2) || handful.sides == 66) {
                handful.kind = found->has(2) ? Handful::Kind::average : Handful::Kind::d66;
                handful.sides = 6;
            } else if (handful.sides == 666) {
                fault_ = "for a d666, roll a d66 and then a d6";
            }
            while (take_keep() || take_explosion()) {
            }
            handful.times = take_multiplier(sign);
            return true;
        }
        const auto number = in_.take(constant);
        if (number) {
            pool_.modifier += take_multiplier(sign * number->whole(0));
        }
        return number.has_value();
    }

    int take_multiplier(int amount) {
        static const std::regex multiplier(R"((?:x|times) ?(\d{1,6})(?!\d))");
        static const std::regex division(R"(/ ?\d)");
        const auto found = in_.take(multiplier);
        if (in_.take(division)) {
            fault_ = "dice cannot be divided, as games round in different ways; half a d6 is a d3";
        }
        return found ? product(amount, found->whole(1)) : amount;
    }

    /// Held far enough above any limit to be refused, and low enough to be added to.
    static int product(int one, int other) {
        return static_cast<int>(std::clamp(1.0 * one * other, -1e7, 1e7));
    }

    bool take_keep() {
        static const std::regex brief(R"((k[hl]?|d[hl]) ?(\d{1,3})?(?![a-wyz\d]))");
        static const std::regex worded(
            R"((?:(keep|take|tak|pick|choose|drop|dropp|discard|ignore|ignor|remove)(?:ing)? )?(?:the )?(\d{1,3} )?(highest|high|best|top|lowest|low|worst|bottom)\b(?: (\d{1,3})(?![\d+-]))?(?: dice| die)?)");
        static const std::regex bare(R"(keep (\d{1,3})\b)");
        static const std::regex advantage(R"((?:with )?(dis)?adv(?:antage)?\b)");
        Handful& handful = pool_.handfuls.back();
        const auto settle = [&](bool drops, int count, bool highest) {
            if (handful.keep) {
                fault_ = "it says twice which dice to keep";
            }
            handful.keep = {drops ? handful.count - count : count, highest != drops};
            return true;
        };
        if (const auto found = in_.take(brief)) {
            return settle(found->text(1).starts_with('d'), found->whole(2, 1),
                          !found->text(1).ends_with('l'));
        }
        if (const auto found = in_.take(worded)) {
            const bool drops = found->text(1).find_first_of("dir") == 0;
            return settle(drops, found->whole(2, found->whole(4, 1)), is_high(found->text(3)));
        }
        if (const auto found = in_.take(bare)) {
            return settle(false, found->whole(1), true);
        }
        const auto found = handful.count == 1 ? in_.take(advantage) : std::nullopt;
        handful.count += found ? 1 : 0;
        return found && settle(false, 1, !found->has(1));
    }

    bool take_explosion() {
        static const std::regex explosion(
            R"(!|(?:explod(?:ing|es|e)|open[ -]ended)\b(?: on)?(?: (\d{1,3})'?s\b| (\d{1,3})$)?|(\d{1,3})'?s explode\b)");
        const auto found = in_.take(explosion);
        if (!found) {
            return false;
        }
        // Said after the number needed, it is said of them all.
        for (Handful& handful : std::span(pool_.handfuls).last(pool_.needed ? pool_.handfuls.size() : 1)) {
            handful.explodes = true;
            if (const int top = handful.top_value();
                found->whole(1, found->whole(2, found->whole(3, top))) != top) {
                fault_ = "only a die's highest face can explode";
            }
        }
        return true;
    }

    bool take_reroll() {
        static const std::regex reroll(
            R"((?:re[ -]?roll(?:ing|s)?|rr|ro?(?=\d)) ?(?:all |any )?(?:(miss(?:es)?|fail(?:s|ures?|ed(?: hits| rolls| saves| wounds)?)?)\b|(\d{1,3})(?:'?s\b)?))");
        static const std::regex another(
            R"((?:(?:and|or|&|,) ?)+(\d{1,3})'?s\b(?! explode)|(?:and|or|&) ?(\d{1,3})\b(?! ?[+-]))");
        const auto found = in_.take(reroll);
        if (!found) {
            return false;
        }
        pool_.rerolls_misses = pool_.rerolls_misses || found->has(1);
        if (found->has(2)) {
            pool_.rerolled.push_back(found->whole(2));
            while (const auto next = in_.take(another)) {
                pool_.rerolled.push_back(next->whole(1, next->whole(2)));
            }
        }
        std::ranges::sort(pool_.rerolled);
        pool_.rerolled.erase(std::unique(pool_.rerolled.begin(), pool_.rerolled.end()), pool_.rerolled.end());
        return true;
    }

    bool take_direction() {
        static const std::regex direction(R"((?:an? )?(direction|scatter|deviation)(?: die| dice)?\b)");
        const auto found = pool_.direction == Direction::none ? in_.take(direction) : std::nullopt;
        if (found) {
            pool_.direction = found->text(1) == "scatter" ? Direction::scatter : Direction::arrow;
        }
        return found.has_value();
    }

    bool take_scope() {
        static const std::regex scope(R"((?:(?:in )?(total(?:ling|ing)?|sum)(?: of)?|each)\b)");
        const auto found = in_.take(scope);
        of_total_ = found ? found->has(1) : of_total_;
        return found.has_value();
    }

    bool take_test() {
        static const std::regex compared(
            R"((>=|=>|<=|=<|>|<|at least|at most|over|above|under|below|more than|less than) ?(\d{1,6}))");
        static const std::regex worded(
            R"((@|(?:(?:hit(?:ting|s)?|wound(?:ing|s)?|sav(?:ing|es?)) )?on|at|need(?:ing|s)?|vs\.?|versus|against|target|tn)? ?(?:an? )?(\d{1,6})(?:'?s\b)? ?(?:(\+|plus\b|(?:or|and) (?:more|higher|better|over|above|up)\b)|(-|(?:or|and) (?:less|lower|under|below|fewer)\b))?)");
        Needed needed;
        const Scanner before = in_;
        if (const auto sign = in_.take(compared)) {
            const std::string_view word = sign->text(1);
            const bool is_strict = word.find('=') == std::string_view::npos && !word.starts_with("at");
            needed.at_most = word.find('<') != std::string_view::npos ||
                             std::ranges::count(names("at most", "under", "below", "less than"), word) > 0;
            needed.number = sign->whole(2) + (is_strict ? 1 : 0) * (needed.at_most ? -1 : 1);
        } else if (const auto found = in_.take(worded);
                   found && (found->has(1) || found->has(3) || found->has(4))) {
            needed = {found->whole(2), found->has(4)};
        } else {
            in_ = before;
            return false;
        }
        if (pool_.needed || needed.number < 0 || needed.number > highest_needed) {
            fault_ = pool_.needed ? "a roll can need only one number"
                                  : fmt::format("the number needed must be from 0 to {}", highest_needed);
        }
        pool_.needed = needed;
        return true;
    }

    void settle_scope() {
        if (pool_.needed) {
            pool_.needed->of_total = of_total_.value_or(!can_count_dice(pool_));
        }
    }

    static constexpr int highest_needed = 100'000;

    Scanner in_;
    Pool pool_;
    /// What the player has said, if he has.
    std::optional<bool> of_total_;
    std::string fault_;
};

} // namespace

bool can_count_dice(const Pool& pool) {
    return std::ranges::all_of(pool.handfuls, [](const Handful& each) { return each.times == 1; }) &&
           std::ranges::any_of(pool.handfuls, [&](const Handful& each) {
               return each.top_value() + pool.modifier >= pool.needed->number;
           });
}

Result<Pool> parse_pool(std::string_view text) {
    return text.size() > longest_pool_text
               ? refuse("a roll is written in {} letters at most", longest_pool_text)
               : PoolReader(text).read();
}

} // namespace sandtable
