#include "app/paper/printouts/job.hpp"
#include "app/shell/games.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"
#include "tests/support/pdf_text.hpp"

namespace sandtable::testing {
namespace {

using printouts::Part;

std::string printed_words(const View& view, Part part) {
    printouts::Progress progress;
    return text_of_pdf(printed(descriptor_of(view), view, {{part}}, progress).value());
}

std::string sheet_of(std::string_view game, std::string_view options = {}) {
    Host host;
    host.run("new", fmt::format("'game':'{}'", game));
    host.run("options", options);
    return printed_words(host.session.view(Viewer::umpire), Part::reference);
}

void check_has(const std::string& text, std::initializer_list<std::string_view> passages) {
    for (const std::string_view passage : passages) {
        CHECK_THAT(text, Catch::Contains(std::string(passage)));
    }
}

TEST_CASE("Each game's reference sheet is one page", "[printing]") {
    const std::string_view game = GENERATE("skirmish", "platoon", "battalion", "brigade", "free");
    CAPTURE(game);
    CHECK(std::ranges::count(sheet_of(game), '\f') == 1);
}

TEST_CASE("The battalion's sheet has the printed tables, by the method in force", "[printing]") {
    check_has(sheet_of("battalion"),
              {"Guns Die 2–3 4–7 8–15 16+", "Field d12 1/1/0 3/1/1 2/1/1 –",
               "Heavy d20 2/2/1 3/2/1 4/3/2 6/4/2", "Green d3 d4 d6 d8 d10 2",
               R"(Foot, on patrol 24" 12" 6")", "Direct fire (house rule)",
               "4+ if unprotected, 6+ if protected, 8+ if tough", "Armour that it cannot fight −2"});
    const std::string older =
        sheet_of("battalion", "'hit_and_extra':true,'full_discipline':true,'direct_fire':false");
    check_has(older,
              {"Closed armour, or fortified d20 d16 d12 d10", "Men or softskins in the open d6 d4 d3 d2",
               "Armour 7+ 0 0 1 2 0 1 1", "d6, d8 falls back, or if it cannot, disperses"});
    CHECK_FALSE(mentions(older, "Close assault"));
    check_has(sheet_of("battalion", "'tough_needs':9,'seven_reads_low':false"),
              {"9+ if tough", "2–3 4–6 7–15"});
}

TEST_CASE("The 1916 sheet has its modifiers, speeds and ranges", "[printing]") {
    check_has(sheet_of("brigade"),
              {"Outnumbered −2 Outnumbered two to one −3 Tank +4", "Brilliant leader +2",
               "2 or less runs 3–4 will only hold", "MG section 500 m, 45° 2 1 – –",
               "Heavy 250 × 100 m 2 3 1 –", "200 m in trenches; 100 m in the open", "Pigeon 1000 m",
               "An MG barrage reaches 1500 m", "In the open 250 125 62", "Gapped 2d6 4d6"});
    check_has(sheet_of("brigade", "'rifle_reach':500"), {"Rifle platoon 500 m ahead"});
}

TEST_CASE("The platoon's and the skirmish's sheets have their tables", "[printing]") {
    check_has(sheet_of("platoon"), {"Morale 8 8 9 9 10 11", "Dead 0 1 1 2 2 3 3 4 4 5 5 6",
                                    "The officer O – – – – –", "Near – – – – – –"});
    check_has(sheet_of("skirmish"), {R"(30" 69 29 9)", "Concealed −30", "70 1–70 71–85 86–100",
                                     "CE lost 100 64 36 16 4 0", "600 300 200"});
    check_has(sheet_of("skirmish", "'kneeling_modifier':-25"), {"Kneeling (house rule) −25"});
}

TEST_CASE("Each HQ's pack has its own side's plan, and nothing of the enemy's", "[printing]") {
    Host host;
    host.run("new", "'scenario':'brigade-attack'");
    const std::string british = printed_words(host.session.view(Viewer::red), Part::packs);
    check_has(british, {"301 Brigade: operation order", "attacks at 07:30", "The Snout C3d", "Flare code",
                        "301 Brigade: map", "07:45 Creeping barrage lifts", "SOS, B/401", "Message forms",
                        "TIME RECEIVED"});
    const std::string german = printed_words(host.session.view(Viewer::blue), Part::packs);
    check_has(german, {"Regiment 512: operation order", "is to hold Bercourt Spur", "SOS, Minenwerfer"});
    CHECK_FALSE((mentions(british, "512") || mentions(british, "Feld")));
    CHECK_FALSE((mentions(german, "301") || mentions(german, "Creeping") || mentions(german, "07:30")));
    CHECK(printed_words(host.session.view(Viewer::umpire), Part::packs).size() >=
          british.size() + german.size());

    printouts::Progress progress;
    const View room = host.session.view(Viewer::everyone);
    CHECK(mentions(reason_of(printed(descriptor_of(room), room, {{Part::packs}}, progress)), "public view"));
    check_has(printed_words(room, Part::templates),
              {"MG section 500 m long, 45°", "A battery's zone 250 m × 100 m"});
}

} // namespace

} // namespace sandtable::testing
