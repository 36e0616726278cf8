#include "app/host/questions.hpp"

#include "engine/data/text.hpp"
#include "rules/table/measuring.hpp"
#include "rules/table/units.hpp"

namespace sandtable {
namespace {

struct AsWhom {
    std::optional<Viewer> viewer;

    static void fields(auto field) { field("as", &AsWhom::viewer); }
};

/// Only the host can look through another's eyes.
Result<Viewer> viewer_for(const Sender& asker, const Value& fields) {
    return decode<AsWhom>(fields).and_then([&](AsWhom whom) -> Result<Viewer> {
        const Viewer viewer = whom.viewer.value_or(asker.viewer);
        return viewer == asker.viewer || asker.seat.is_host() ? Result<Viewer>(viewer)
                                                              : refuse("a seat has only its own view");
    });
}

Result<Value> show(const Session& session, const Seated& asker, const Value& fields) {
    return viewer_for(asker.sender(), fields).map([&](Viewer viewer) {
        const View view = viewer == asker.sender().viewer ? asker.view() : session.view(viewer);
        Value::Object pieces;
        for (const Piece* piece : view.pieces()) {
            pieces.push_back({piece->id.text, view.fields_of(piece->id)});
        }
        Value::List marks;
        for (const Mark& mark : view.table().marks) {
            marks.push_back(encode(mark));
            // Gaps in the numbers would show a side that something is marked in secret.
            if (viewer != Viewer::umpire) {
                marks.back().take("number");
            }
        }
        return Value()
            .set("game", view.game())
            .set("size", encode(view.map().size))
            .set("pieces", std::move(pieces))
            .set("smoke", encode(view.table().smoke))
            .set("marks", std::move(marks))
            .set("options", view.options())
            .merge(view.status());
    });
}

Result<Value> read_log(const Session& session, const Seated& asker, const Value& fields) {
    return viewer_for(asker.sender(), fields).map([&](Viewer viewer) {
        const std::vector<LogEntry> newest_first =
            session.log(viewer, session.cursor(), whole_log, asker.sender().hq);
        Value::List lines;
        std::for_each(newest_first.rbegin(), newest_first.rend(), [&](const LogEntry& entry) {
            for (const Event& event : entry.events) {
                Value line = Value().set("text", event.text).set("working", encode(event.working));
                // Gaps in the numbers would show a side that something was done in secret.
                if (viewer == Viewer::umpire && !entry.is_remark) {
                    line.set("step", static_cast<int>(entry.step));
                }
                lines.push_back(entry.revised ? line.set("revised", encode(*entry.revised)) : line);
            }
        });
        return Value().set("log", std::move(lines));
    });
}

Result<Value> list_lines(const Session& session, const Seated& asker, const Value& fields) {
    if (!asker.sender().seat.is_host()) {
        return refuse("only the host can use 'lines'");
    }
    return guarded([&] { expect_only(fields, {}); }).map([&] {
        return Value().set("lines", encode(session.lines_left(Viewer::umpire)));
    });
}

Result<Value> list_awaited(const Session& /*session*/, const Seated& asker, const Value& fields) {
    return guarded([&] { expect_only(fields, {}); }).map([&] {
        Value reply = Value().set("actions", encode(asker.awaited()));
        const auto [side, why] = asker.prompt();
        return why.empty() ? reply : reply.set("prompt", Value().set("side", encode(side)).set("why", why));
    });
}

Result<> check_may_measure(const View& view) {
    return view.is_by_eye() ? refuse("there is no measuring while ranges are judged by eye") : Result<>();
}

struct Measure {
    End from;
    End to;
    std::vector<End> via;
    std::optional<Length> allowance;
    std::optional<Unit> unit;
    std::optional<bool> figures;

    static void fields(auto field) {
        field("from", &Measure::from, {.required = true});
        field("to", &Measure::to, {.required = true});
        field("via", &Measure::via, {.longest = most_waypoints});
        field("allowance", &Measure::allowance, {.min = 0});
        field("unit", &Measure::unit);
        field("figures", &Measure::figures);
    }
};

Result<Value> measure_between(const Session& /*session*/, const Seated& asker, const Value& fields) {
    const View& view = asker.view();
    return check_may_measure(view)
        .and_then([&] { return decode<Measure>(fields); })
        .and_then([&](const Measure& question) {
            Ruler ruler{question.via, question.figures};
            ruler.through.insert(ruler.through.begin(), question.from);
            ruler.through.push_back(question.to);
            return measure(view, ruler).map([&](const Measurement& found) {
                Value reply = Value()
                                  .set("distance", encode(found.length))
                                  .set("sight", encode(found.sighting.sight))
                                  .set("reads", Units{question.unit.value_or(own_unit(view.map().unit)),
                                                      view.table_options().ground_scale, view.map().unit}
                                                    .text(found.length));
                if (!found.sighting.cause.empty()) {
                    reply.set("cause", found.sighting.cause);
                }
                return question.allowance ? reply.set("within", within(found.length, *question.allowance))
                                          : reply;
            });
        });
}

Result<Value> list_touches(const Session& /*session*/, const Seated& asker, const Value& fields) {
    return check_may_measure(asker.view())
        .and_then([&] { return decode<Template>(fields); })
        .and_then([&](const Template& laid) { return touched_by(asker.view(), laid); })
        .map([](const std::vector<Touch>& touches) { return targets_reply(touches); });
}

} // namespace

std::span<const Question> questions() {
    static constexpr std::array all{Question{"measure", measure_between},
                                    Question{"touches", list_touches},
                                    Question{"show", show},
                                    Question{"log", read_log},
                                    Question{"lines", list_lines},
                                    Question{"awaited", list_awaited}};
    return all;
}

} // namespace sandtable
