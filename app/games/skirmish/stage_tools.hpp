#pragma once

#include "app/games/skirmish/screen.hpp"

// The Battle tool is one of these at a time, by the stage that the game has reached.

namespace sandtable::skirmish {

/// Its face is the Battle tool's.
class StageTool : public Tool {
public:
    Face face() const final;
};

std::unique_ptr<StageTool> make_free_play_tool();
std::unique_ptr<StageTool> make_muster_tool();
std::unique_ptr<StageTool> make_deployment_tool();
std::unique_ptr<StageTool> make_fighting_tool();
std::unique_ptr<StageTool> make_aftermath_tool();

} // namespace sandtable::skirmish
