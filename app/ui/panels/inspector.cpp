#include "app/ui/panels/inspector.hpp"

#include "app/scene/sprite_art.hpp"
#include "app/ui/panels/mark_list.hpp"
#include "app/ui/tools/group_drag.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/icons.hpp"
#include "engine/data/text.hpp"
#include "rules/catalogue.hpp"
#include "rules/table/formation.hpp"
#include "rules/table/portraits.hpp"

namespace sandtable {
namespace {

void show_briefing(ToolContext& context) {
    const Table& table = context.view().table();
    ui::title(table.title);
    ui::text(
        table.briefing.empty()
            ? "Press P to place pieces, and M to measure between them. Ctrl+R brings in a list of forces."
            : table.briefing);
    ui::gap();
    show_allowance(context);
    show_marks(context.seat);
    ui::gap();
    ui::note((*find_rulebook(context.view().game()))->credit);
}

void duplicate(ToolContext& context, Group group) {
    const Copies copies = copies_of(context, group);
    context.seat.submit(as_one_step(copies.commands),
                        [&context, ids = copies.ids] { context.selection.ids = ids; });
}

void remove(ToolContext& context, Group group) {
    std::vector<Value> commands;
    for (const Piece* piece : group) {
        commands.push_back(command_of(Remove{piece->id}));
    }
    context.seat.submit(as_one_step(std::move(commands)), [&context] { context.selection.ids.clear(); });
}

void show_portrait(ToolContext& context, Group group) {
    const auto portray = [&context, ids = context.selection.ids](std::optional<PictureFile> picture) {
        Portray order{ids, std::move(picture)};
        std::erase_if(order.ids, [&](const PieceId& id) { return !context.view().find(id); });
        context.seat.submit(command_of(order));
    };
    const bool has_one =
        std::ranges::any_of(group, [](const Piece* piece) { return piece->portrait.has_value(); });
    if (ui::button("Your own picture", {.width = has_one ? ui::share_of_row(1) - ui::px(40) : ui::full_width,
                                        .icon = icons::picture,
                                        .tip = "A PNG, JPEG or WebP file, shown on the base"})) {
        context.requests.importing = {
            "a picture", ".png .jpg .jpeg .webp", [portray](const Path& path) {
                return read_file(path)
                    .and_then([](std::string bytes) { return portrait_from(PictureFile(std::move(bytes))); })
                    .map(portray);
            }};
    }
    if (has_one) {
        ImGui::SameLine();
        if (ui::button("Take the picture off",
                       {.width = ui::full_width, .icon = icons::trash, .icon_only = true})) {
            portray(std::nullopt);
        }
    }
}

/// A piece that is hidden gives up its place in its side's count, or the next one placed would skip a number.
std::vector<Rename> tags_for(const ScreenSeat& seat, Group group) {
    IdSource source = seat.new_ids();
    std::vector<Rename> renames;
    for (const Piece* piece : group) {
        if (piece->name.empty() && place_in_count(piece->id, piece->side)) {
            renames.push_back({piece->id, source.next(piece->side, true)});
        }
    }
    return renames;
}

/// Shows the first piece's fields; a change goes to every piece that has that field.
void show_fields(ToolContext& context, Group group) {
    const View& view = context.view();
    const ui::Scope scope(group.front()->id.text);
    Form form = view.form_of(group.front()->id);
    // The game's own fields are the ones changed in play, so they come first.
    std::ranges::stable_partition(
        form, [](const FormField& field) { return std::ranges::count(keys_of<Piece>(), field.key) == 0; });
    if (group.size() > 1) {
        std::erase_if(form, [](const FormField& field) { return field.key == "at" || field.key == "name"; });
    }
    const Value values = view.fields_of(group.front()->id).set("name", group.front()->label());
    if (group.size() > 1) {
        ui::note(fmt::format("These are {}'s values. A change goes to all.", group.front()->label()));
    }
    const Value change = ui::edit_form(form, values);
    if (change.is_null()) {
        return;
    }
    const std::string& key = change.object()->front().key;
    std::vector<Value> commands;
    for (const Piece* piece : group) {
        if (std::ranges::count(view.form_of(piece->id), key, &FormField::key) > 0) {
            commands.push_back(edit_command(piece->id, change));
        }
    }
    std::vector<PieceId> selection = context.selection.ids;
    if (change["hidden"] == Value(true)) {
        for (const Rename& rename : tags_for(context.seat, group)) {
            commands.push_back(command_of(rename));
            std::ranges::replace(selection, rename.id, rename.to);
        }
    }
    context.seat.submit(as_one_step(std::move(commands)),
                        [&context, selection] { context.selection.ids = selection; });
}

} // namespace

Copies copies_of(const ToolContext& context, Group group) {
    const Point behind = -heading(group.front()->facing);
    const Point front = front_of(group).from;
    double depth = 0;
    for (const Piece* piece : group) {
        depth = std::max(depth, glm::dot(piece->at - front, behind) + piece->base.depth.units() / 2);
    }
    IdSource source = context.seat.new_ids();
    std::vector<PieceId> ids;
    std::vector<Value> commands;
    for (const Piece* piece : group) {
        ids.push_back(source.next(piece->side, piece->hidden || context.view().table_options().fog));
        Value fields = context.view().fields_of(piece->id);
        commands.push_back(place_command(fields.set("id", ids.back().text)
                                             .set("name", "")
                                             .set("at", encode(piece->at + behind * (depth + 0.6)))));
    }
    return {std::move(ids), std::move(commands)};
}

void Inspector::show(ToolContext& context) {
    const std::vector<const Piece*> group = context.selected();
    if (group.empty()) {
        show_briefing(context);
        return;
    }
    ui::title(group.size() == 1 ? group.front()->label() : counted(static_cast<int>(group.size()), "piece"),
              colours::pale(group.front()->side));
    const Viewer viewer = context.view().viewer();
    if (side_of(viewer) != Side::neutral && std::ranges::any_of(group, [&](const Piece* piece) {
            return piece->side != Side::neutral && !piece->friends().includes(viewer);
        })) {
        ui::note("The enemy's details are not shown in a side's view.");
        return;
    }
    const float third = ui::share_of_row(3);
    if (ui::button("Duplicate", {.width = third, .tip = "Ctrl+D"}) ||
        ui::pressed({.key = SDLK_d, .ctrl = true})) {
        duplicate(context, group);
    }
    ImGui::SameLine();
    if (ui::button("Line up", {.width = third, .enabled = group.size() > 1, .tip = "L"}) ||
        ui::pressed({SDLK_l})) {
        const bool shoulder_to_shoulder = group.front()->base.form == Shape::Form::rect;
        submit_moves(context, as_one_step(lined_up(group, inches(shoulder_to_shoulder ? 0 : 0.6))));
    }
    ImGui::SameLine();
    if (ui::button("Remove", {.width = third, .tip = "Delete"}) || ui::pressed({SDLK_DELETE}) ||
        ui::pressed({SDLK_BACKSPACE})) {
        remove(context, group);
    }
    show_portrait(context, group);
    show_fields(context, group);
    show_manoeuvres(context, group);
}

void Inspector::show_manoeuvres(ToolContext& context, const std::vector<const Piece*>& group) {
    ui::heading("Move");
    ui::length_row("Distance", advance_, context.seat.units());
    const float half = ui::share_of_row(2);
    if (ui::button("Advance", {.width = half, .tip = "Along the facing: U"}) || ui::pressed({SDLK_u})) {
        submit_moves(context, as_one_step(advanced(group, advance_)));
    }
    ImGui::SameLine();
    if (ui::button("Fall back", {.width = half, .tip = "Without turning: Shift+U"}) ||
        ui::pressed({.key = SDLK_u, .shift = true})) {
        submit_moves(context, as_one_step(advanced(group, advance_ * -1)));
    }
    show_allowance(context);
}

} // namespace sandtable
