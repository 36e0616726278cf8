#pragma once

#include "rules/brigade/shoot.hpp"

namespace sandtable::brigade {

/// What a message tells its reader to do.
struct Order {
    enum class Kind { advance, hold, dig, supply, report, call, cancel, shoot };

    Kind kind = Kind::hold;
    /// For an advance.
    std::optional<March> march;
    /// For digging.
    std::optional<Task> task;
    /// The shoot to call for or to cancel.
    std::optional<int> number;
    /// A change of fire plan.
    std::optional<Shoot> shoot;

    bool is_for_the_guns() const { return kind == Kind::call || kind == Kind::cancel || kind == Kind::shoot; }

    static void fields(auto field) {
        field("kind", &Order::kind, {.required = true});
        field("march", &Order::march);
        field("task", &Order::task);
        field("number", &Order::number, {.min = 1});
        field("shoot", &Order::shoot);
    }
    bool operator==(const Order&) const = default;
};

constexpr auto names_of(Order::Kind /*tag*/) {
    return names("advance", "hold", "dig", "supply", "report", "call", "cancel", "shoot");
}

/// By hand is what an HQ is told on the spot: what it hears, or what the umpire hands it.
enum class Means { telephone, runner, pigeon, flare, hand };

constexpr auto names_of(Means /*tag*/) {
    return names("telephone", "runner", "pigeon", "flare", "hand");
}

enum class Fate { on_its_way, delivered, lost };

constexpr auto names_of(Fate /*tag*/) {
    return names("on-its-way", "delivered", "lost");
}

/// One stage of a slip's journey, as whoever took it in noted it.
struct Receipt {
    Means means = Means::runner;
    std::string at;
    Time time;

    static void fields(auto field) {
        field("means", &Receipt::means);
        field("at", &Receipt::at, {.longest = 200});
        field("time", &Receipt::time);
    }
    bool operator==(const Receipt&) const = default;
};

/// Where a report says that a company was.
struct Whereabouts {
    std::string who;
    Time time;
    Point at{};

    static void fields(auto field) {
        field("who", &Whereabouts::who, {.longest = 200});
        field("time", &Whereabouts::time);
        field("at", &Whereabouts::at);
    }
    bool operator==(const Whereabouts&) const = default;
};

/// What is on the paper. It is all that a reader gets.
struct Slip {
    /// Who wrote it, which a relay does not change.
    std::string from;
    std::string to;
    Time written;
    std::string text;
    /// The middle of the map square that it speaks of.
    std::optional<Point> about;
    std::vector<Receipt> receipts;
    /// Those that a battalion's report places.
    std::optional<std::vector<Whereabouts>> companies;

    static void fields(auto field) {
        field("from", &Slip::from, {.longest = 200});
        field("to", &Slip::to, {.longest = 200});
        field("written", &Slip::written);
        field("text", &Slip::text, {.longest = longest_text});
        field("about", &Slip::about);
        field("receipts", &Slip::receipts, {.longest = 100});
        field("companies", &Slip::companies, {.longest = 10'000});
    }
    bool operator==(const Slip&) const = default;

    static constexpr std::size_t longest_text = 2000;
};

/// One journey of a slip. An HQ that passes it on starts another.
struct Message {
    /// From 1; 0 in a side's view, where a gap would tell of one that was lost.
    int number = 0;
    Side side = Side::red;
    PieceId from;
    PieceId to;
    Means means = Means::runner;
    Slip slip;
    std::optional<Order> order;
    /// Even an HQ with players in it passes this up.
    bool urgent = false;
    /// It is a report, and not something that a player or the umpire wrote.
    bool drafted = false;
    /// It is no news, so the first HQ keeps it for its next situation report.
    bool routine = false;
    /// The umpire has given its players the slip.
    bool handed_over = false;
    /// How many HQs have passed it on.
    int relays = 0;
    Time sent;
    Fate fate = Fate::on_its_way;
    /// When it arrived or was lost.
    std::optional<Time> ended;
    /// Where its carrier is, and how long he must still cast about.
    Point at{};
    Minutes delay{};

    static void fields(auto field) {
        field("number", &Message::number, {.min = 0});
        field("side", &Message::side);
        field("from", &Message::from, {.required = true});
        field("to", &Message::to, {.required = true});
        field("means", &Message::means);
        field("slip", &Message::slip);
        field("order", &Message::order);
        field("urgent", &Message::urgent);
        field("drafted", &Message::drafted);
        field("routine", &Message::routine);
        field("handed_over", &Message::handed_over);
        field("relays", &Message::relays, {.min = 0, .max = 100});
        field("sent", &Message::sent);
        field("fate", &Message::fate);
        field("ended", &Message::ended);
        field("at", &Message::at);
        field("delay", &Message::delay, {.min = 0});
    }
    bool operator==(const Message&) const = default;
};

} // namespace sandtable::brigade
