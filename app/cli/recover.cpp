#include "app/cli/subcommands.hpp"
#include "engine/data/text.hpp"

#include <ostream>

namespace sandtable {

Result<> run_recover(const RecoverOptions& options, std::ostream& out) {
    const Path output = path_from(options.output);
    if (is_same_file(path_from(options.save), output)) {
        return refuse("{} is to be left as it is: give another name after -o", options.save);
    }
    return read_save_file(path_from(options.save)).and_then([&](const ReadSave& save) {
        return FileWriter().write(output, save.text.text()).map([&] {
            const auto undone = static_cast<int>(save.record.length() - save.record.cursor());
            out << fmt::format("Recovered {}{} into {}. ",
                               counted(static_cast<int>(save.record.length()), "step"),
                               undone > 0 ? fmt::format(" ({} undone)", undone) : "", options.output);
            out << (save.damage ? fmt::format("In {}, {}; {} could not be used.\n", options.save,
                                              to_text(*save.damage), counted(save.damage->lines_lost, "line"))
                                : options.save + " has no damage.\n");
        });
    });
}

} // namespace sandtable
