#pragma once

#include "app/web/seat_keys.hpp"
#include "app/web/switchboard.hpp"

#include <deque>

namespace sandtable::web {

/// One game served to phones, for as long as this lives. It belongs to the thread that has the session.
class Phones {
public:
    struct Options {
        Address address;
        Path data_folder;
        Limits limits;
        Unit unit = Unit::inches;
        /// Called from another thread when there is something to attend to.
        std::function<void()> wake;
    };

    static Result<std::unique_ptr<Phones>> open(Session& session, const GamePhone& game, Options options);
    Phones(Session& session, const GamePhone& game, Options options, SeatKeys keys, std::string run,
           std::unique_ptr<Listener> listener);

    /// Runs the commands that have come, and tells each phone of whatever has changed, whoever changed it.
    /// True if a phone has come, gone or done something.
    bool attend();
    /// Greetings and commands.
    std::size_t messages_attended() const { return messages_attended_; }

    struct Place {
        SeatOffer seat;
        std::string link;
        int phones = 0;
        bool types_dice = false;
    };

    std::vector<Place> places() const;
    const Address& address() const { return options_.address; }
    /// Its link stops working, and it gets a new one.
    Result<> revoke(const Sender& seat);
    Result<> let_type_dice(const Sender& seat, bool may);

private:
    /// What has lately been done for one seat.
    struct Ledger {
        RateLimit rate;
        std::deque<std::pair<std::string, Value>> replies;
    };

    /// Gives a key to any seat that lacks one, and keeps them all.
    Result<> keep(SeatKeys keys);
    const SeatKey* key_of(const std::string& seat) const;
    void follow_the_game();
    /// Null if there is no such seat now.
    std::shared_ptr<const Sitting> sitting_at(const std::string& seat);
    void show(Call call);
    void greet(Call call, const std::string& secret);
    Value reply_to(const std::string& seat, const Value& message);
    void dismiss(Call call, std::string why);

    Session& session_;
    const GamePhone& game_;
    Options options_;
    Path keys_file_;
    /// The first line of the save. No link is good for another game that the session may open.
    std::string heading_;
    SeatKeys keys_;
    /// Tells this spell of serving from any other, whose commands it cannot remember.
    std::string run_;
    std::optional<std::size_t> revision_;
    std::vector<SeatOffer> seats_;
    std::map<std::string, std::shared_ptr<const Sitting>> sittings_;
    std::map<std::string, Ledger> ledgers_;
    std::map<Call, std::string> seated_;
    bool is_news_untold_ = false;
    std::size_t messages_attended_ = 0;
    Switchboard board_;
};

} // namespace sandtable::web
