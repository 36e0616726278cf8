#include "app/ui/widgets/file_browser.hpp"

#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/panes.hpp"
#include "engine/data/text.hpp"

namespace sandtable::ui {
namespace {

namespace fs = std::filesystem;

bool is_folder(const Path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

/// An ending may have another after it, such as ".bak". Cameras write theirs in capitals.
bool has_one_of(std::string_view extensions, std::string name) {
    std::ranges::transform(name, name.begin(),
                           [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); });
    return std::ranges::any_of(split(extensions, " "), [&](std::string_view ending) {
        return name.find(ending) != std::string::npos;
    });
}

} // namespace

FileBrowser::FileBrowser(Purpose purpose, std::vector<NamedFolder> places, std::string suggested_name,
                         std::string_view what, std::string_view extension)
    : purpose_(purpose), what_(what), extension_(extension), places_(std::move(places)),
      name_(std::move(suggested_name)) {
    std::erase_if(places_, [](const NamedFolder& place) { return !is_folder(place.folder); });
    enter(places_.empty() ? Path(".") : places_.front().folder);
}

bool FileBrowser::show(const std::function<Result<>(const Path&)>& act) {
    const bool saving = is_saving();
    return dialog("files", {680, 540}, [&] {
        title(saving ? fmt::format("Save {} as", what_) : "Open " + what_);
        show_places();
        note(to_text(folder_));
        bool go = show_entries();

        if (std::exchange(fresh_, false)) {
            ImGui::SetKeyboardFocusHere();
        }
        go = live_text_field("File name", name_, "A name, or a whole path", share_of_row(1) - px(212),
                             ImGuiInputTextFlags_AutoSelectAll) ||
             go;
        // The field has the keyboard from the start, and would keep the first Escape for itself.
        const bool escaped = ImGui::IsItemDeactivated() && ImGui::IsKeyPressed(ImGuiKey_Escape);
        ImGui::SameLine();
        const std::string_view verb = warned_of_ == chosen() ? "Replace" : "Save";
        go = button(saving ? verb : "Open", {.width = px(100), .lit = true}) || pressed({SDLK_RETURN}) || go;
        ImGui::SameLine();
        const bool cancelled = button("Cancel", {.width = px(100)}) || escaped;
        if (!problem_.empty()) {
            problem(problem_);
        }
        return go && !trimmed(name_).empty() ? !take_name(act) : !cancelled;
    });
}

bool FileBrowser::take_name(const std::function<Result<>(const Path&)>& act) {
    if (is_folder(folder_ / path_from(name_))) {
        enter(folder_ / path_from(std::exchange(name_, {})));
    } else if (is_saving() && is_present(chosen()) && warned_of_ != chosen()) {
        warned_of_ = chosen();
        problem_ = "there is already a file of that name; if you replace it, it is kept under Backups";
    } else if (const auto done = act(chosen()); !done) {
        problem_ = done.error().reason;
    } else {
        return true;
    }
    return false;
}

void FileBrowser::enter(const Path& folder) {
    std::error_code error;
    folder_ = fs::weakly_canonical(folder, error);
    entries_.clear();
    for (fs::directory_iterator each(folder_, error); !error && each != fs::directory_iterator();
         each.increment(error)) {
        const std::string name = to_text(each->path().filename());
        const bool is_file = !is_folder(each->path());
        if (!name.starts_with('.') && (!is_file || has_one_of(extension_, name))) {
            std::error_code ignored;
            entries_.push_back(
                {is_file, name, is_file ? each->last_write_time(ignored) : fs::file_time_type()});
        }
    }
    // Folders by name, and then games with the latest first.
    std::ranges::sort(entries_, [](const Entry& a, const Entry& b) {
        return std::tie(a.is_file, b.written, a.name) < std::tie(b.is_file, a.written, b.name);
    });
    problem_ = error ? fmt::format("cannot read {}: {}", to_text(folder), error.message()) : "";
}

void FileBrowser::show_places() {
    if (button("↑ Up", {.enabled = folder_.has_relative_path()})) {
        enter(folder_.parent_path());
    }
    for (const auto& [name, folder] : places_) {
        if (last_box().max.x + text_width(name, frame().fonts.strong) + px(30) <
            ImGui::GetCursorScreenPos().x + share_of_row(1)) {
            ImGui::SameLine();
        }
        if (button(name)) {
            enter(folder);
        }
    }
}

bool FileBrowser::show_entries() {
    bool opened = false;
    std::optional<Path> subfolder;
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colours::backdrop.packed());
    scroller("entries", -px(78), [&] {
        gap();
        for (const auto& [is_file, name, written] : entries_) {
            const Scope scope(name);
            if (ImGui::Selectable("##entry", name == name_, ImGuiSelectableFlags_AllowDoubleClick,
                                  {0, px(22)})) {
                if (is_file) {
                    name_ = name;
                    opened = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
                } else {
                    subfolder = folder_ / path_from(name);
                }
            }
            mark(name);
            draw_text(last_box().grown(-px(10)),
                      fmt::format("{}  {}", is_file ? icons::file : icons::folder, name),
                      is_file ? colours::text : colours::brass, frame().fonts.body);
        }
    });
    ImGui::PopStyleColor();
    if (subfolder) {
        enter(*subfolder);
    }
    return opened;
}

Path FileBrowser::chosen() const {
    Path path = folder_ / path_from(trimmed(name_));
    const bool as_typed = is_saving() ? name_.ends_with(extension_) : is_present(path);
    return as_typed ? path : path += extension_.substr(0, extension_.find(' '));
}

} // namespace sandtable::ui
