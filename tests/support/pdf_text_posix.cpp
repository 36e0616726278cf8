#include "tests/support/pdf_text.hpp"

#include "engine/data/text.hpp"
#include <memory>
#include <poppler-document.h>
#include <poppler-page.h>
#include <stdexcept>

namespace sandtable::testing {

std::string text_of_pdf(const std::string& pdf) {
    const std::unique_ptr<poppler::document> document(
        poppler::document::load_from_raw_data(pdf.data(), static_cast<int>(pdf.size())));
    if (!document) {
        throw std::runtime_error("that is no PDF");
    }
    std::string text;
    for (int number = 0; number < document->pages(); ++number) {
        const std::unique_ptr<poppler::page> page(document->create_page(number));
        const poppler::byte_array bytes = page->text({}, poppler::page::raw_order_layout).to_utf8();
        text += joined(split({bytes.data(), bytes.size()}, " \n\f"), " ") + " \f";
    }
    return text;
}

} // namespace sandtable::testing
