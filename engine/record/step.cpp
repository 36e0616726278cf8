#include "engine/record/step.hpp"

namespace sandtable {
namespace {

std::optional<Audience> audience_for(std::span<const Roll> dice, const Position& position) {
    Audience audience;
    for (const Roll& roll : dice) {
        audience = audience | position.audience_of(roll.subject).value_or(Audience::all());
    }
    return dice.empty() || audience == Audience::all() ? std::nullopt : std::optional(audience);
}

} // namespace

Result<Performance> perform_on(const Position& before, const Value& command, Dice& dice) {
    Play play{dice};
    std::unique_ptr<Position> after = before.clone();
    auto reply = after->perform(command, play);
    if (const auto done = reply ? dice.verdict() : refused(reply); !done) {
        return refused(done);
    }
    Played played{.command = command,
                  .dice = dice.rolls(),
                  .dice_known_to = audience_for(dice.rolls(), before),
                  .events = std::move(play.events),
                  .sets_up = play.sets_up,
                  .conceals = std::move(play.conceals)};
    played.command.merge(play.settled);
    if (play.may_conceal) {
        std::ranges::move(after->concealed_since(before), std::back_inserter(played.conceals));
    }
    return Performance{std::move(played), std::move(*reply), std::move(after)};
}

} // namespace sandtable
