#pragma once

#include "app/paper/pdf/pdf.hpp"
#include "app/paper/printouts/job.hpp"
#include <functional>

namespace sandtable::printouts {

inline constexpr Colour faint_ink{0x666666};

/// The pages of a document, each with its heading and number.
class Pages {
public:
    /// `subject` is at the head of every page.
    Pages(const GamePapers& papers, Paper paper, std::string subject, Progress& progress);

    const GamePapers& game;
    Pdf pdf;

    /// For the pages that follow. Gives the one before.
    std::string change_subject(std::string subject) { return std::exchange(subject_, std::move(subject)); }

    /// The room on a page.
    static Point room(Paper paper, bool is_wide);
    Point room(bool is_wide = false) const { return room(paper_, is_wide); }

    /// Starts a page, and gives the part of it that is free.
    Box begin(std::string_view title, bool is_wide = false);
    /// At the foot of a page that must be printed at its true size.
    void add_check_bar();
    void add_footnote(std::string_view words);

    /// Lays something of that size over as many pages as it needs. `draw` is given the part of the page that
    /// shows, and where the thing's top left falls.
    void tile(std::string_view title, Point size,
              const std::function<void(const Box& shown, Point origin)>& draw);

    struct Tiling {
        glm::ivec2 count{};
        bool is_wide = false;
    };

    /// With the pages turned whichever way takes fewer.
    static Tiling tiling(Paper paper, Point size);

private:
    Paper paper_;
    std::string subject_;
    Progress& progress_;
    Box free_;
    int count_ = 0;
};

} // namespace sandtable::printouts
