#include "app/shell/games.hpp"
#include "app/web/feed.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/patterns.hpp"

#include <set>

namespace sandtable::testing {
namespace {

/// Taps, drags and presses at random on one seat's pages, until that sends a command.
class Fumbler {
public:
    Fumbler(Host& host, const web::SeatOffer& seat, Lots& lots)
        : host_(host), lots_(lots), sitting_(std::make_shared<const web::Sitting>(
                                        web::sitting_for(host.session, seat, false, Unit::inches))),
          feed_(descriptor_of(host.session.game_name())) {
        feed_.see(sitting_);
    }

    /// The command's name; empty if he came to none.
    std::string act() {
        ask(Value::Object());
        // Left to chance, he would seldom get as far as a fight.
        if (const Piece* own = lots_.below(4) > 0 ? any_piece(true) : nullptr) {
            const Piece* enemy = any_piece(false);
            const Point goal = enemy ? enemy->at : sitting_->view.map().size / 2.0;
            ask(enemy && lots_.below(2) == 0
                    ? Value().set("piece", own->id.text).set("target", enemy->id.text)
                    : Value().set("piece", own->id.text).set("to", encode(glm::mix(own->at, goal, 0.4))));
        }
        for (int tries = 0; tries < 3; ++tries) {
            const Value button = any_button();
            if (!button["command"].is_null()) {
                CAPTURE(button);
                REQUIRE(reason_of(web::run_for(host_.session, *sitting_, button["command"],
                                               sitting_->moment())) == "accepted");
                return *button["command"]["do"].text();
            }
            const Piece* near = any_piece(false);
            ask(button["draft"]["page"].text() && near
                    ? Value(button["draft"]).set("tap", Value().set("at", encode(near->at)))
                    : button["draft"]);
        }
        return {};
    }

private:
    void ask(const Value& draft) {
        feed_.ask(1, draft);
        const Value update = feed_.update();
        rows_ = update["panel"].is_null() ? rows_ : *update["panel"]["rows"].list();
    }

    const Piece* any_piece(bool own) {
        std::vector<const Piece*> pieces = sitting_->view.pieces();
        const Side side = sitting_->seat.sender.side;
        std::erase_if(pieces, [&](const Piece* piece) {
            return own ? piece->side != side : !are_enemies(sitting_->view.table(), side, piece->side);
        });
        return pieces.empty() ? nullptr : pieces[lots_.below(pieces.size())];
    }

    /// The main one if there is one; and never one that gives up.
    Value any_button() {
        Value::List buttons;
        for (const Value& row : rows_) {
            if (row["weight"] == Value("main")) {
                return row;
            }
            if (row["row"] == Value("button") && row["weight"] != Value("grave")) {
                buttons.push_back(row);
            }
        }
        return buttons.empty() ? Value() : buttons[lots_.below(buttons.size())];
    }

    Host& host_;
    Lots& lots_;
    std::shared_ptr<const web::Sitting> sitting_;
    web::Feed feed_;
    Value::List rows_;
};

TEST_CASE("A game is played to its end on phones alone, and every button that they offer works",
          "[phones][property]") {
    const auto [scenario, deeds] = GENERATE(table<std::string, std::vector<std::string>>({
        {"meeting-engagement", {"card", "advance", "deploy", "fire"}},
        {"farmyard", {"begin", "move", "fire", "end-phase"}},
        {"squads", {"draw", "manoeuvre", "attack", "next"}},
    }));
    Host host;
    host.session = Session(Seed(Catch::rngSeed()));
    host.run("new", fmt::format("'scenario':'{}'", scenario));
    host.run("seats", "'players':'two'");
    Lots lots(Catch::rngSeed());
    const std::vector<web::SeatOffer> seats =
        web::seats_in(descriptor_of(host.session.game_name()), host.session.view(Viewer::umpire));
    std::set<std::string> done;
    CAPTURE(scenario);
    for (int turn = 0; host.session.view(Viewer::everyone).status()["result"].is_null(); ++turn) {
        REQUIRE(turn < 20'000);
        const Side mover =
            host.session.seating().prompt_in(host.session.view(Viewer::everyone), Side::red).side;
        const auto seat =
            std::ranges::find(seats, mover, [](const web::SeatOffer& each) { return each.sender.side; });
        done.insert(Fumbler(host, mover == Side::neutral ? seats[turn % 2] : *seat, lots).act());
    }
    for (const std::string& deed : deeds) {
        CAPTURE(deed, done);
        CHECK(done.contains(deed));
    }
}

} // namespace
} // namespace sandtable::testing
