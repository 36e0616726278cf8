#include "rules/table/marking.hpp"

#include "engine/data/text.hpp"
#include "rules/table/measuring.hpp"
#include "rules/table/units.hpp"

namespace sandtable {
namespace {

std::vector<PieceId> anchors_of(const Mark& mark) {
    std::vector<PieceId> ids;
    if (mark.ring) {
        ids.push_back(mark.ring->id);
    }
    for (const End& end : mark.ruler.value_or(Ruler()).through) {
        if (const auto* id = std::get_if<PieceId>(&end)) {
            ids.push_back(*id);
        }
    }
    return ids;
}

Audience audience_of(const Game& game, const Mark& mark) {
    Audience audience = Audience::all();
    for (const PieceId& id : anchors_of(mark)) {
        // A save that has been edited by hand may have a mark on no piece.
        const Piece* piece = game.find(id);
        if (!piece) {
            return {};
        }
        for (const Piece* figure : game.unit_of(*piece)) {
            audience = audience & figure->audience();
        }
    }
    return audience;
}

Result<Value> pin(Game& game, Mark mark, Event event, Play& play) {
    std::vector<Mark>& marks = game.table().marks;
    if (marks.size() >= most_marks) {
        return refuse("the table has {} marks, which is the limit", most_marks);
    }
    mark.number = marks.empty() ? 1 : marks.back().number + 1;
    event.audience = audience_of(game, mark);
    play.report_about(mark.ring ? mark.ring->id.text : "", std::move(event));
    marks.push_back(std::move(mark));
    return Value().set("mark", marks.back().number);
}

std::string touch_text(const Piece& piece, const Touch& touch) {
    if (!touch.is_target) {
        return fmt::format("The host drops {} as a target", piece.label());
    }
    if (touch.coverage == Coverage::none) {
        return fmt::format("The host adds {} as a target", piece.label());
    }
    return fmt::format("{} is {} under it", piece.label(), name_of(touch.coverage));
}

Result<Value> lay(Game& game, const Template& laid, Event event, Play& play) {
    return touched_by(View(game, Viewer::umpire), laid).and_then([&](const std::vector<Touch>& touches) {
        return pin(game, {.laid = laid}, std::move(event), play).map([&](Value reply) {
            for (const Touch& touch : touches) {
                const Piece& piece = *game.find(touch.id);
                play.report_about(touch.id.text,
                                  {.text = touch_text(piece, touch), .audience = piece.audience()});
            }
            return reply.merge(targets_reply(touches));
        });
    });
}

} // namespace

Result<Value> carry_out(Game& game, const Ruler& ruler, Play& play) {
    return measure(View(game, Viewer::umpire), ruler).and_then([&](const Measurement& found) {
        return pin(game, {.ruler = ruler},
                   {.text = "A ruler is pinned at " + to_text(found.length, *game.table().map)}, play);
    });
}

Result<Value> carry_out(Game& game, const Ring& ring, Play& play) {
    return require_piece(game, ring.id).and_then([&](const Piece* piece) {
        const std::string_view kind = ring.arc < 360 ? "An arc" : "A ring";
        return pin(game, {.ring = ring},
                   {.text = fmt::format("{} of {} is put on {}", kind, to_text(ring.range, *game.table().map),
                                        piece->label())},
                   play);
    });
}

Result<Value> carry_out(Game& game, const Template& laid, Play& play) {
    return lay(game, laid, {.text = "A template is laid"}, play);
}

Result<Pool> scatter_pool(std::string_view roll, bool can_hit) {
    return parse_pool(roll).and_then([&](Pool pool) -> Result<Pool> {
        if (pool.needed || pool.direction != Direction::none) {
            return refuse("give only the dice for the distance, such as 2d6; not {}", in_quotes(roll));
        }
        pool.direction = can_hit ? Direction::scatter : Direction::arrow;
        return pool;
    });
}

Result<Value> carry_out(Game& game, const Scatter& aimed, Play& play) {
    const Map& map = *game.table().map;
    const auto pool =
        check_point(map, aimed.at).and_then([&] { return scatter_pool(aimed.roll, aimed.can_hit); });
    if (!pool) {
        return refused(pool);
    }
    const PoolResult rolled = roll_pool(*pool, play.dice, {"scatter-distance", "", "how far it scatters"});
    const int o_clock = rolled.o_clock.value_or(0);
    const Length far(o_clock == 0 ? 0 : std::max(0, rolled.total));
    const Point fell = aimed.at + heading(Angle(30.0 * o_clock)) * far.units();
    const Point at = glm::clamp(fell, reach_of(map).min, reach_of(map).max);
    Event event{.text =
                    far == Length()
                        ? "A template lands on its mark"
                        : fmt::format("A template scatters {} towards {} o'clock{}", to_text(far, map),
                                      o_clock, Box{{0, 0}, map.size}.contains(fell) ? "" : ", off the table"),
                .cues = {Cue::lob(aimed.at, at), Cue::burst(at, aimed.stencil.ahead())},
                .faces = rolled.dice};
    return lay(game, {aimed.stencil, at, aimed.facing}, std::move(event), play).map([&](Value reply) {
        return reply.set("at", encode(at)).set("distance", encode(far)).set("direction", o_clock);
    });
}

Result<Value> carry_out(Game& game, const Unpin& unpin, Play& play) {
    Audience audience;
    const auto taken = std::erase_if(game.table().marks, [&](const Mark& mark) {
        const bool named = mark.number == unpin.mark.value_or(mark.number);
        audience = named ? audience | audience_of(game, mark) : audience;
        return named;
    });
    if (taken == 0) {
        return unpin.mark ? refuse("there is no mark {}", *unpin.mark) : refuse("nothing is pinned");
    }
    play.report(
        {.text = unpin.mark ? "A mark is taken off" : "All marks are taken off", .audience = audience});
    return Value();
}

void drop_orphaned_marks(Game& game) {
    const auto is_gone = [&](const PieceId& id) { return game.find(id) == nullptr; };
    std::erase_if(game.table().marks,
                  [&](const Mark& mark) { return std::ranges::any_of(anchors_of(mark), is_gone); });
    for (Mark& mark : game.table().marks) {
        if (mark.laid) {
            std::erase_if(mark.laid->add, is_gone);
            std::erase_if(mark.laid->drop, is_gone);
        }
    }
}

} // namespace sandtable
