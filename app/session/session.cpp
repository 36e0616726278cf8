#include "app/session/session.hpp"

#include "app/session/library.hpp"
#include "app/session/questions.hpp"
#include "engine/data/json.hpp"
#include "engine/data/memory.hpp"
#include "engine/data/text.hpp"
#include "rules/catalogue.hpp"

namespace sandtable {
namespace {

/// The fields that any command may carry beside its own.
struct Envelope {
    std::string verb;
    std::optional<std::vector<int>> dice;
    bool roll_rest = false;
    /// Whose view the dice were typed for.
    Viewer dice_as = Viewer::umpire;
    bool odds = false;

    static void fields(auto field) {
        field("do", &Envelope::verb, {.required = true});
        field("dice", &Envelope::dice);
        field("roll_rest", &Envelope::roll_rest);
        field("dice_as", &Envelope::dice_as);
        field("odds", &Envelope::odds);
    }
};

/// A save wraps a command in a few more levels, and must still be shallow enough to read back.
constexpr std::size_t deepest_command = max_json_depth - 8;

bool is_deeper_than(std::size_t levels, const Value& value) {
    const auto is_too_deep = [&](const Value& inner) { return is_deeper_than(levels - 1, inner); };
    if (const Value::List* items = value.list()) {
        return levels == 0 || std::ranges::any_of(*items, is_too_deep);
    }
    const Value::Object* members = value.object();
    return members && (levels == 0 || std::ranges::any_of(*members, is_too_deep, &Value::Member::value));
}

/// Leaves only the command's own fields behind.
Result<Envelope> take_envelope(Value& command) {
    if (!command.object()) {
        return refuse(R"(a command must be an object, such as {{"do": "show"}})");
    }
    if (is_deeper_than(deepest_command, command)) {
        return refuse("the command is nested more than {} deep", deepest_command);
    }
    Value taken;
    for (const std::string_view key : keys_of<Envelope>()) {
        taken.set(key, command.take(key));
        if (!command[key].is_null()) {
            return refuse("'{}' is given twice", key);
        }
    }
    const Value::Object& members = *command.object();
    for (const auto& member : std::span(members).first(std::min<std::size_t>(members.size(), 100))) {
        if (&command[member.key] != &member.value) {
            return refuse("{} is given twice", in_quotes(member.key));
        }
    }
    auto envelope = decode<Envelope>(taken);
    if (envelope && envelope->odds && envelope->dice) {
        return refuse("give 'dice' or 'odds', not both");
    }
    return envelope;
}

/// The revisions come latest first.
LogEntry entry_for(const Step& step, std::span<const Revision* const> revisions, Viewer viewer) {
    LogEntry entry{.rolled = !step.dice.empty(), .typed = step.typed};
    if (!revisions.empty()) {
        entry.revised = revisions.front()->kind;
        // A fault may name anything on the table.
        entry.fault = viewer == Viewer::umpire ? revisions.front()->fault : "";
    }
    if (const auto corrected = std::ranges::find(revisions, Revision::Kind::corrected, &Revision::kind);
        corrected != revisions.end()) {
        entry.rolled = !(*corrected)->dice.empty();
    }
    // A step that no longer holds reads as it last stood: its first form may name what has since been hidden.
    const auto stood =
        std::ranges::find_if(revisions, [](const Revision* each) { return !each->events.empty(); });
    std::ranges::copy_if(stood == revisions.end() ? step.events : (*stood)->events,
                         std::back_inserter(entry.events),
                         [&](const Event& event) { return event.audience.includes(viewer); });
    return entry;
}

/// Someone who cannot see every target types dice only for those that he can. The program rolls for the
/// others, so that no die goes astray and no refusal names them.
Result<Proposal> propose_as(const Record& record, const View& view, const Value& command,
                            const Envelope& envelope) {
    return view.dice_for(command, *envelope.dice).and_then([&](std::vector<Die> wanted) {
        wanted.resize(envelope.roll_rest ? std::min(wanted.size(), envelope.dice->size()) : wanted.size());
        TypedDice typed(*envelope.dice);
        for (const Die& die : wanted) {
            typed.roll(die);
        }
        return typed.verdict().and_then([&] { return record.propose_with_rolls(command, typed.rolls()); });
    });
}

/// Those that are not the game's to carry out.
std::vector<std::string_view> session_commands() {
    std::vector<std::string_view> known{NewGame::name, "undo", "redo", Correction::name};
    std::ranges::transform(questions(), std::back_inserter(known), &Question::name);
    return known;
}

bool is_same_file(const Path& a, const Path& b) {
    std::error_code ignored;
    return std::filesystem::equivalent(a, b, ignored);
}

} // namespace

Result<Value> Session::run(Value command) try {
    const auto envelope = take_envelope(command);
    if (!envelope) {
        return refused(envelope);
    }
    if (!has_game() && !same_name(envelope->verb, NewGame::name)) {
        return refuse("there is no game yet for {}: start one with 'new'", in_quotes(envelope->verb));
    }
    const auto is = [&](std::string_view name) { return same_name(envelope->verb, name); };
    if (has_game() && std::ranges::any_of(game().commands(), is)) {
        if (const auto named = look_up_names(command); !named) {
            return refused(named);
        }
        Value::Object whole = *command.object();
        whole.insert(whole.begin(), {"do", envelope->verb});
        if (envelope->dice && envelope->dice_as != Viewer::umpire) {
            return take_step(propose_as(*record_, view(envelope->dice_as), whole, *envelope));
        }
        return envelope->odds ? game().odds(whole)
                              : take_step(record_->propose(whole, envelope->dice, envelope->roll_rest));
    }
    if (std::ranges::none_of(session_commands(), is)) {
        return refuse("'do' must be one of {}, {}; not {}", joined(game().commands()),
                      joined(session_commands()), in_quotes(envelope->verb));
    }
    if (is(Correction::name)) {
        if (envelope->odds) {
            return refuse("{} has no odds to give", Correction::name);
        }
        return take_step(decode<Correction>(command).and_then([&](const Correction& correction) {
            return propose_correction(*record_, correction, envelope->dice);
        }));
    }
    if (envelope->odds || (envelope->dice && !envelope->dice->empty())) {
        return refuse("{} rolls no dice", in_quotes(envelope->verb));
    }
    if (const auto question = std::ranges::find_if(questions(), is, &Question::name);
        question != questions().end()) {
        return question->answer(*this, command);
    }
    if (is(NewGame::name)) {
        return start(command);
    }
    return guarded([&] { expect_only(command, {}); }).and_then([&] { return is("undo") ? undo() : redo(); });
} catch (const std::bad_alloc&) {
    return refuse("there is not enough memory to carry out the command");
}

Result<Session::Condition> Session::open(const Path& path) {
    return SaveFile::open(path, read_position).map([&](OpenedSave opened) {
        const Condition condition = opened.file ? Condition::whole : Condition::cut_short;
        record_ = std::move(opened.record);
        source_ = std::move(opened.file);
        file_.reset();
        if (seed_ && *seed_ != record_->seed()) {
            record_->reseed(*seed_);
            source_.reset();
        }

        return condition;
    });
}

Result<> Session::keep_in(const Path& path) {
    if (source_ && is_same_file(source_->path(), path)) {
        file_ = std::exchange(source_, std::nullopt);
        return {};
    }
    return within_memory("to save the game", [&] { return SaveFile::create(path, *record_, read_position); })
        .map([&](SaveFile file) { file_ = std::move(file); });
}

std::optional<Path> Session::path() const {
    return file_ ? std::optional(file_->path()) : std::nullopt;
}

View Session::view(Viewer viewer) const {
    return {game(), viewer};
}

Result<View> Session::view_at(std::size_t cursor, Viewer viewer) const {
    return record_->position_at(cursor).map([&](const std::unique_ptr<Position>& position) {
        return View(dynamic_cast<const Game&>(*position), viewer);
    });
}

std::vector<LogEntry> Session::log(Viewer viewer, std::size_t cursor, std::size_t most) const {
    std::vector<LogEntry> entries;
    // Going backward meets the latest word on each step first.
    std::map<std::size_t, std::vector<const Revision*>> revisions;
    for (std::size_t number = cursor; number > 0 && entries.size() < most; --number) {
        const Step& step = record_->steps()[number - 1];
        for (const Revision& revision : step.revisions) {
            revisions[revision.step].push_back(&revision);
        }
        LogEntry entry = entry_for(step, revisions[number], viewer);
        revisions.erase(number);
        entry.step = number;
        if (!entry.events.empty()) {
            entries.push_back(std::move(entry));
        }
    }
    return entries;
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
    Record record(std::move(*game), seed_.value_or(Seed::fresh()));
    std::optional<SaveFile> file;
    if (new_game_path_) {
        auto created = SaveFile::create(*new_game_path_, record, read_position);
        if (!created) {
            return refused(created);
        }
        file = std::move(*created);
    }
    record_ = std::move(record);
    file_ = std::move(file);
    source_.reset();

    return Value();
}

Result<Value> Session::take_step(Result<Proposal> proposal) {
    if (!proposal) {
        return refused(proposal);
    }
    // The rules can add up to a number that no file may hold, and the save would then never open.
    if (const auto readable = record_->now().clone()->apply(proposal->step.forward); !readable) {
        return refuse("that would take the game past a limit: {}", readable.error().reason);
    }
    return write(step_line(proposal->step, cursor() + 1)).map([&] {
        Value reply = std::move(proposal->reply);
        if (!proposal->step.dice.empty()) {
            reply.set("dice", encode(faces_of(proposal->step.dice)));
        }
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
        return write(cursor_line(cursor)).map([&] {
            record_->move_to(cursor, std::move(position));
            return Value();
        });
    });
}

Result<> Session::write(const std::string& line) {
    return (file_ ? file_->append(line) : Result<>()).map([&] { source_.reset(); });
}

} // namespace sandtable
