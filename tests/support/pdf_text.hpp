#pragma once

#include <string>

namespace sandtable::testing {

/// The words of a PDF in the order that they were written, with one space between each. Pages end with a form
/// feed.
std::string text_of_pdf(const std::string& pdf);

} // namespace sandtable::testing
