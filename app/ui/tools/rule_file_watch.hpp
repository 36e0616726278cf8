#pragma once

#include "engine/data/files.hpp"
#include "rules/table/rule_file/rule_file.hpp"

namespace sandtable {

struct ToolContext;

/// Keeps a game's rules up with the file that they came from, while its owner edits it.
class RuleFileWatch {
public:
    /// Takes up the file's rules, and follows it from now on. It is followed even if it has a mistake.
    Result<> open(ToolContext& context, const Path& path);
    void stop();
    /// Once a frame.
    void follow(ToolContext& context);

    const std::optional<Path>& path() const { return path_; }
    /// What is wrong with the file as it stands; the game then has its last sound form.
    const std::string& fault() const { return fault_; }

private:
    void resume(ToolContext& context);

    bool has_looked_ = false;
    std::optional<Path> path_;
    std::filesystem::file_time_type written_;
    std::string fault_;
};

} // namespace sandtable
