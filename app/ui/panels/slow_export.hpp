#pragma once

#include "app/ui/tools/tool_context.hpp"
#include "app/ui/widgets/controls.hpp"

#include <future>

namespace sandtable {

/// A button for a file that takes seconds to make. It is made on another thread, and then the player names
/// it.
class SlowExport {
public:
    /// The errand's `content` must own all that it reads.
    void show(ToolContext& context, std::string_view label, const ui::ButtonLook& look, const Export& errand);

private:
    std::future<Export> making_;
};

} // namespace sandtable
