#include "app/cli/command_line.hpp"

#include <iostream>

int main(int argc, char** argv) {
    return sandtable::run_command_line({argv + 1, argv + argc}, {std::cin, std::cout, std::cerr});
}
