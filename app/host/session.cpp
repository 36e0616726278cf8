#include "app/host/session.hpp"

#include "app/host/envelope.hpp"
#include "app/host/library.hpp"
#include "app/host/questions.hpp"
#include "engine/data/checksum.hpp"
#include "engine/data/json.hpp"
#include "engine/data/memory.hpp"
#include "engine/data/text.hpp"
#include "rules/catalogue.hpp"

#include <ostream>

namespace sandtable {
namespace {

Value with_verb(const std::string& verb, const Value& fields) {
    Value::Object whole = *fields.object();
    whole.insert(whole.begin(), {"do", verb});
    return whole;
}

/// Those that are not the game's to carry out.
std::vector<std::string_view> session_commands() {
    std::vector<std::string_view> known{NewGame::name, "undo",           "redo",
                                        Resume::name,  Correction::name, SetHosting::name};
    std::ranges::transform(questions(), std::back_inserter(known), &Question::name);
    return known;
}

} // namespace

Result<Value> Session::run(Value command, const Seat& acting_for) try {
    const auto envelope = take_envelope(command);
    if (!envelope) {
        return refused(envelope);
    }
    const bool is_hosts = same_name(envelope->seat.name, Seat().name);
    if (!has_game() && !(is_hosts && envelope->is(NewGame::name))) {
        return refuse("there is no game yet for {}: start one with 'new'", in_quotes(envelope->verb));
    }
    const auto is = [&](std::string_view name) { return envelope->is(name); };
    const bool is_the_games = has_game() && std::ranges::any_of(game().commands(), is);
    if (!is_the_games && std::ranges::none_of(session_commands(), is)) {
        return refuse("'do' must be one of {}, {}; not {}", joined(game().commands()),
                      joined(session_commands()), in_quotes(envelope->verb));
    }
    if (!is_the_games && !is(Correction::name) &&
        (envelope->odds || (envelope->dice && !envelope->dice->empty()))) {
        return refuse("{} rolls no dice", in_quotes(envelope->verb));
    }
    if (const auto question = std::ranges::find_if(questions(), is, &Question::name);
        question != questions().end()) {
        return Seated::at(*record_, envelope->seat).and_then([&](const Seated& asker) {
            return question->answer(*this, asker, command);
        });
    }
    if (!is_hosts) {
        return Seated::at(*record_, envelope->seat).and_then([&](const Seated& player) {
            return run_for(player, *envelope, command);
        });
    }
    unpack_pictures(command);
    return is_the_games ? play(*envelope, command, acting_for) : manage(*envelope, command);
} catch (const std::bad_alloc&) {
    return refuse("there is not enough memory to carry out the command");
}

Result<Value> Session::play(const Envelope& envelope, Value& fields, const Seat& acting_for) {
    if (const auto named = look_up_names(fields); !named) {
        return refused(named);
    }
    const Value command = with_verb(envelope.verb, fields);
    if (envelope.odds) {
        return game().odds(command);
    }
    auto proposal = envelope.dice && envelope.dice_as != Viewer::umpire
                        ? propose_as(*record_, view(envelope.dice_as), command, *envelope.given_dice())
                        : record_->propose(command, envelope.dice, envelope.roll_rest);
    if (proposal && !proposal->step.dice.empty()) {
        proposal->reply.set("dice", encode(faces_of(proposal->step.dice)));
    }
    return take_step(std::move(proposal), acting_for, remark_on_command(acting_for));
}

Result<Value> Session::manage(const Envelope& envelope, const Value& fields) {
    if (envelope.is(Correction::name)) {
        if (envelope.odds) {
            return refuse("{} has no odds to give", Correction::name);
        }
        const auto propose = [&](const Correction& correction) {
            return propose_correction(*record_, correction, envelope.dice);
        };
        return take_step(decode<Correction>(fields).and_then(propose), Seat(),
                         "The host corrected an earlier step");
    }
    if (envelope.is(NewGame::name)) {
        return start(fields);
    }
    if (envelope.is(Resume::name)) {
        return decode<Resume>(fields).and_then([&](const Resume& order) { return resume(order); });
    }
    if (envelope.is(SetHosting::name)) {
        return decode<SetHosting>(fields).and_then(
            [&](SetHosting order) { return set_hosting(order.players); });
    }
    return guarded([&] { expect_only(fields, {}); }).and_then([&] {
        return envelope.is("undo") ? undo("The host undid a step") : redo("The host redid a step");
    });
}

Result<Value> Session::run_for(const Seated& player, const Envelope& envelope, const Value& fields) {
    if (envelope.is("undo") || envelope.is("redo")) {
        return guarded([&] { expect_only(fields, {}); }).and_then([&] {
            return envelope.is("undo") ? player.check_undo().and_then([&] { return undo({}); })
                                       : player.check_redo().and_then([&] { return redo({}); });
        });
    }
    if (envelope.dice_as != Viewer::umpire && envelope.dice_as != player.sender().viewer) {
        return refuse("a player's dice are for his own view");
    }
    const Value command = with_verb(envelope.verb, fields);
    return envelope.odds
               ? player.odds(command)
               : take_step(player.propose(command, envelope.given_dice()), player.sender().seat, {});
}

Result<> Session::check_leave(const Seat& seat, Value command) const {
    return take_envelope(command).and_then([&](const Envelope& envelope) {
        return Seated::at(*record_, seat).and_then([&](const Seated& player) {
            if (envelope.is("undo")) {
                return cursor() == 0 ? Result<>() : player.check_undo();
            }
            if (envelope.is(SetHosting::name)) {
                return Result<>(refuse("a host sees both sides' secrets, and may act for either"));
            }
            if (envelope.is("redo")) {
                return cursor() == length() ? Result<>() : player.check_redo();
            }
            return player.leave_for(with_verb(envelope.verb, command), envelope.given_dice())
                .map([](Grant::Sight) {});
        });
    });
}

const Seating& Session::seating() const {
    return find_rulebook(game_name()).value()->seating;
}

Result<Session::Condition> Session::open(const Path& path) {
    return read_save_file(path).and_then([&](ReadSave save) -> Result<Condition> {
        if (save.damage && !save.damage->is_cut_short) {
            return refuse("cannot open {}: {}. 'sandtable recover' saves the {} before it", to_text(path),
                          to_text(*save.damage), counted(static_cast<int>(save.record.length()), "step"));
        }
        const Condition condition = save.damage ? Condition::cut_short : Condition::whole;
        open(std::move(save));
        return condition;
    });
}

void Session::open(ReadSave save) {
    if (seed_ && *seed_ != save.record.seed()) {
        save.record.reseed(*seed_);
        save.text.add(save.text.addition_for(seed_entry(*seed_)));
    }
    record_ = std::move(save.record);
    file_.emplace(std::move(save.text));
    viewer_left_ = save.viewer;
    hq_left_ = save.within ? std::optional(PieceId{save.within->name}) : std::nullopt;
    ++revision_;
}

Result<> Session::keep_in(const Path& path) {
    return within_memory("to save the game", [&] { return file_->keep_in(path, writer_); });
}

Result<> Session::note_viewer(Viewer viewer, const std::optional<PieceId>& hq) {
    const bool sees_all = viewer == Viewer::umpire;
    if (viewer == viewer_left_.value_or(Viewer::umpire) && hq == hq_left_ && (is_hosted() || !sees_all)) {
        return {};
    }
    return write(view_entry(viewer, hq ? std::optional(Seat{hq->text}) : std::nullopt),
                 sees_all ? "The host looked at both sides' secrets" : "")
        .map([&] {
            viewer_left_ = viewer;
            hq_left_ = hq;
        });
}

View Session::view(Viewer viewer, const std::optional<PieceId>& hq) const {
    return {game(), viewer, hq};
}

Result<View> Session::view_at(std::size_t cursor, Viewer viewer, const std::optional<PieceId>& hq) const {
    return record_->position_at(cursor).map([&](const std::unique_ptr<Position>& position) {
        auto& then = dynamic_cast<Game&>(*position);
        for (const std::string& id : withdrawn_at(*record_, viewer, cursor)) {
            if (Piece* piece = then.find({id})) {
                piece->hidden = true;
            }
        }
        return View(then, viewer, hq);
    });
}

std::vector<LineLeft> Session::lines_left(Viewer viewer) const {
    std::vector<LineLeft> lines;
    for (const LeftLine& left : record_->left_lines()) {
        LineLeft line{static_cast<int>(left.number),
                      viewer == Viewer::umpire ? static_cast<int>(left.shared) : 0};
        for (const Step* step : left.steps) {
            if (viewer == Viewer::umpire || step->seat == Seat::of(viewer)) {
                ++line.steps;
                const auto heard = std::ranges::find_if(
                    step->events, [&](const Event& event) { return event.audience.includes(viewer); });
                line.ending = heard == step->events.end() ? line.ending : heard->text;
            }
        }
        if (line.steps > 0) {
            lines.push_back(std::move(line));
        }
    }
    std::ranges::stable_sort(lines, std::greater(), &LineLeft::steps);
    return lines;
}

IdSource Session::new_ids() const {
    IdSource ids(checksum_of(std::to_string(record_->seed().bits())));
    for (const Piece* piece : game().pieces()) {
        ids.reserve(piece->id);
    }
    return ids;
}

std::optional<Entry> Session::entry(std::size_t step) const {
    auto entries = standing_entries(*record_);
    const auto found = entries.find(step);
    return found == entries.end() ? std::nullopt : std::optional(std::move(found->second));
}

const Game& Session::game() const {
    return dynamic_cast<const Game&>(record_->now());
}

Result<Value> Session::start(const Value& fields) {
    auto game = decode<NewGame>(fields).and_then([](const NewGame& order) { return set_up(order); });
    if (!game) {
        return refused(game);
    }
    const Seed seed = seed_.value_or(Seed::fresh());
    GameFile file(SaveText::starting(**game, seed));
    return (new_game_path_ ? file.keep_in(*new_game_path_, writer_) : Result<>()).map([&] {
        record_.emplace(std::move(*game), seed);
        file_ = std::move(file);
        viewer_left_.reset();
        hq_left_.reset();
        ++revision_;
        return Value();
    });
}

Result<Value> Session::take_step(Result<Proposal> proposal, const Seat& seat, std::string_view remark) {
    if (!proposal) {
        return refused(proposal);
    }
    proposal->step.seat = seat;
    Value entry = step_entry(proposal->step, cursor() + 1);
    // The rules can make what no file may hold, and the save would then never open.
    const auto readable = is_deeper_than(max_json_depth, entry)
                              ? refuse("it is nested too deep")
                              : record_->now().clone()->apply(proposal->step.forward);
    if (!readable) {
        return refuse("that would take the game past a limit: {}", readable.error().reason);
    }
    return write(std::move(entry), remark).map([&] {
        ++revision_;
        Value reply = std::move(proposal->reply);
        record_->commit(std::move(*proposal));
        return reply;
    });
}

Result<Value> Session::undo(std::string_view remark) {
    return cursor() == 0 ? refuse("there is nothing to undo") : move_cursor(cursor() - 1, remark);
}

Result<Value> Session::redo(std::string_view remark) {
    return cursor() == length() ? refuse("there is nothing to redo") : move_cursor(cursor() + 1, remark);
}

Result<Value> Session::move_cursor(std::size_t cursor, std::string_view remark) {
    return record_->position_at(cursor).and_then([&](std::unique_ptr<Position> position) {
        return write(cursor_entry(cursor), remark).map([&] {
            ++revision_;
            record_->move_to(cursor, std::move(position));
            return Value();
        });
    });
}

Result<Value> Session::resume(const Resume& order) {
    return record_->end_of_line(order.line).and_then([&](std::unique_ptr<Position> end) {
        return write(line_entry(order.line), "The host went back to play that had been undone").map([&] {
            ++revision_;
            record_->take_line(order.line, std::move(end));
            return Value();
        });
    });
}

Result<Value> Session::set_hosting(Hosting hosting) {
    if (is_hosted() == (hosting == Hosting::hosted)) {
        return Value();
    }
    return write(hosting_entry(hosting), "A host has taken over the game").map([&] {
        ++revision_;
        record_->set_hosting(hosting);
        return Value();
    });
}

Result<> Session::write(Value entry, std::string_view remark) {
    if (is_hosted() || remark.empty()) {
        return file_->add(entry);
    }
    return file_->add(with_remark(std::move(entry), remark)).map([&] {
        record_->remark(std::string(remark));
    });
}

/// What the command was may be a secret. A run of the host's own, such as drawing a wood, is told of once.
std::string Session::remark_on_command(const Seat& acting_for) const {
    constexpr std::string_view changed = "The host changed the game";
    if (!acting_for.is_host()) {
        return acting_for == Seat::of(Viewer::everyone)
                   ? std::string(changed)
                   : "The host made a ruling for " + capitalised(acting_for.name);
    }
    const std::span<const Remark> remarks = record_->remarks();
    const bool goes_on =
        !remarks.empty() && remarks.back().text == changed && cursor() > 0 && seat_of(cursor()).is_host();
    return std::string(goes_on ? "" : changed);
}

Result<> open_save(Session& session, const std::string& path, std::ostream& errors) {
    return session.open(path_from(path)).map([&](Session::Condition condition) {
        if (condition == Session::Condition::cut_short) {
            errors << fmt::format(
                "sandtable: {} was cut short; it opens up to its last whole step, step {}\n", path,
                session.cursor());
        }
    });
}

Result<ReadSave> read_save_file(const Path& path) {
    return read_file(path).and_then([&](std::string text) {
        return read_save(std::move(text)).map_error([&](const Refusal& refusal) {
            return Refusal{fmt::format("cannot open {}: {}", to_text(path), refusal.reason)};
        });
    });
}

} // namespace sandtable
