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
    std::vector<std::string_view> known{NewGame::name, "undo", "redo", Resume::name, Correction::name};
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
    return take_step(std::move(proposal), acting_for);
}

Result<Value> Session::manage(const Envelope& envelope, const Value& fields) {
    if (envelope.is(Correction::name)) {
        if (envelope.odds) {
            return refuse("{} has no odds to give", Correction::name);
        }
        const auto propose = [&](const Correction& correction) {
            return propose_correction(*record_, correction, envelope.dice);
        };
        return take_step(decode<Correction>(fields).and_then(propose), Seat());
    }
    if (envelope.is(NewGame::name)) {
        return start(fields);
    }
    if (envelope.is(Resume::name)) {
        return decode<Resume>(fields).and_then([&](const Resume& order) { return resume(order); });
    }
    return guarded([&] { expect_only(fields, {}); }).and_then([&] {
        return envelope.is("undo") ? undo() : redo();
    });
}

Result<Value> Session::run_for(const Seated& player, const Envelope& envelope, const Value& fields) {
    if (envelope.is("undo") || envelope.is("redo")) {
        return (envelope.is("undo") ? player.check_undo() : player.check_redo()).and_then([&] {
            return manage(envelope, fields);
        });
    }
    if (envelope.dice_as != Viewer::umpire && envelope.dice_as != player.sender().viewer) {
        return refuse("a player's dice are for his own view");
    }
    const Value command = with_verb(envelope.verb, fields);
    return envelope.odds ? player.odds(command)
                         : take_step(player.propose(command, envelope.given_dice()), player.sender().seat);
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
}

Result<> Session::keep_in(const Path& path) {
    return within_memory("to save the game", [&] { return file_->keep_in(path, writer_); });
}

Result<> Session::note_viewer(Viewer viewer) {
    if (viewer == viewer_left_.value_or(Viewer::umpire)) {
        return {};
    }
    return file_->add(view_entry(viewer)).map([&] { viewer_left_ = viewer; });
}

View Session::view(Viewer viewer) const {
    return {game(), viewer};
}

Result<View> Session::view_at(std::size_t cursor, Viewer viewer) const {
    return record_->position_at(cursor).map([&](const std::unique_ptr<Position>& position) {
        auto& then = dynamic_cast<Game&>(*position);
        for (const std::string& id : withdrawn_at(*record_, viewer, cursor)) {
            if (Piece* piece = then.find({id})) {
                piece->hidden = true;
            }
        }
        return View(then, viewer);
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
        return Value();
    });
}

Result<Value> Session::take_step(Result<Proposal> proposal, const Seat& seat) {
    if (!proposal) {
        return refused(proposal);
    }
    proposal->step.seat = seat;
    const Value entry = step_entry(proposal->step, cursor() + 1);
    // The rules can make what no file may hold, and the save would then never open.
    const auto readable = is_deeper_than(max_json_depth, entry)
                              ? refuse("it is nested too deep")
                              : record_->now().clone()->apply(proposal->step.forward);
    if (!readable) {
        return refuse("that would take the game past a limit: {}", readable.error().reason);
    }
    return file_->add(entry).map([&] {
        Value reply = std::move(proposal->reply);
        record_->commit(std::move(*proposal));
        return reply;
    });
}

Result<Value> Session::undo() {
    return cursor() == 0 ? refuse("there is nothing to undo") : move_cursor(cursor() - 1);
}

Result<Value> Session::redo() {
    return cursor() == length() ? refuse("there is nothing to redo") : move_cursor(cursor() + 1);
}

Result<Value> Session::move_cursor(std::size_t cursor) {
    return record_->position_at(cursor).and_then([&](std::unique_ptr<Position> position) {
        return file_->add(cursor_entry(cursor)).map([&] {
            record_->move_to(cursor, std::move(position));
            return Value();
        });
    });
}

Result<Value> Session::resume(const Resume& order) {
    return record_->end_of_line(order.line).and_then([&](std::unique_ptr<Position> end) {
        return file_->add(line_entry(order.line)).map([&] {
            record_->take_line(order.line, std::move(end));
            return Value();
        });
    });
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
