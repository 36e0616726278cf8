#include "app/shell/games.hpp"
#include "app/ui/game_descriptor.hpp"
#include "rules/brigade/debrief.hpp"
#include "rules/brigade/messaging.hpp"
#include "tests/support/host.hpp"
#include "tests/support/pdf_text.hpp"
#include "tests/support/player.hpp"

namespace sandtable::testing {
namespace {

/// At the window, with a ready scenario of 1916 open.
class BrigadeUmpire : public Player {
public:
    explicit BrigadeUmpire(std::string_view card = "Brigade attack") {
        start(card, card.starts_with("Solo") ? "One against the computer" : "A host or umpire");
        context().settings.hints = context().settings.sounds = false;
        point_at({10, 10});
    }

    brigade::State state() const { return view().as<brigade::State>(); }
    std::string now() const { return to_text(state().now); }
    brigade::Unit unit(const std::string& id) const {
        return *find_piece(view().as<brigade::State>().units, {id});
    }

    void run_slices(int count) {
        for (int slice = 0; slice < count; ++slice) {
            press(SDLK_n);
        }
    }
};

TEST_CASE("A brigade attack is umpired from the first screen to its debrief", "[brigade]") {
    BrigadeUmpire umpire;
    umpire.drag(umpire.piece("A/Dalesmen").at, {1155, 1700});
    umpire.fill_in("Start at", "0725");
    umpire.click("Give the order");
    CHECK(is_about(umpire.unit("A/Dalesmen").march.route.back(), {1155, 1700}, 6));

    umpire.run_slices(3);
    CHECK(umpire.now() == "07:35");
    CHECK(umpire.state().bombarded == 6);
    CHECK(umpire.unit("A/Dalesmen").at.y < 1900);

    umpire.click("Latest message");
    CHECK(umpire.sees("Leading waves left"));
    umpire.fill_in("Reword it", "100% over the top, ## and all");
    umpire.pick("The room sees", "Room: clean map");
    umpire.click("Show the room");
    CHECK(placard_of(descriptor_of(umpire.app().session().view(Viewer::everyone)),
                     umpire.app().session().view(Viewer::everyone))
              ->body == "100% over the top, ## and all");
    umpire.click("Show the room");
    CHECK(umpire.state().screen == brigade::Screen::map);
    umpire.click("Handed over");
    CHECK(umpire.sees("No slips"));
    umpire.click("Save as PDF");
    umpire.fill_in("File name", to_text(umpire.data_folder() / "slip"));
    CHECK(content_of(umpire.data_folder() / "slip.pdf").starts_with("%PDF"));

    while (umpire.state().now < brigade::at_hour(9)) {
        umpire.click("Next event");
    }
    const std::size_t told = in_tray(umpire.state(), {"brigade"}).size();
    REQUIRE(told > 3);
    umpire.press(SDLK_w);
    CHECK(umpire.sees("As told to 301 Brigade"));
    CHECK(umpire.sees(fmt::format("Told: {}", told)));
    umpire.drag_pixels(umpire.pixel_of("Timeline"), {0, umpire.pixel_of("Timeline").y});
    CHECK(umpire.sees("Debrief: 07:20"));
    CHECK(umpire.sees("Told: 0"));
    CHECK(umpire.sees("64 of 64 platoons left"));
    REQUIRE(umpire.app().projector().open_on("TV"));
    umpire.pick("The room sees", "Room: the truth");
    CHECK(umpire.app().projector().picture().banner.result == "As it was at 07:20");
}

TEST_CASE("A creeping barrage is drawn as one entry, and one that overlaps is refused", "[brigade]") {
    BrigadeUmpire umpire;
    umpire.press(SDLK_a);
    umpire.click("New shoot");
    umpire.click(Point(500, 1300));
    umpire.fill_in("From", "08:00");
    CHECK(umpire.sees("The times overlap"));
    CHECK_FALSE(umpire.sees("Add to the plan"));
    umpire.fill_in("From", "09:00");
    umpire.fill_in("Lift by (m)", "100");
    umpire.click("Add to the plan");
    const brigade::Shoot shoot = umpire.state().shoots.back();
    CHECK(to_text(shoot.from) == "09:00");
    CHECK(shoot.lifts() == 6);
    CHECK(is_about(shoot.centre_of_lift(5), {500, 800}, 6));

    umpire.click("Repeat it alongside");
    umpire.press(SDLK_RETURN);
    const brigade::Shoot next = umpire.state().shoots.back();
    CHECK(next.by.text == "B/401");
    CHECK(next.centre_at(brigade::at_hour(10)) == shoot.centre_of_lift(5) + Point(250, 0));
}

TEST_CASE("The Artillery panel tells of the bombardment that the clock will fire", "[brigade]") {
    BrigadeUmpire umpire;
    umpire.press(SDLK_a);
    CHECK(umpire.sees("It cuts wire for 6 hours"));
    umpire.fill_in("Hours", "2");
    umpire.click("Fire it now instead");
    CHECK(umpire.sees("It has lasted 2 hours"));
    umpire.run_slices(1);
    CHECK(umpire.state().bombarded == 2);
}

TEST_CASE("The clock runs by itself until it is paused", "[brigade]") {
    BrigadeUmpire umpire;
    umpire.pick("Speed", "× 300");
    umpire.press(SDLK_SPACE);
    umpire.wait_until([&] { return umpire.steps() > 0; });
    umpire.click("Pause");
    CHECK(umpire.sees("Run"));
    CHECK(umpire.state().now > *umpire.state().begun);
}

TEST_CASE("Trying the plan tallies each objective, can be stopped, and changes nothing", "[brigade]") {
    BrigadeUmpire umpire;
    umpire.fill_in("Runs", "3");
    umpire.click("Try the plan 3 times");
    umpire.wait_until(
        [&] { return umpire.sees("Try the plan") && umpire.sees("How often taken, in 3 runs:"); });
    CHECK(umpire.sees("The Snout: taken in "));
    CHECK(umpire.steps() == 0);

    // The panel takes a frame or two to make room for the tally.
    umpire.point_at({10, 10});
    umpire.fill_in("Clock starts at", "07:15");
    CHECK(umpire.sees("before the last change"));
    umpire.fill_in("Runs", "10000");
    umpire.click("Try the plan 10000 times");
    umpire.wait_until([&] { return umpire.sees("How often taken, in "); });
    umpire.point_at({20, 20});
    umpire.click("Stop");
    CHECK(umpire.sees("Try the plan 10000 times"));
    CHECK_FALSE(umpire.sees("10000 runs"));
}

TEST_CASE("The solo brigadier sees only messages, and his order acts when it arrives", "[brigade]") {
    BrigadeUmpire player("Solo brigadier");
    CHECK_FALSE(player.context().view().find({"MG 1"}));
    CHECK_FALSE(player.sees("Try the plan"));
    player.click("Next message");
    CHECK(player.sees("Latest message"));
    CHECK(player.context().view().find({"A/Wealden"})->at == Point(900, 1610));
    CHECK(player.piece("A/Wealden").at != Point(900, 1610));

    player.drag({1155, 2110}, {1155, 1700});
    player.click("Send the order");
    CHECK(player.unit("A/Dalesmen").march.route.empty());
    player.run_slices(8);
    CHECK(player.unit("A/Dalesmen").at.y < 2000);

    player.press(SDLK_a);
    const std::vector<brigade::Shoot> plan = player.state().shoots;
    player.click(std::ranges::find(plan, brigade::Timing::contingency, &brigade::Shoot::timing)->title);
    player.click("Call for it");
    CHECK(player.state().messages.back().order->kind == brigade::Order::Kind::call);

    player.press(SDLK_w);
    CHECK_FALSE(player.sees("The truth"));
    player.click("Show me the truth");
    CHECK(player.sees("The truth"));
}

TEST_CASE("Nothing that the umpire handles reaches the room until he shows it the truth", "[brigade]") {
    BrigadeUmpire umpire;
    umpire.run_slices(5);
    umpire.click("Screen");
    umpire.click("Show on TV");
    umpire.pick("The room sees", GENERATE("Room: the clock", "Room: clean map"));
    const Image before = umpire.app().projector().photograph();
    for (const SDL_Keycode tool : {SDLK_j, SDLK_a, SDLK_f, SDLK_s, SDLK_w}) {
        umpire.press(tool);
        umpire.click(umpire.piece("A/Fenland").at);
        CAPTURE(tool);
        CHECK((umpire.app().projector().photograph() == before));
    }
    umpire.click("Show the truth to the room");
    CHECK((umpire.app().projector().photograph() != before));
}

TEST_CASE("At true scale a map of the ground is shown at its ground scale", "[brigade]") {
    BrigadeUmpire umpire;
    umpire.click("Screen");
    umpire.click("Show on TV");
    umpire.click("Set the scale and keystone");
    umpire.fill_in("TV size", "55");
    umpire.click("Done");
    CHECK(umpire.sees("100 m of ground is 4 cm"));
    // A 55" screen is 47.94" wide, and an inch is 63.5 m.
    CHECK(umpire.app().projector().frame(umpire.view())->size().x == Approx(47.94 * 63.5).epsilon(1e-3));
}

TEST_CASE("One key prints the new slips and marks them, or with no printer asks for a file", "[brigade]") {
    BrigadeUmpire umpire;
    umpire.run_slices(3);
    const std::size_t fresh = to_hand_over(umpire.state()).size();
    REQUIRE(fresh > 0);
    umpire.has_printer = false;
    umpire.press(SDLK_p);
    CHECK(umpire.sees("the slips"));
    umpire.press(SDLK_ESCAPE);
    CHECK(to_hand_over(umpire.state()).size() == fresh);

    umpire.has_printer = true;
    umpire.press(SDLK_p);
    const std::string slips = text_of_pdf(umpire.printed.at(0));
    CHECK(std::cmp_equal(std::ranges::count(slips, '\f'), fresh));
    CHECK(mentions(slips, "HOW IT CAME By telephone. TIME RECEIVED 07:35"));
    CHECK(umpire.sees("No slips"));
}

TEST_CASE("An HQ's view has only its own tray, asks by the means that it chooses, and is kept", "[brigade]") {
    BrigadeUmpire umpire("Divisional attack");
    umpire.run_slices(6);
    umpire.pick("View", "303 Brigade");
    const auto& known = umpire.context().view().as<brigade::State>().messages;
    CHECK(std::ranges::all_of(known,
                              [](const brigade::Message& each) { return each.to.text == "brigade-303"; }));
    CHECK_FALSE(umpire.sees("301 Brigade"));

    umpire.press(SDLK_s);
    umpire.click("Write");
    umpire.pick("By", "Runner");
    umpire.click("Words");
    umpire.type("The brigadier would be glad to know where you are, and what you can see of the ridge.");
    umpire.click("Ask for a report");
    CHECK(encode(umpire.state().messages.back()) ==
          Like("{'from':'brigade-303','means':'runner','order':{'kind':'report'},'slip':{'text':'The "
               "brigadier would be "
               "glad to know where you are, and what you can see of the ridge.'}}"));
    umpire.restart();
    CHECK(umpire.app().session().hq_left() == PieceId{"brigade-303"});
}

TEST_CASE("A creeping barrage is put back for all its batteries in one step", "[brigade]") {
    BrigadeUmpire umpire;
    umpire.press(SDLK_a);
    umpire.click("07:30: creeping barrage");
    umpire.fill_in("From", "07:50");
    const std::size_t steps = umpire.steps();
    umpire.click("Change the plan");
    CHECK(umpire.steps() == steps + 1);
    CHECK(std::ranges::count_if(umpire.state().shoots, [](const brigade::Shoot& shoot) {
              return shoot.lift > Length() && shoot.from == brigade::at_hour(7, 50);
          }) == 6);
}

TEST_CASE("Two clicks and a name move the grid", "[brigade]") {
    BrigadeUmpire umpire;
    umpire.press(SDLK_g);
    umpire.click(Point(400, 600));
    umpire.click(Point(1300, 1500));
    umpire.fill_in("That square is", "C2");
    CHECK(is_about(umpire.view().map().grid.value().origin, {-1400, -300}, 25));
}

TEST_CASE("A solo brigadier is given the verdict, and then the debrief", "[brigade]") {
    BrigadeUmpire player("Solo brigadier");
    while (!player.state().result) {
        player.press(SDLK_n, KMOD_SHIFT);
    }
    CHECK(player.now() == "13:20");
    CHECK(player.sees("of 5 objectives at 13:20"));
    player.press(SDLK_RETURN);
    player.click("Show me the truth");
    CHECK(player.context().view().viewer() == Viewer::umpire);
}

} // namespace
} // namespace sandtable::testing
