#include "app/web/switchboard.hpp"

#include "engine/data/json.hpp"

namespace sandtable::web {
namespace {

constexpr int most_unanswered = 8;
constexpr int most_unpainted = 8;

} // namespace

Switchboard::Switchboard(const GamePhone& game, std::unique_ptr<Listener> listener,
                         std::function<void()> wake)
    : game_(game), listener_(std::move(listener)), wake_(std::move(wake)) {
    listener_->start({.heard =
                          [this](Call call, std::string text) {
                              pages_.post([this, call, text = std::move(text)] { hear(call, text); });
                          },
                      .lost =
                          [this](Call call) {
                              with(call, [this, call](Guest& /*guest*/) {
                                  guests_.erase(call);
                                  leave_errand({Errand::Kind::gone, call});
                              });
                          }});
}

std::vector<Errand> Switchboard::take_errands() {
    const std::scoped_lock lock(errands_lock_);
    return std::exchange(errands_, {});
}

void Switchboard::leave_errand(Errand errand) {
    const std::scoped_lock lock(errands_lock_);
    errands_.push_back(std::move(errand));
    if (errands_.size() == 1) {
        wake_();
    }
}

void Switchboard::with(Call call, std::function<void(Guest&)> job) {
    pages_.post([this, call, job = std::move(job)] {
        try {
            if (const auto found = guests_.find(call); found != guests_.end()) {
                job(found->second);
            }
        } catch (const std::exception&) {
            // Whatever one phone brings about, the others play on.
            turn_away(call, "Sandtable could not make this page");
        }
    });
}

void Switchboard::hear(Call call, const std::string& text) {
    const Value message = parse_json(text).value_or(Value());
    const auto [entry, is_new] = guests_.try_emplace(call, Guest{Feed(game_)});
    Guest& guest = entry->second;
    if (is_new && message["hello"].text()) {
        guest.feed.ask(0, message["draft"]);
        leave_errand({Errand::Kind::hello, call, message["hello"]});
    } else if (!guest.is_seated) {
        turn_away(call, "a phone must first give its secret");
    } else if (const Result<int> number = decode<int>(message["ask"])) {
        guest.feed.ask(*number, message["draft"]);
        refresh_soon(call, guest);
    } else if (message["command"].object() && ++guest.unanswered <= most_unanswered) {
        leave_errand({Errand::Kind::command, call, message});
    } else if (message["picture"].number() && ++guest.unpainted <= most_unpainted) {
        paint(call, guest, message);
    } else if (message["ping"].number()) {
        listener_->send(call, R"({"pong":1})");
    } else {
        turn_away(call, "that message makes no sense, or is one too many");
    }
}

void Switchboard::paint(Call call, Guest& guest, const Value& request) {
    painter_.post([this, call, number = request["picture"], painting = guest.feed.painting_for(request)] {
        Value reply = Value().set("picture", number);
        try {
            reply.set("uri", painting ? (*painting)() : "");
        } catch (const std::exception&) {
            reply.set("uri", "");
        }
        with(call, [this, call, text = to_json(reply)](Guest& painted_for) {
            --painted_for.unpainted;
            listener_->send(call, text);
        });
    });
}

/// Any number of changes that come before its turn are one update.
void Switchboard::refresh_soon(Call call, Guest& guest) {
    if (std::exchange(guest.is_due, true)) {
        return;
    }
    with(call, [this, call](Guest& due) {
        due.is_due = false;
        if (const Value update = due.feed.update(); !update.is_null()) {
            listener_->send(call, to_json(update));
        }
        for (const Value& reply : std::exchange(due.replies, {})) {
            --due.unanswered;
            listener_->send(call, to_json(reply));
        }
    });
}

void Switchboard::welcome(Call call, const std::string& run) {
    with(call, [this, call, run](Guest& guest) {
        guest.is_seated = true;
        listener_->admit(call);
        listener_->send(call, to_json(Value().set("welcome", run)));
    });
}

void Switchboard::show(Call call, std::shared_ptr<const Sitting> sitting) {
    with(call, [this, call, sitting = std::move(sitting)](Guest& guest) {
        guest.feed.see(sitting);
        refresh_soon(call, guest);
    });
}

void Switchboard::answer(Call call, Value reply) {
    with(call, [this, call, reply = std::move(reply)](Guest& guest) {
        guest.replies.push_back(reply);
        refresh_soon(call, guest);
    });
}

void Switchboard::dismiss(Call call, std::string why) {
    with(call, [this, call, why = std::move(why)](Guest& /*guest*/) { turn_away(call, why); });
}

void Switchboard::turn_away(Call call, std::string_view why) {
    listener_->send(call, to_json(Value().set("dismissed", why)));
    listener_->hang_up(call);
}

} // namespace sandtable::web
