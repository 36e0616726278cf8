#include "tests/support/workbooks.hpp"

#include <fmt/format.h>
#include <zip.h>

namespace sandtable::testing {

std::string zip_of(const std::map<std::string, std::string>& parts) {
    zip_source_t* whole = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(whole);
    zip_t* zip = zip_open_from_source(whole, ZIP_TRUNCATE, nullptr);
    for (const auto& [name, text] : parts) {
        zip_file_add(zip, name.c_str(), zip_source_buffer(zip, text.data(), text.size(), 0), 0);
    }
    zip_close(zip);
    zip_stat_t written{};
    zip_source_stat(whole, &written);
    std::string bytes(written.size, '\0');
    zip_source_open(whole);
    zip_source_read(whole, bytes.data(), bytes.size());
    zip_source_close(whole);
    zip_source_free(whole);
    return bytes;
}

std::string xlsx_of(std::string_view rows, std::string_view shared) {
    return zip_of(
        {{"xl/workbook.xml", "<workbook><sheets><sheet name='Notes' state='hidden' r:id='none'/><sheet "
                             "name='Army' r:id='one'/></sheets></workbook>"},
         {"xl/_rels/workbook.xml.rels",
          "<Relationships><Relationship Id='one' Target='worksheets/first.xml'/>"
          "<Relationship Id='two' Type='a/sharedStrings' Target='/xl/words.xml'/></Relationships>"},
         {"xl/words.xml", fmt::format("<sst>{}</sst>", shared)},
         {"xl/worksheets/first.xml", fmt::format("<worksheet><sheetData>{}</sheetData></worksheet>", rows)}});
}

std::string ods_of(std::string_view rows) {
    return zip_of(
        {{"content.xml",
          fmt::format(
              "<office:document-content><office:body><office:spreadsheet><table:table table:name='Army'>{}"
              "</table:table></office:spreadsheet></office:body></office:document-content>",
              rows)}});
}

} // namespace sandtable::testing
