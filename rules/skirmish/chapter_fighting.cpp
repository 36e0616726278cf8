#include "engine/data/text.hpp"
#include "rules/skirmish/telling.hpp"

// The middle of a chapter: the blows worth telling, in their order.

namespace sandtable::skirmish::telling {
namespace {

constexpr int graze = 10;
constexpr int bad_wound = 50;
constexpr std::size_t incidents_a_paragraph = 4;

/// One shot, one burst or one death from bleeding.
using Incident = std::span<const Casualty>;

bool is_same_burst(Incident burst, const Casualty& next) {
    const Casualty& first = burst.front();
    return first.cause == Cause::grenade && next.cause == Cause::grenade && first.turn == next.turn &&
           first.by == next.by && std::ranges::count(burst, next.man, &Casualty::man) == 0;
}

std::vector<Incident> incidents_of(const Report& report) {
    std::vector<Incident> incidents;
    for (const Casualty& casualty : report.casualties) {
        if (!incidents.empty() && is_same_burst(incidents.back(), casualty)) {
            incidents.back() = {incidents.back().data(), incidents.back().size() + 1};
        } else {
            incidents.emplace_back(&casualty, 1);
        }
    }
    return incidents;
}

std::string turn_named(int turn) {
    constexpr auto ordinals = names("opening", "second", "third", "fourth", "fifth", "sixth", "seventh",
                                    "eighth", "ninth", "tenth", "eleventh", "twelfth");
    return turn >= 1 && turn <= std::ssize(ordinals) ? fmt::format("the {} turn", ordinals[turn - 1])
                                                     : fmt::format("turn {}", turn);
}

class Teller {
public:
    Teller(const Campaign& campaign, std::size_t battle)
        : campaign_(campaign), report_(campaign.battles[battle]), rotation_(battle) {}

    /// Nothing for an ordinary wound, unless it is the first.
    std::optional<std::string> tell(Incident incident) {
        const Casualty& first = incident.front();
        const bool is_first_blood = !has_blood_ && first.cause != Cause::bleeding;
        if (!is_first_blood && incident.size() == 1 && !first.fatal && !is_friendly(first)) {
            return std::nullopt;
        }
        std::string text =
            is_first_blood ? first_blood(incident) : fmt::format("{}, {}.", when(first.turn), deed(incident));
        text += friendly_fire(incident);
        has_blood_ = has_blood_ || is_first_blood;
        last_turn_ = first.turn;
        ++rotation_;
        return text;
    }

private:
    Person person(const std::optional<PieceId>& id) const { return person_in(campaign_, report_, id); }

    bool is_friendly(const Casualty& casualty) const {
        const Side side = person(casualty.by).side;
        return side != Side::neutral && side == person(casualty.man).side;
    }

    std::string when(int turn) const {
        if (turn == last_turn_) {
            return worded(rotation_, {"In the same turn", "Moments later", "Before the turn was out"});
        }
        if (last_turn_ && turn == *last_turn_ + 1) {
            return worded(rotation_, {"A turn later", "In the next turn", "In {}"}, turn_named(turn));
        }
        if (last_turn_ && turn > *last_turn_) {
            return worded(rotation_, {"In {0}", "{1} turns later", "Then, in {0}"}, turn_named(turn),
                          capitalised(in_words(turn - *last_turn_)));
        }
        return "In " + turn_named(turn);
    }

    std::string first_blood(Incident incident) const {
        const Casualty& first = incident.front();
        const std::string turn = turn_named(first.turn);
        const Side side = person(first.by).side;
        if (rotation_ % 2 == 0 && are_enemies(side, person(first.man).side)) {
            return worded(rotation_ / 2,
                          {"{0} drew first blood in {1}, when {2}.", "First blood went to {0}: in {1}, {2}."},
                          title_of(side), turn, deed(incident));
        }
        if (first.turn <= 1) {
            return worded(rotation_ / 2,
                          {"It began at once: in {}, {}.", "Blood was drawn as early as {}, when {}."}, turn,
                          deed(incident));
        }
        return worded(rotation_ / 2,
                      {"Nobody was hit until {}, when {}.", "The first blow fell in {}, when {}."}, turn,
                      deed(incident));
    }

    std::string deed(Incident incident) const {
        const Casualty& first = incident.front();
        if (first.cause == Cause::bleeding) {
            return bleeding(first);
        }
        if (first.cause == Cause::pursuit) {
            return shot(first) + " as the patrol fell back";
        }
        return first.cause == Cause::grenade ? burst(incident) : shot(first);
    }

    std::string bleeding(const Casualty& death) const {
        Person last_to_hit;
        for (const Casualty& earlier : std::span(report_.casualties.data(), &death)) {
            last_to_hit = earlier.man == death.man ? person(earlier.by) : last_to_hit;
        }
        const std::string name = person(death.man).name;
        if (!last_to_hit.is_known || last_to_hit.name == name) {
            return worded(rotation_, {"{} bled to death", "{} died from loss of blood"}, name);
        }
        return worded(rotation_,
                      {"{0}, last hit by {1}, bled to death",
                       "{0} bled to death from the wound that {1} had given him"},
                      name, last_to_hit.name);
    }

    std::string shot(const Casualty& casualty) const {
        const Person firer = person(casualty.by);
        const std::string target = person(casualty.man).name;
        if (!firer.is_known) {
            return fmt::format("{} was shot {}", target, casualty.fatal ? "dead" : "and wounded");
        }
        if (casualty.fatal && casualty.loss == full_ce) {
            return fmt::format("{} killed {} outright", firer.name, target);
        }
        if (casualty.fatal) {
            return worded(rotation_,
                          {"{0} shot {1} dead", "{1}, already wounded, was killed by {0}",
                           "a shot from {0} killed {1}", "{1} died under {0}'s fire"},
                          firer.name, target);
        }
        if (casualty.loss <= graze) {
            return worded(rotation_, {"{0} grazed {1}", "{1} took a slight wound from {0}"}, firer.name,
                          target);
        }
        if (casualty.loss >= bad_wound) {
            return worded(rotation_, {"{0} badly wounded {1}", "{1} was hit hard by {0}"}, firer.name,
                          target);
        }
        return worded(rotation_, {"{0} hit {1}", "a shot from {0} found {1}", "{0} wounded {1}"}, firer.name,
                      target);
    }

    std::string burst(Incident incident) const {
        std::vector<std::string> killed;
        std::vector<std::string> wounded;
        for (const Casualty& casualty : incident) {
            (casualty.fatal ? killed : wounded)
                .push_back(person(casualty.man).name + (casualty.by == casualty.man ? " himself" : ""));
        }
        const auto toll = [&](std::string_view kill, std::string_view wound) {
            std::vector<std::string> parts;
            if (!killed.empty()) {
                parts.push_back(fmt::format("{} {}", kill, listed(killed)));
            }
            if (!wounded.empty()) {
                parts.push_back(fmt::format("{} {}", wound, listed(wounded)));
            }
            return joined(parts, killed.size() > 1 ? ", and " : " and ");
        };
        const std::string grenade = grenade_of(campaign_, report_, incident.front());
        if (incident.size() == 1) {
            return fmt::format("{} {}", grenade, toll("killed", "wounded"));
        }
        return worded(rotation_, {"{0} caught {1} men, {2}", "{0} {3}", "{0} burst close to {1} men, {2}"},
                      grenade, in_words(static_cast<int>(incident.size())), toll("killing", "wounding"),
                      toll("killed", "wounded"));
    }

    /// A thrower who hurts himself has been named as such already.
    std::string friendly_fire(Incident incident) const {
        std::vector<std::string> friends;
        for (const Casualty& casualty : incident) {
            if (is_friendly(casualty) && casualty.by != casualty.man) {
                friends.push_back(person(casualty.man).name);
            }
        }
        if (friends.empty()) {
            return "";
        }
        return worded(rotation_, {" {0} {1} hit by {2} own side.", " {0} {1} on {3}'s own side."},
                      listed(friends), friends.size() == 1 ? "was" : "were",
                      friends.size() == 1 ? "his" : "their", person(incident.front().by).name);
    }

    const Campaign& campaign_;
    const Report& report_;
    std::size_t rotation_;
    std::optional<int> last_turn_;
    bool has_blood_ = false;
};

/// The man who cost the enemy most, if it took him more than one hit.
std::optional<std::string> best_shot(const Campaign& campaign, std::size_t battle) {
    const Report& report = campaign.battles[battle];
    struct Score {
        const Man* man = nullptr;
        int ce = 0;
        int hits = 0;
    };
    Score best;
    bool is_shared = false;
    for (const Man& man : report.men) {
        Score score{&man};
        for (const Casualty& casualty : report.casualties) {
            if (casualty.by == man.id &&
                are_enemies(man.side, person_in(campaign, report, casualty.man).side)) {
                score.ce += casualty.loss;
                ++score.hits;
            }
        }
        is_shared = score.ce == best.ce || (is_shared && score.ce < best.ce);
        best = score.ce > best.ce ? score : best;
    }
    if (best.hits < 2 || is_shared) {
        return std::nullopt;
    }
    return worded(battle,
                  {"{0} did the most harm, with {1} hits for {2} CE.",
                   "Nobody cost the enemy more than {0}, whose {1} hits took {2} CE.",
                   "In all, {0}'s {1} hits cost {3} {2} CE, the most by any one man."},
                  best.man->label(), in_words(best.hits), best.ce, title_of(enemy_of(best.man->side)));
}

} // namespace

std::vector<std::string> the_fighting(const Campaign& campaign, std::size_t battle) {
    const std::vector<Incident> incidents = incidents_of(campaign.battles[battle]);
    if (incidents.empty()) {
        return {worded(battle, {"Nobody was hit on either side.", "Not a man was hit from first to last."})};
    }
    Teller teller(campaign, battle);
    std::vector<std::string> told;
    for (const Incident incident : incidents) {
        if (std::optional<std::string> text = teller.tell(incident)) {
            told.push_back(std::move(*text));
        }
    }
    if (const int untold = static_cast<int>(incidents.size() - told.size()); untold > 0) {
        told.push_back(worded(
            battle, {"Along the way there {1} {0}.", "The fighting brought {0}.", "There {1} {0} besides."},
            counted_in_words(untold, "other wound", "other wounds"), untold == 1 ? "was" : "were"));
    }
    if (std::optional<std::string> text = best_shot(campaign, battle)) {
        told.push_back(std::move(*text));
    }
    std::vector<std::string> paragraphs;
    for (std::span<const std::string> left = told; !left.empty();) {
        // A lone sentence stays with the paragraph before it.
        const std::size_t count =
            left.size() <= incidents_a_paragraph + 1 ? left.size() : incidents_a_paragraph;
        paragraphs.push_back(joined(left.first(count), " "));
        left = left.subspan(count);
    }
    return paragraphs;
}

} // namespace sandtable::skirmish::telling
