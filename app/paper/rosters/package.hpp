#pragma once

#include "app/paper/rosters/workbook.hpp"
#include "engine/data/codec.hpp"
#include "engine/data/text.hpp"
#include <cstring>
#include <memory>
#include <pugixml.hpp>
#include <zip.h>

namespace sandtable::rosters {

// Zipped XML, which spreadsheets and army lists both are.

/// The parts of a zip file, as XML. It throws `BadData`.
class Package {
public:
    explicit Package(std::string_view bytes) {
        zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
        zip_.reset(source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr);
        if (!zip_) {
            zip_source_free(source);
            throw BadData("is damaged or cut short");
        }
    }

    bool has(const std::string& part) const {
        return zip_name_locate(zip_.get(), part.c_str(), ZIP_FL_NOCASE) >= 0;
    }

    /// The first part whose name ends so; empty if there is none.
    std::string part_ending(std::string_view ending) const {
        for (zip_int64_t index = 0; index < zip_get_num_entries(zip_.get(), 0); ++index) {
            const char* name = zip_get_name(zip_.get(), index, 0);
            if (name && same_name(std::string_view(name).substr(std::max(std::strlen(name), ending.size()) -
                                                                ending.size()),
                                  ending)) {
                return name;
            }
        }
        return {};
    }

    /// The size that a zip file claims for a part is not trusted.
    std::unique_ptr<pugi::xml_document> read(const std::string& part) {
        const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
            zip_fopen(zip_.get(), part.c_str(), ZIP_FL_NOCASE), zip_fclose);
        std::string text;
        std::array<char, 1U << 16U> helping{};
        zip_int64_t count = -1;
        while (file && (count = zip_fread(file.get(), helping.data(), helping.size())) > 0) {
            text.append(helping.data(), count);
            if (unpacked_ + text.size() > most_unpacked_bytes) {
                throw BadData(
                    fmt::format("unpacks to more than the limit of {} MB: copy the list into a new one",
                                most_unpacked_bytes >> 20U));
            }
        }
        unpacked_ += text.size();
        auto document = std::make_unique<pugi::xml_document>();
        if (count < 0 ||
            !document->load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata)) {
            throw BadData(fmt::format("is damaged or has a password: its part {} cannot be read",
                                      in_quotes(as_valid_text(part))));
        }
        return document;
    }

private:
    std::unique_ptr<zip_t, void (*)(zip_t*)> zip_{nullptr, zip_discard};
    std::size_t unpacked_ = 0;
};

/// Without its namespace's prefix, which each program chooses for itself.
inline std::string_view local(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

inline std::string_view attribute(pugi::xml_node node, std::string_view name) {
    return node.find_attribute([&](pugi::xml_attribute each) { return local(each.name()) == name; }).value();
}

/// Calls `visit` on all below a node, in order, and goes inside those for which it is true. It does not
/// recurse, as a file may nest without end.
template <class Visit>
void walk(pugi::xml_node top, Visit visit) {
    for (pugi::xml_node node = top.first_child(); !node.empty();) {
        if (visit(node) && !node.first_child().empty()) {
            node = node.first_child();
            continue;
        }
        while (node != top && node.next_sibling().empty()) {
            node = node.parent();
        }
        node = node == top ? pugi::xml_node() : node.next_sibling();
    }
}

/// The outermost ones of that name.
template <class Visit>
void for_each_named(pugi::xml_node top, std::string_view name, Visit visit) {
    walk(top, [&](pugi::xml_node node) {
        const bool is_one = local(node.name()) == name;
        if (is_one) {
            visit(node);
        }
        return !is_one;
    });
}

} // namespace sandtable::rosters
