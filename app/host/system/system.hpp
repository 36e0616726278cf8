#pragma once

#include "engine/data/files.hpp"

#include <span>
#include <vector>

// What the program asks of the operating system. Each system has a source file of its own.

namespace sandtable {

/// Where settings, autosaves and backups go.
Path user_data_folder();

struct NamedFolder {
    std::string name;
    Path folder;
};

/// Where people keep their files, Documents first. Some may not exist.
std::vector<NamedFolder> usual_folders();

struct Network {
    std::string name;
    /// This computer's, on it.
    std::string ip;
    bool is_loopback = false;
};

/// Those that are up.
std::vector<Network> networks();

/// Fit for a secret.
Result<> fill_at_random(std::span<unsigned char> bytes);

enum class Undecoded { unknown_encoding, not_in_that_encoding };

/// The encoding goes by its usual name, such as windows-1251.
tl::expected<std::string, Undecoded> as_utf8(std::string_view bytes, const std::string& encoding);

/// Hands a PDF to the usual printer. It refuses if there is none, or it does not answer soon.
Result<> send_to_printer(std::string_view pdf);

bool errors_go_to_a_terminal();

} // namespace sandtable
