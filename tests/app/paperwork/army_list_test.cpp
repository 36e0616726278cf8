#include "tests/support/catch.hpp"
#include "tests/support/free_table.hpp"
#include "tests/support/intake.hpp"
#include "tests/support/workbooks.hpp"

namespace sandtable::testing {
namespace {

/// "accepted", or why not.
std::string take_in(Host& host, std::string_view bytes, Side side = Side::red) {
    return reason_of(
        intake_of(host.session.view(Viewer::umpire), bytes, side)
            .and_then([&](const rosters::Intake& intake) { return host.session.run(intake.command); }));
}

TEST_CASE("A BattleScribe roster comes in as units with their profiles and points, zipped or not",
          "[rosters]") {
    const std::string list = content_of(in_source("tests/app/paperwork/patrol.ros"));
    Host host("free");
    REQUIRE(take_in(host, GENERATE(false, true) ? zip_of({{"Patrol.ros", list}}) : list, Side::green) ==
            "accepted");
    CHECK(host.session.view(Viewer::umpire).pieces().size() == 6);
    // With the 5 that the army's banner costs, the two make the list's 170.
    CHECK(unit_named(host, "Pikemen") ==
          Like("{'side':'green','points':70,'stats':{'M':'5','T':'3','Sv':'5+'},"
               "'weapons':[{'name':'Pike','count':4,'stats':{'Range':'Melee','S':'3'}}],"
               "'others':[{'name':'Serjeant','stats':{'Sv':'4+'}}],'notes':'Steady: Never runs & never "
               "hides'}"));
    const Value wagon = unit_named(host, "Old Bess");
    CHECK(wagon == Like("{'points':100,'stats':{'T':'7'}}"));
    CHECK(host.piece(*wagon["figures"].list()->front().text()) == Like("{'look':'tank'}"));
    host.run("undo");
    CHECK(host.session.view(Viewer::umpire).pieces().empty());
}

TEST_CASE("A list joins its side at the edge where that side already stands", "[rosters]") {
    Host host("free");
    for (const int down : {10, 20, 30}) {
        host.run("place", fmt::format("'id':'r{0}','kind':'token','side':'red','at':[3,{0}]", down));
    }
    REQUIRE(take_in(host, "Unit,Qty\nSquad,10\n") == "accepted");
    const View view = host.session.view(Viewer::umpire);
    for (const Piece* piece : view.pieces()) {
        CHECK(piece->at.x <= 3);
        CHECK((piece->id.text.starts_with('r') || piece->facing == Angle(90)));
    }
}

TEST_CASE("What is not a whole BattleScribe roster is refused with the cause", "[rosters]") {
    const std::string list = content_of(in_source("tests/app/paperwork/patrol.ros"));
    Host host("free");
    CHECK(mentions(take_in(host, list.substr(0, list.size() / 2)), "damaged or cut short"));
    CHECK(mentions(take_in(host, "<catalogue/>"), "one of BattleScribe's data files"));
    CHECK(mentions(take_in(host, "<roster><forces/></roster>"), "has no models"));
}

TEST_CASE("Columns that a roster does not know become the card's stats", "[rosters]") {
    Host host("free");
    REQUIRE(take_in(host, "Unit,Name,Qty,Move,Save,Weapons,Pts\n"
                          "1st Squad,Rifleman,4,6,5+,Rifle,40\n"
                          "1st Squad,Sergeant,1,6,4+,1 x Pistol,15\n"
                          ",Ogre,1,8,3+,,60\n") == "accepted");
    const Value squad = unit_named(host, "1st Squad");
    CHECK(squad == Like("{'points':55,'stats':{'Move':'6','Save':'5+'},"
                        "'weapons':[{'name':'Rifle'},{'name':'Pistol','count':1}],"
                        "'others':[{'name':'Sergeant','stats':{'Save':'4+'}}]}"));
    CHECK(squad["figures"].list()->size() == 5);
    CHECK(unit_named(host, "Ogre") == Like("{'points':60,'stats':{'Move':'8'}}"));

    const View view = host.session.view(Viewer::umpire);
    const std::string written = rosters::roster_text(descriptor_of(view), view, ',');
    CHECK(mentions(take_in(host, written), "changes nothing"));
    Host other("free");
    REQUIRE(take_in(other, written) == "accepted");
    CHECK(unit_named(other, "1st Squad")["stats"] == squad["stats"]);
    CHECK(unit_named(other, "1st Squad")["figures"] == squad["figures"]);
}

} // namespace
} // namespace sandtable::testing
