#pragma once

#include "app/ui/projector/displays.hpp"

namespace sandtable {

/// Decides when the host's window is covered. It does not try to work out whether a change of displays has
/// put that window before the room: any change may have, and only the host can see.
class Guard {
public:
    struct Situation {
        std::vector<Display> displays;
        /// A display has been chosen for the public, whether or not it is plugged in.
        bool has_public_display = false;
        /// The host's window is on that display.
        bool is_exposed = false;
        bool is_presenting = false;
    };

    /// True if this calls for the cover, which may be up already.
    bool consider(Situation now);

    bool is_covering() const { return before_.has_value(); }
    /// The cover is on the screen. Until then a click or a key was meant for something else.
    void note_presented() { takes_answer_ = is_covering(); }
    bool takes_answer() const { return takes_answer_; }
    void uncover() { before_.reset(); }

    const Situation& situation() const { return now_; }
    /// What has become of the displays since the window was last uncovered, as sentences.
    std::vector<std::string> changes() const;

private:
    Situation now_;
    std::optional<std::vector<Display>> before_;
    bool takes_answer_ = false;
};

} // namespace sandtable
