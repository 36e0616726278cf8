#include "engine/record/save_text.hpp"

#include "engine/data/checksum.hpp"
#include "engine/data/json.hpp"

namespace sandtable {
namespace {

std::string seal_for(std::uint32_t sum) {
    return fmt::format(R"(,"sum":"{:08x}"}})", sum);
}

} // namespace

SaveText SaveText::starting(const Position& start, Seed seed) {
    SaveText save;
    save.add(save.addition_for(with_stamp(
        Value().set("game", start.name()).set("seed", static_cast<double>(seed.bits())), save_format)));
    save.add(save.addition_for(Value().set("start", start.snapshot())));
    return save;
}

SaveText::Addition SaveText::addition_for(const Value& entry) const {
    // An editor may have taken off the last line's ending.
    Addition addition{text_.empty() || text_.ends_with('\n') ? "" : "\n", sum_, pictures_};
    std::string json = to_json(entry, addition.pictures);
    for (const Bytes& picture : std::span(addition.pictures).subspan(pictures_.size())) {
        addition.lines += sealed(to_json(Value().set("picture", picture)), addition.sum);
    }
    addition.lines += sealed(std::move(json), addition.sum);
    return addition;
}

void SaveText::add(Addition addition) {
    text_ += addition.lines;
    sum_ = addition.sum;
    pictures_ = std::move(addition.pictures);
}

std::optional<std::uint32_t> sum_after(std::string_view line, std::uint32_t sum_before) {
    static const std::size_t seal_length = seal_for(0).size();
    const std::uint32_t sum =
        checksum_of(line.substr(0, line.size() - std::min(line.size(), seal_length)), sum_before);
    return line.ends_with(seal_for(sum)) ? std::optional(sum) : std::nullopt;
}

std::string sealed(std::string json, std::uint32_t& sum) {
    json.pop_back();
    sum = checksum_of(json, sum);
    return std::move(json) + seal_for(sum) + '\n';
}

} // namespace sandtable
