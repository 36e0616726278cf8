#include "engine/record/save_reading.hpp"

#include "engine/data/json.hpp"
#include "engine/data/text.hpp"
#include "engine/picture/picture_file.hpp"

namespace sandtable {
namespace {

constexpr About seed_limits{.required = true, .min = 0, .max = static_cast<double>(Seed::largest)};

struct Header {
    std::string game;
    std::int64_t seed = 0;

    static void fields(auto field) {
        field("game", &Header::game, {.required = true});
        field("seed", &Header::seed, seed_limits);
    }
};

/// The lines of a file that are not blank, without what an editor may have put round them.
class Lines {
public:
    explicit Lines(std::string_view text) : size_(text.size()), rest_(without_byte_order_mark(text)) {}

    /// Empty at the end.
    std::string_view next() {
        std::string_view line;
        while (line.empty() && !rest_.empty()) {
            start = size_ - rest_.size();
            line = rest_.substr(0, rest_.find('\n'));
            is_unfinished = line.size() == rest_.size();
            rest_.remove_prefix(std::min(rest_.size(), line.size() + 1));
            line = trimmed(line);
            ++number;
        }
        return line;
    }

    // Of the line last given.
    int number = 0;
    std::size_t start = 0;
    bool is_unfinished = false;

private:
    std::size_t size_;
    std::string_view rest_;
};

/// Builds a game from a save's lines. After a refusal it may be left half changed.
class SaveReader {
public:
    explicit SaveReader(SaveReaders readers) : readers_(std::move(readers)) {}

    Result<> take_header(std::string_view line) {
        auto file = unstamped(line, save_format);
        if (!file) {
            return refused(file);
        }
        Value& content = file->content;
        Value start;
        if (file->version == 1) {
            readers_.migration(content);
            start.set("start", content.take("start"));
            migrated_.emplace().add(SaveText().addition_for(with_stamp(content, save_format)));
        } else if (const auto sound = check_sum(line, content); !sound) {
            return refuse("line 1 is damaged: {}", sound.error().reason);
        }
        return decode<Header>(content).and_then([&](Header header) {
            header_ = std::move(header);
            return migrated_ ? take_migrated(std::move(start)) : Result<>();
        });
    }

    Result<> take_line(std::string_view line) {
        auto entry = parse_json_with(line, pictures_);
        is_garbled = !entry;
        if (!entry) {
            return refused(entry);
        }
        if (migrated_) {
            readers_.migration(*entry);
            return take_migrated(std::move(*entry));
        }
        return check_sum(line, *entry).and_then([&] { return take_entry(std::move(*entry)); });
    }

    bool has_started() const { return record_.has_value(); }

    Result<ReadSave> finished(std::string text) && {
        if (!record_) {
            return refuse("it stops before the game's starting position");
        }
        if (const auto whole = record_->now().check_whole(); !whole) {
            return refuse("the game in it is damaged: {}", whole.error().reason);
        }
        return ReadSave{std::move(*record_),
                        migrated_ ? std::move(*migrated_)
                                  : SaveText(std::move(text), sum_, std::move(pictures_)),
                        viewer_, within_};
    }

    /// The line last taken was not even JSON.
    bool is_garbled = false;

private:
    Result<> check_sum(std::string_view line, Value& entry) {
        const auto sum = sum_after(line, sum_);
        sum_ = sum.value_or(sum_);
        entry.take("sum");
        return sum ? Result<>() : refuse("it is not as it was written, or a line before it is missing");
    }

    Result<> take_migrated(Value entry) {
        if (!entry.object() || entry.object()->empty() || !entry["picture"].is_null()) {
            return refuse("a step was expected");
        }
        migrated_->add(migrated_->addition_for(entry));
        return take_entry(std::move(entry));
    }

    Result<> take_entry(Value entry) {
        if (const Value& picture = entry["picture"]; !picture.is_null()) {
            return decode<PictureFile>(picture).map(
                [&](const PictureFile& file) { pictures_.push_back(*encode(file).bytes()); });
        }
        if (!record_) {
            return readers_.position(header_.game, entry["start"]).map([&](std::unique_ptr<Position> start) {
                record_.emplace(std::move(start), Seed(header_.seed));
            });
        }
        if (const Value remark = entry.take("remark"); remark.text()) {
            record_->remark(*remark.text());
        }
        if (const Value number = entry.take("step"); !number.is_null()) {
            if (const auto next = static_cast<int>(record_->cursor() + 1); number != Value(next)) {
                return refuse("step {} was expected", next);
            }
            return decode<Step>(entry).and_then(
                [&](Step step) { return record_->restore_step(std::move(step)); });
        }
        return take_note(entry);
    }

    /// Any entry that is not a step.
    Result<> take_note(const Value& entry) {
        if (const Value& viewer = entry["view"]; !viewer.is_null()) {
            const std::string* within = entry["within"].text();
            within_ = within ? std::optional(Seat{*within}) : std::nullopt;
            return decode<Viewer>(viewer).map([&](Viewer read) { viewer_ = read; });
        }
        if (const Value& players = entry["players"]; !players.is_null()) {
            return decode<Hosting>(players).map([&](Hosting hosting) { record_->set_hosting(hosting); });
        }
        if (const Value& seed = entry["seed"]; !seed.is_null()) {
            return decode<std::int64_t>(seed, seed_limits).map([&](std::int64_t bits) {
                record_->reseed(Seed(bits));
            });
        }
        if (const Value& line = entry["line"]; !line.is_null()) {
            return decode<int>(line, {.min = 1}).and_then([&](int number) {
                return record_->end_of_line(number).map(
                    [&](std::unique_ptr<Position> end) { record_->take_line(number, std::move(end)); });
            });
        }
        if (entry["cursor"].is_null()) {
            return refuse("step {} was expected", record_->cursor() + 1);
        }
        return decode<int>(entry["cursor"], {.min = 0}).and_then([&](int cursor) {
            return record_->restore_cursor(cursor);
        });
    }

    SaveReaders readers_;
    Header header_;
    std::optional<Record> record_;
    std::optional<Viewer> viewer_;
    std::optional<Seat> within_;
    std::uint32_t sum_ = 0;
    std::vector<Bytes> pictures_;
    /// For a save in an older format: what it has become so far.
    std::optional<SaveText> migrated_;
};

} // namespace

std::string to_text(const Damage& damage) {
    return fmt::format("line {} is damaged: {}", damage.line, damage.reason);
}

Result<ReadSave> read_save(std::string text, const SaveReaders& readers) {
    Lines lines(text);
    const std::string_view header = lines.next();
    if (header.empty()) {
        return refuse("the file is empty");
    }
    std::optional<SaveReader> reader(readers);
    if (const auto begun = reader->take_header(header); !begun) {
        return refused(begun);
    }
    for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
        const auto taken = reader->take_line(line);
        if (taken) {
            continue;
        }
        Damage damage{lines.number, taken.error().reason, lines.is_unfinished && reader->is_garbled};
        if (!reader->has_started()) {
            return refuse("{}", to_text(damage));
        }
        const std::size_t sound_bytes = lines.start;
        while (!lines.next().empty()) {
            ++damage.lines_lost;
        }
        reader.reset();
        text.resize(sound_bytes);
        return read_save(std::move(text), readers).map([&](ReadSave sound) {
            sound.damage = std::move(damage);
            return sound;
        });
    }
    return std::move(*reader).finished(std::move(text));
}

Value step_entry(const Step& step, std::size_t number) {
    Value entry = encode(step);
    entry.object()->insert(entry.object()->begin(), {"step", static_cast<int>(number)});
    return entry;
}

Value cursor_entry(std::size_t cursor) {
    return Value().set("cursor", static_cast<int>(cursor));
}

Value line_entry(std::size_t number) {
    return Value().set("line", static_cast<int>(number));
}

Value seed_entry(Seed seed) {
    return Value().set("seed", static_cast<double>(seed.bits()));
}

Value hosting_entry(Hosting hosting) {
    return Value().set("players", encode(hosting));
}

Value with_remark(Value entry, std::string_view remark) {
    entry.set("remark", remark);
    return entry;
}

Value view_entry(Viewer viewer, const std::optional<Seat>& within) {
    Value entry = Value().set("view", encode(viewer));
    return within ? entry.set("within", within->name) : entry;
}

} // namespace sandtable
