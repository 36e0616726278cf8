#include "app/cli/command_line.hpp"
#include "engine/data/files.hpp"

#include <fcntl.h>
#include <io.h>
#include <iostream>
#include <sstream>
#include <windows.h>

namespace {

/// Started by a double click, it has nowhere to write but a message box.
int run_with_no_console(std::vector<std::string> arguments) {
    std::istringstream nothing;
    std::ostringstream words;
    const int status = sandtable::run_command_line(std::move(arguments), {nothing, words, words});
    if (!words.view().empty()) {
        MessageBoxW(nullptr, sandtable::path_from(words.view()).c_str(), L"Sandtable",
                    status == 0 ? MB_OK : MB_ICONERROR);
    }
    return status;
}

/// The bytes are the same as on any other system: UTF-8, with the line ends that were written.
int run_with_streams(std::vector<std::string> arguments) {
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        if (_isatty(_fileno(stream)) == 0) {
            _setmode(_fileno(stream), _O_BINARY);
        }
    }
    const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    const int status = sandtable::run_command_line(std::move(arguments), {std::cin, std::cout, std::cerr});
    std::cout.flush();
    SetConsoleOutputCP(code_page);
    return status;
}

} // namespace

int wmain(int argc, wchar_t** argv) {
    std::vector<std::string> arguments;
    for (int index = 1; index < argc; ++index) {
        arguments.push_back(sandtable::to_text(sandtable::Path(argv[index])));
    }
    return GetStdHandle(STD_OUTPUT_HANDLE) ? run_with_streams(std::move(arguments))
                                           : run_with_no_console(std::move(arguments));
}
