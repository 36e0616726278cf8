#pragma once

#include "app/scene/scene.hpp"
#include "app/ui/tools/tool_context.hpp"
#include "app/ui/widgets/frame.hpp"

namespace sandtable {

struct Pointer {
    Point at{};
    /// A few pixels, as a length on the table: how near counts as on.
    Length reach;
    bool shift = false;
};

/// One screen's scene in the making. A tool draws on the public one too, so it must draw from this view
/// alone, and nothing at all for a piece that is not in it.
struct Staging {
    const View& view;
    Scene& scene;
    Units units;
    /// Handles, highlights and ghosts are for the host only.
    bool for_host = false;
};

/// What the pointer does on the map. A tool owns its shortcut, hint, preview and side panel.
class Tool {
public:
    struct Face {
        static constexpr bool measuring = true;
        /// The tool bar has these in turn. The occasional ones are not used in the course of a turn.
        enum class Group { playing, aids, occasional };

        /// Its name is also its id, which no other tool of the game has.
        ToolId name;
        std::string_view icon;
        SDL_Keycode key = SDLK_UNKNOWN;
        /// It shows distances or coordinates, so it is put away while they are judged by eye.
        bool measures = false;
        Group group = Group::playing;
    };

    Tool() = default;
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    virtual Face face() const = 0;
    /// For the status line: what the mouse will do.
    virtual std::string hint(const ToolContext& context) const = 0;
    /// Its controls, and its keys.
    virtual void panel(ToolContext& context) = 0;

    /// Whether it is the one to start with, and to come back to, in place of Select.
    virtual bool is_home(const View& /*view*/) const { return false; }
    /// Whether it has a page to show in the map's place.
    virtual bool covers_map(const ToolContext& /*context*/) const { return false; }
    virtual void page(ToolContext& /*context*/) {}
    /// The height, at the usual scale, of a strip that it wants below the map; and what is in it.
    virtual double strip_height(const ToolContext& /*context*/) const { return 0; }
    virtual void strip(ToolContext& /*context*/) {}
    /// Whether the game's bulletin goes over its map, as it does on the public screen.
    virtual bool shows_bulletin(const View& /*view*/) const { return false; }
    /// Whether its page tells all that the log would, which is then left out.
    virtual bool replaces_log(const View& /*view*/) const { return false; }
    /// Whether the game's pieces are drawn. A tool that shows another moment draws them itself.
    virtual bool shows_pieces(const View& /*view*/) const { return true; }

    virtual void draw(const ToolContext& /*context*/, const Staging& /*stage*/) const {}
    virtual void enter(ToolContext& /*context*/) {}
    virtual void leave(ToolContext& /*context*/) {}
    virtual void press(ToolContext& /*context*/, const Pointer& /*pointer*/) {}
    virtual void drag(ToolContext& /*context*/, const Pointer& /*pointer*/) {}
    virtual void release(ToolContext& /*context*/, const Pointer& /*pointer*/) {}
    /// Escape. False if there was nothing to take back.
    virtual bool cancel(ToolContext& /*context*/) { return false; }
    /// Q and E.
    virtual void turn(ToolContext& /*context*/, Angle /*by*/) {}
    /// The command that letting go would send, for the map to be drawn as if it had been; null for none.
    virtual Value pending(const ToolContext& /*context*/) const { return {}; }

    /// The same, if the public may watch it happen.
    virtual Value public_pending(const ToolContext& /*context*/) const { return {}; }

    /// For the public screen, in place of the latest news, while what it draws there is not the present.
    virtual std::optional<std::string> caption(const View& /*view*/) const { return std::nullopt; }

    /// Empty while the pointer is off the map.
    std::optional<Pointer> hover;
};

inline bool is_put_away(const Tool& tool, const View& view) {
    return tool.face().measures && view.is_by_eye();
}

using Tools = std::vector<std::unique_ptr<Tool>>;

/// The view after a tool's pending command; as it is, if there is none or it would be refused.
View as_if(const View& view, const Value& pending);

/// The piece under the pointer, or else the nearest within its reach.
const Piece* piece_at(const View& view, const std::optional<Pointer>& pointer,
                      const std::function<bool(const Piece&)>& wanted = {});

} // namespace sandtable
