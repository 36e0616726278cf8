#pragma once

#include "app/ui/tools/tool_context.hpp"
#include "engine/terrain/importing.hpp"
#include <future>

namespace sandtable {

/// The endings of the files that can be a map, for the file browser.
inline constexpr std::string_view map_extensions = ".json .png .jpg .jpeg .webp .dd2vtt .df2vtt .uvtt";

/// Loads a map, a picture or a VTT file on another thread, and then asks for its scale.
class ImportDialog {
public:
    struct Choice {
        std::string game;
        Map map;
        ImportedMap::Source source;
    };

    /// `units` are those of the game in play; with none, it also asks which game to start.
    ImportDialog(const Path& path, std::optional<Units> units, std::size_t first_game);
    ImportDialog(const ImportDialog&) = delete;
    ImportDialog& operator=(const ImportDialog&) = delete;
    ~ImportDialog() { progress_.cancelled = true; }

    /// False once it is closed.
    bool show();
    bool is_loading() const { return loading_.valid(); }
    const Path& path() const { return path_; }

    /// Set as it closes, unless it was cancelled.
    std::optional<Choice> choice;

private:
    bool show_progress();
    bool show_questions(const ImportedMap& imported);
    void choose_game(const ImportedMap& imported);
    Units units() const;
    /// True when Enter is pressed in it.
    bool ask_scale(const ImportedMap& imported);
    Result<Map> scaled_map(const ImportedMap& imported) const;

    Path path_;
    std::optional<Units> units_;
    std::size_t game_;
    /// What has been typed, and the unit for which it was first filled in.
    std::string scale_;
    std::optional<MapUnit> scale_unit_;
    Progress progress_;
    Result<ImportedMap> loaded_;
    /// Last, so that its thread ends before anything that it uses is gone.
    std::future<Result<ImportedMap>> loading_;
};

} // namespace sandtable
