#include "app/paper/rosters/roster.hpp"
#include "app/shell/games.hpp"
#include "rules/battalion/state.hpp"
#include "rules/platoon/state.hpp"
#include "rules/skirmish/state.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"
#include "tests/support/intake.hpp"
#include "tests/support/workbooks.hpp"

namespace sandtable::rosters {
namespace {

using testing::Host;
using testing::Like;
using testing::mentions;

/// "accepted", or why not.
std::string bring_in(Host& host, std::string_view bytes, std::optional<Side> side = std::nullopt) {
    return testing::reason_of(
        testing::intake_of(host.session.view(Viewer::umpire), bytes, side)
            .and_then([&](const Intake& intake) { return host.session.run(intake.command); }));
}

std::string taken_out(const Host& host, Viewer viewer = Viewer::umpire) {
    return roster_text(descriptor_of(host.session.view(viewer)), host.session.view(viewer), ',');
}

std::string in_utf16(std::u16string_view text, bool is_big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(is_big_endian ? unit >> 8U : unit);
        bytes += static_cast<char>(is_big_endian ? unit : unit >> 8U);
    }
    return bytes;
}

TEST_CASE("A roster gives the same force however a spreadsheet saved it", "[rosters]") {
    const std::string_view clean = "name,side,weapon,x,y\nRené,red,smg,1.5,2\nO’Neil,blue,rifle,3,4.25\n";
    const std::u16string_view wide =
        u"\uFEFFname\tside\tweapon\tx\ty\r\nRené\tred\tsmg\t1.5\t2\r\nO’Neil\tblue\trifle\t3\t4.25";
    const std::string bytes = GENERATE_COPY(
        std::string(clean), "```csv\n" + std::string(clean) + "```\n", "\xEF\xBB\xBF" + std::string(clean),
        in_utf16(wide, false), in_utf16(wide, true),
        "name;side;weapon;x;y\rRen\xE9;red;smg;1,5;2\rO\x92Neil;blue;rifle;3;4,25\r",
        "sep=,\nMy patrol, 1944\n\n Y "
        ",X,Weapon,SIDE,Name,Notes\n2,\"1,5\",SMG,Red,\"René\",\"a\nb\"\n,,,\n\n4.25,3,Rifle,BLUE,O’Neil\n");
    Host host("skirmish");
    REQUIRE(bring_in(host, bytes) == "accepted");
    CHECK(testing::keys(host.show()["pieces"]) == "R1 B1");
    CHECK(host.piece("R1") == Like("{'name':'René','side':'red','weapon':'smg','at':[1.5,2]}"));
    CHECK(host.piece("B1") == Like("{'name':'O’Neil','side':'blue','weapon':'rifle','at':[3,4.25]}"));
    host.run("undo");
    CHECK(host.session.view(Viewer::umpire).pieces().empty());
}

TEST_CASE("A roster with a fault changes nothing, and names the row and the cause", "[rosters]") {
    const auto [bytes, reason] = GENERATE(table<std::string, std::string>({
        {"Title\nname,weapon\nA,rifle\n\nB,bow",
         "row 5: 'weapon' must be one of rifle, smg, revolver; not 'bow'"},
        {"name,ce\nA,101", "row 2: 'ce' must be at most 100"},
        {"name;spare\nA;1.000", "row 2: 'spare' cannot be read: '1.000' could be 1000 or 1"},
        {"name,x,y\nA,1,5,2", "row 2: '2' is beyond the last column"},
        {"name,x\nA,1", "row 2: give both x and y"},
        {"name,kind\nA,tank", "row 2: 'kind' must be one of man, token, marker"},
        {"id,ce\nA,1\nA,2", "row 3: an earlier row has the id 'A'"},
        {"name,side\nA,red\n\"B,red\nC,red", "row 3: a quotation mark is never closed"},
        {"name,base\nA,1\nB,1\nC,0\nD,1", "row 4: 'base"},
        {"name,Name\nA,B", "row 1: there are two columns for 'Name'"},
        {"Smith,red", "there is no row of headings"},
        {"name,side\n", "there must be from 1 to 5000 rows"},
        {std::string("PK\3\4\0\0", 6), "the file is damaged"},
        {"\xD0\xCF\x11\xE0", "it is an old Excel file"},
    }));
    Host host("skirmish");
    CHECK_THAT(bring_in(host, bytes), Catch::Matchers::StartsWith(reason));
    CHECK(host.session.cursor() == 0);
}

TEST_CASE("Names survive the round trip, and none is written as a formula", "[rosters]") {
    const std::string name =
        GENERATE("=1+1", "+cmd", "-2+3", "@SUM(A1)", "'=x", "a;=b", "\"Tiny\" Smith, Jr", "Ωμέγα Жуков");
    Host host("free");
    REQUIRE(host.session.run(
        testing::json("{'do':'place','id':'a','kind':'token','side':'red','at':[-2,1]}").set("name", name)));
    const std::string text = taken_out(host);
    const std::string row = text.substr(text.find('\n') + 1);
    CHECK(row.find_first_of("=+-@") > row.find_first_not_of('"'));
    CHECK(mentions(row, ",-2,"));
    Host other("free");
    REQUIRE(bring_in(other, text) == "accepted");
    CHECK(other.piece("a") == host.piece("a"));
}

TEST_CASE("Pasted rows keep a nickname's quotes, and those with no place are drawn up apart", "[rosters]") {
    Host host("free");
    host.place("R1", "blue", "token", {1, 1});
    REQUIRE(bring_in(host, "Name\tCount\tBase\n\"Tiny\" Smith\t\t\nStand\t60\t50,8 x 25,4 mm\n",
                     Side::blue) == "accepted");
    CHECK(host.piece("B1")["name"] == Value("\"Tiny\" Smith"));
    CHECK(host.piece("B61") == Like("{'name':'Stand 60','base':{'rect':[2,1]},'facing':180}"));
    const View view = host.session.view(Viewer::umpire);
    for (const Piece* piece : view.pieces()) {
        CHECK(Box{{0, 0}, {72, 6}}.contains(piece->at));
        CHECK(std::ranges::count_if(view.pieces(), [&](const Piece* other) {
                  return touches(piece->footprint(), other->footprint());
              }) == 1);
    }
}

TEST_CASE("Each game's forces go out and come back the same", "[rosters]") {
    const std::string scenario = GENERATE("farmyard", "bocage", "oasis", "square", "brigade-attack");
    Host host;
    host.run("new", "'scenario':'" + scenario + "'");
    const View view = host.session.view(Viewer::umpire);
    Host other;
    REQUIRE(other.session.run(
        Value().set("do", "new").set("game", view.game()).set("size", encode(view.map().size))));
    CAPTURE(scenario);
    REQUIRE(bring_in(other, taken_out(host)) == "accepted");
    CHECK(taken_out(other) == taken_out(host));
}

TEST_CASE("Battalions go out and come back with their regiments and companies", "[rosters]") {
    Host host("battalion");
    host.run("raise",
             "'side':'red','at':[20,30],'name':'Buffs','regiment':'Kent','grade':'veteran','stubborn':true");
    host.run("attach", "'battalion':'R1','branch':'armour','elements':4,'armour':7");
    host.run("raise", "'side':'blue','at':[50,8],'branch':'guns','showing':'marker','orders':'defend'");
    const auto forces = [](const Host& game) {
        const View view = game.session.view(Viewer::umpire);
        return std::pair(view.as<battalion::State>().battalions, view.as<battalion::State>().regiments);
    };
    Host other("battalion");
    REQUIRE(bring_in(other, taken_out(host)) == "accepted");
    CHECK((forces(other) == forces(host)));
    CHECK(taken_out(other) == taken_out(host));
    CHECK(mentions(taken_out(host), "infantry 3 + armour 4/7"));
    CHECK(!mentions(taken_out(host, Viewer::red), "guns 3"));
    CHECK(!mentions(taken_out(host, Viewer::blue), "Kent"));

    CHECK(mentions(bring_in(other, taken_out(host)), "it changes nothing"));
    REQUIRE(bring_in(other, "id,battalion,grade\nR1,R1,green") == "accepted");
    CHECK(forces(other).first.front().grade == battalion::Grade::green);
    CHECK(
        mentions(bring_in(other, "id,battalion,companies\nR1,R1,guns 2"), "row 2: Buffs is already raised"));
}

TEST_CASE("A typed roster's elements make the companies of its battalion", "[rosters]") {
    Host host("battalion");
    CHECK(mentions(bring_in(host, "id,battalion\nH,H"), "row 2: H has no companies"));
    CHECK(mentions(bring_in(host, "id,battalion,companies\nH,H,horse 3"), "row 2: 'companies' must be like"));
    CHECK(mentions(bring_in(host, "id,battalion,company,side\nH,H,,red\n,H,1,blue"), "on its HQ's side"));
    REQUIRE(
        bring_in(host,
                 "name,id,battalion,company,kind,armour,count\nRifles,H,H\n,,H,1,men,,3\n,,H,2,afv,6,2") ==
        "accepted");
    const View view = host.session.view(Viewer::umpire);
    const battalion::Battalion& rifles = view.as<battalion::State>().battalions.at(0);
    CHECK(rifles.name == "Rifles");
    CHECK((rifles.companies == std::vector<battalion::Company>{{battalion::Branch::infantry, 0, 3},
                                                               {battalion::Branch::armour, 6, 2}}));
}

TEST_CASE("A row of totals brings no men", "[rosters]") {
    Host host("skirmish");
    REQUIRE(bring_in(host, "name,weapon,count\nRifleman,rifle,3\nTotal,smg,1\nTOTAL:,,4") == "accepted");
    CHECK(host.session.view(Viewer::umpire).pieces().size() == 4);
}

TEST_CASE("Other people's lists are read in their own words and shapes", "[rosters]") {
    const std::string bytes = GENERATE(
        as<std::string>(), "Unit,Qty\nCaptain,1\nRifleman,5", "name|count|\nCaptain|1|\nRifleman|5x|",
        "| Name | Models |\n|---|---|\n| Captain | 1 |\n| Rifleman | 5 |",
        "name,count,points\nHQ,,\nCaptain,1,50 pts\nTroops,,\nRifleman,5,50 pts\nTotal,6,100 pts",
        "name;kind;hidden;count\nCaptain;Figure;FALSCH;\nRifleman;figure;WAHR;5",
        testing::xlsx_of(
            "<row r='2'><c r='B2' t='s'><v>0</v></c><c t='inlineStr'><is><t>Qty</t></is></c></row><row><c "
            "r='B3' t='s'><v>1</v></c></row>"
            "<row r='9'><c r='B9' t='str'><f>A1</f><v>Rifleman</v></c><c><v>5.0000000000000009</v></c><c "
            "r='Z9'><v>1</v></c></row>",
            "<si><t>Name</t></si><si><r><t>Cap</t></r><r><t>tain</t></r><rPh><t>x</t></rPh></si>"),
        testing::ods_of(
            "<t:table-row><t:table-cell><x:p>Name</x:p></t:table-cell><t:table-cell "
            "t:number-columns-repeated='2'/><t:table-cell><x:p>Qty</x:p></t:table-cell></t:table-row>"
            "<t:table-row><t:table-cell><o:annotation><x:p>Brave</x:p></o:annotation><x:p>Cap<x:span>tain</"
            "x:span></x:p></t:table-cell></t:table-row>"
            "<t:table-row><t:table-cell><x:p>Rifleman</x:p></t:table-cell><t:covered-table-cell "
            "t:number-columns-repeated='2'/>"
            "<t:table-cell o:value-type='float' o:value='5'><x:p>5,00</x:p></t:table-cell></t:table-row>"
            "<t:table-row t:number-rows-repeated='1048570'><t:table-cell "
            "t:number-columns-repeated='16384'/></t:table-row>"));
    CAPTURE(bytes.substr(0, 30));
    Host host("free");
    REQUIRE(bring_in(host, bytes) == "accepted");
    const View view = host.session.view(Viewer::umpire);
    REQUIRE(view.pieces().size() == 6);
    CHECK(view.pieces().front()->name == "Captain");
    CHECK(view.pieces().back()->name == "Rifleman 5");
}

TEST_CASE("A spreadsheet that unpacks past a limit is refused", "[rosters]") {
    Host host("free");
    CHECK(
        mentions(bring_in(host, testing::xlsx_of(std::string(most_unpacked_bytes, ' '))), "limit of 16 MB"));
    CHECK(mentions(bring_in(host, testing::xlsx_of("<row r='1048576'><c><v>1</v></c></row>")),
                   "past row 10000"));
    CHECK(mentions(bring_in(host, testing::ods_of(fmt::format(
                                      "<table-row number-rows-repeated='9000'><table-cell "
                                      "number-columns-repeated='200'><p>{}</p></table-cell></table-row>",
                                      std::string(10'000, 'w')))),
                   "64 MB of cells"));
}

TEST_CASE("A base is read in any unit, and a bare 25 is millimetres", "[rosters]") {
    Host host("free");
    REQUIRE(
        bring_in(host, "id,base\na,50.8\nb,25.4mm x 50.8mm\nc,50.8x25.4mm oval\nd,25.4mm round\ne,20 in") ==
        "accepted");
    REQUIRE(bring_in(host, "id,Base (cm),x (ft),y\nf,2.54,1,1'6\"") == "accepted");
    CHECK(host.show()["pieces"] == Like("{'a':{'base':{'round':2}},'b':{'base':{'rect':[1,2]}},'c':{'base':{'"
                                        "oval':[2,1]}},'d':{'base':{'round':1}},"
                                        "'e':{'base':{'round':20}},'f':{'base':{'round':1},'at':[12,18]}}"));
    CHECK(mentions(bring_in(host, taken_out(host)), "it changes nothing"));
}

TEST_CASE("A side or a section that is written once carries down", "[rosters]") {
    Host host("platoon");
    REQUIRE(bring_in(host, "side,name\nred,Captain\n,Rifleman\nblue,Major\n,Grenadier") == "accepted");
    CHECK(host.piece("B2")["name"] == Value("Grenadier"));
    REQUIRE(
        bring_in(host,
                 "name,rank,section,team\nFinch,junior,1 Section,\nAble,,,Bren 1\nBaker,,,\nHale,senior,,") ==
        "accepted");
    const platoon::Platoon raised = host.session.view(Viewer::umpire).as<platoon::State>().platoons.red;
    CHECK(men_of(raised, "1 Section").size() == 3);
    CHECK(men_of(raised, "Bren 1").size() == 2);
}

TEST_CASE("Two sides' lists can use the same ids", "[rosters]") {
    Host host("free");
    REQUIRE(bring_in(host, "id,name\n1,Captain") == "accepted");
    REQUIRE(bring_in(host, "id,name\n1,Major\n2,Grenadier", Side::blue) == "accepted");
    CHECK(host.show()["pieces"] ==
          Like("{'1':{'name':'Captain','side':'red'},'blue-1':{'name':'Major','side':'blue'}}"));
    CHECK(mentions(bring_in(host, "id,name\n1,Major", Side::blue), "it changes nothing"));
    CHECK(mentions(bring_in(host, "id,name\n2,Rifleman"), "is that of Blue's Grenadier"));
}

TEST_CASE("An HQ's row by itself raises its companies behind a marker", "[rosters]") {
    Host host("battalion");
    REQUIRE(bring_in(host, "name,id,battalion,companies\nFirst Rifles,A,A,infantry 3 + armour 4/5") ==
            "accepted");
    CHECK(mentions(taken_out(host), "infantry 3 + armour 4"));
    REQUIRE(bring_in(host, "name,id,battalion,companies\nGrenadiers,A,A,infantry 2", Side::blue) ==
            "accepted");
    CHECK(host.piece("blue-A")["battalion"] == Value("blue-A"));
}

TEST_CASE("A roster changes the pieces that it names, and shows nobody what he may not know", "[rosters]") {
    Host host("skirmish");
    host.place("a", "red", "man", {1.23456, 2}, "'hidden':true,'name':'Lurker'");
    CHECK(!mentions(taken_out(host, Viewer::blue), "Lurker"));
    CHECK(mentions(bring_in(host, taken_out(host)), "it changes nothing"));
    REQUIRE(bring_in(host, "id,CE,x,y\na,40,1.23,2") == "accepted");
    CHECK(host.piece("a") == Like("{'name':'Lurker','ce':40,'at':[1.23456,2]}"));
}

TEST_CASE("A roster names a skirmish campaign's men", "[rosters]") {
    Host host("skirmish");
    host.run("campaign");
    REQUIRE(bring_in(host, "name,rank,squad\nIvanov,sergeant,2\nPetrov,officer,", Side::blue) == "accepted");
    CHECK(mentions(taken_out(host), "Ivanov,blue,sergeant,2,100"));
    CHECK(mentions(taken_out(host), "Petrov,blue,officer,0,100"));
    CHECK(
        mentions(bring_in(host, "name,rank\nA,officer\nB,officer"), "row 3: Red's platoon has nobody left"));
}

TEST_CASE("A roster raises a platoon, and later only renames its men", "[rosters]") {
    const std::string_view own = "name,rank,officer,section,team,kit,count\nLt Hale,senior,yes\n"
                                 "Cpl Finch,junior,,1 Section\n,,,1 Section,Bren 1,Bren gun,3\n";
    Host host("platoon");
    host.run("campaign", "'plan':'maltot'");
    CHECK(mentions(bring_in(host, "team,section\nRifles,A\nRifles,B"),
                   "row 3: an earlier row has 'Rifles' in 'A'"));
    CHECK(mentions(bring_in(host, "rank,section\njunior,A"), "no team is in that section"));
    REQUIRE(bring_in(host, own) == "accepted");
    const auto red = [&] { return host.session.view(Viewer::umpire).as<platoon::State>().platoons.red; };
    CHECK(red().teams == std::vector<platoon::Team>{{"Bren 1", "1 Section", "Bren gun", 3}});
    CHECK(red().men.size() == 5);

    Host other("platoon");
    REQUIRE(bring_in(other, taken_out(host)) == "accepted");
    CHECK(taken_out(other) == taken_out(host));

    host.run("muster");
    CHECK(red().men.front().name == "Lt Hale");
    CHECK(mentions(bring_in(host, own), "row 2: the campaign is under way"));
    REQUIRE(bring_in(host, "number,name\n4,Pte Wren") == "accepted");
    CHECK(red().men[3].name == "Pte Wren");
}

} // namespace

} // namespace sandtable::rosters
