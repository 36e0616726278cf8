#include "app/web/phones.hpp"

#include "app/host/system/system.hpp"

#include <fmt/ranges.h>

namespace sandtable::web {
namespace {

/// A phone that sleeps leaves its last connection behind, so it is the oldest that makes way.
constexpr int most_phones_in_a_seat = 8;
constexpr double commands_a_second = 10;
constexpr std::size_t replies_remembered = 100;
constexpr std::size_t longest_command_id = 64;

/// 128 random bits, in hexadecimal.
Result<std::string> new_secret() {
    std::array<unsigned char, 16> bits{};
    return fill_at_random(bits).map([&] { return fmt::format("{:02x}", fmt::join(bits, "")); });
}

} // namespace

Result<std::unique_ptr<Phones>> Phones::open(Session& session, const GamePhone& game, Options options) {
    const Result<SeatKeys> keys = read_keys(keys_file_for(options.data_folder, session.text()));
    const Result<std::string> run = keys.and_then([](const SeatKeys&) { return new_secret(); });
    return run.and_then([&](const std::string&) { return Listener::open(options.address, options.limits); })
        .and_then([&](std::unique_ptr<Listener> listener) {
            SeatKeys kept = *keys;
            kept.ip = options.address.ip;
            kept.port = options.address.port = listener->port();
            auto phones =
                std::make_unique<Phones>(session, game, std::move(options), *keys, *run, std::move(listener));
            return phones->keep(std::move(kept)).map([&] { return std::move(phones); });
        });
}

Phones::Phones(Session& session, const GamePhone& game, Options options, SeatKeys keys, std::string run,
               std::unique_ptr<Listener> listener)
    : session_(session), game_(game), options_(std::move(options)),
      keys_file_(keys_file_for(options_.data_folder, session.text())),
      heading_(session.text().substr(0, session.text().find('\n'))), keys_(std::move(keys)),
      run_(std::move(run)), revision_(session.revision()),
      seats_(seats_in(game, session.view(Viewer::umpire))), board_(game, std::move(listener), options_.wake) {
}

Result<> Phones::keep(SeatKeys keys) {
    for (const SeatOffer& seat : seats_) {
        if (std::ranges::count(keys.seats, key_name(seat.sender), &SeatKey::seat) > 0) {
            continue;
        }
        const Result<std::string> secret = new_secret();
        if (!secret) {
            return refused(secret);
        }
        keys.seats.push_back({key_name(seat.sender), *secret});
    }
    return (keys == keys_ ? Result<>() : write_keys(keys_file_, keys)).map([&] { keys_ = std::move(keys); });
}

const SeatKey* Phones::key_of(const std::string& seat) const {
    const auto found = std::ranges::find(keys_.seats, seat, &SeatKey::seat);
    return found == keys_.seats.end() ? nullptr : &*found;
}

bool Phones::attend() {
    const std::map<Call, std::string> before = seated_;
    bool has_commands = false;
    follow_the_game();
    for (const Errand& errand : board_.take_errands()) {
        const auto guest = seated_.find(errand.call);
        messages_attended_ += errand.kind == Errand::Kind::gone ? 0 : 1;
        if (errand.kind == Errand::Kind::hello) {
            greet(errand.call, *errand.message.text());
        } else if (errand.kind == Errand::Kind::gone) {
            seated_.erase(errand.call);
        } else if (guest != seated_.end()) {
            Value reply = reply_to(guest->second, errand.message);
            follow_the_game();
            show(errand.call);
            board_.answer(errand.call, std::move(reply));
            has_commands = true;
        }
    }
    if (std::exchange(is_news_untold_, false)) {
        for (const auto& [call, seat] : std::map(seated_)) {
            show(call);
        }
    }
    return has_commands || seated_ != before;
}

void Phones::follow_the_game() {
    if (std::exchange(revision_, session_.revision()) == session_.revision()) {
        return;
    }
    seats_ = session_.text().starts_with(heading_) ? seats_in(game_, session_.view(Viewer::umpire))
                                                   : std::vector<SeatOffer>();
    // A new seat whose key cannot be written is not offered, and the next step tries again.
    std::ignore = keep(keys_);
    sittings_.clear();
    is_news_untold_ = true;
}

std::shared_ptr<const Sitting> Phones::sitting_at(const std::string& seat) {
    std::shared_ptr<const Sitting>& sitting = sittings_[seat];
    const auto offer =
        std::ranges::find(seats_, seat, [](const SeatOffer& each) { return key_name(each.sender); });
    if (const SeatKey* key = key_of(seat); !sitting && key && offer != seats_.end()) {
        const Sender& sender = offer->sender;
        const auto sides =
            sender.hq && !session_.is_hosted() ? sitting_at(std::string(name_of(sender.viewer))) : nullptr;
        sitting = std::make_shared<const Sitting>(
            sitting_for(session_, *offer, key->types_dice, options_.unit, sides.get()));
    }
    return sitting;
}

void Phones::show(Call call) {
    if (const auto sitting = sitting_at(seated_.at(call))) {
        board_.show(call, sitting);
    } else {
        dismiss(call, "this seat is no longer in the game");
    }
}

void Phones::greet(Call call, const std::string& secret) {
    const SeatKey* key = keys_.opened_by(secret);
    if (!key) {
        dismiss(call, "this link is for another game, or the host has taken it back");
        return;
    }
    const auto is_there = [&](const auto& each) { return each.second == key->seat; };
    if (std::ranges::count_if(seated_, is_there) >= most_phones_in_a_seat) {
        dismiss(std::ranges::find_if(seated_, is_there)->first, "too many other phones have taken this seat");
    }
    seated_.emplace(call, key->seat);
    board_.welcome(call, run_);
    show(call);
}

Value Phones::reply_to(const std::string& seat, const Value& message) {
    const Result<std::string> id = decode<std::string>(message["id"], {.longest = longest_command_id});
    Ledger& ledger = ledgers_.try_emplace(seat, Ledger{RateLimit(commands_a_second)}).first->second;
    const auto earlier =
        std::ranges::find(ledger.replies, id.value_or(""), &std::pair<std::string, Value>::first);
    if (id && earlier != ledger.replies.end()) {
        return earlier->second;
    }
    const std::shared_ptr<const Sitting> sitting = sitting_at(seat);
    const auto run = [&]() -> Result<Value> {
        if (!id || !sitting) {
            return refuse("a command needs an id, and a seat in the game");
        }
        if (message["run"] != Value(run_)) {
            return refuse("Sandtable has been restarted, so look in the log to see if that was done");
        }
        if (!ledger.rate.allows_another()) {
            return refuse("that is too many commands at once: wait a moment");
        }
        return run_for(session_, *sitting, message["command"], decode<int>(message["moment"]).value_or(-1));
    };
    const Result<Value> done = run();
    Value reply = Value().set("done", id.value_or(""));
    if (!done) {
        return reply.set("error", done.error().reason);
    }
    if (ledger.replies.size() >= replies_remembered) {
        ledger.replies.pop_front();
    }
    return ledger.replies.emplace_back(*id, std::move(reply)).second;
}

void Phones::dismiss(Call call, std::string why) {
    seated_.erase(call);
    board_.dismiss(call, std::move(why));
}

std::vector<Phones::Place> Phones::places() const {
    std::vector<Place> places;
    for (const SeatOffer& seat : seats_) {
        if (const SeatKey* key = key_of(key_name(seat.sender))) {
            // A browser sends nobody what comes after the #.
            places.push_back({seat, fmt::format("{}/#{}", board_.listener().origin(), key->secret),
                              static_cast<int>(std::ranges::count_if(
                                  seated_, [&](const auto& each) { return each.second == key->seat; })),
                              key->types_dice});
        }
    }
    return places;
}

Result<> Phones::revoke(const Sender& seat) {
    SeatKeys keys = keys_;
    std::erase_if(keys.seats, [&](const SeatKey& key) { return key.seat == key_name(seat); });
    // They leave even if the new key cannot be written.
    for (const auto& [call, taken] : std::map(seated_)) {
        if (taken == key_name(seat)) {
            dismiss(call, "the host has taken this link back");
        }
    }
    keys_ = keys;
    sittings_.erase(key_name(seat));
    return keep(std::move(keys));
}

Result<> Phones::let_type_dice(const Sender& seat, bool may) {
    SeatKeys keys = keys_;
    for (SeatKey& key : keys.seats) {
        key.types_dice = key.seat == key_name(seat) ? may : key.types_dice;
    }
    return keep(std::move(keys)).map([&] {
        sittings_.erase(key_name(seat));
        is_news_untold_ = true;
    });
}

} // namespace sandtable::web
