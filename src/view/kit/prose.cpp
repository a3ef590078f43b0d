#include "brough/view/kit/prose.hpp"

#include "brough/core/text.hpp"

#include <algorithm>

namespace brough::view {

Lines paragraphs(std::initializer_list<std::string_view> texts, int width) {
    Lines lines;
    for (const std::string_view text : texts) {
        extend(lines, wrap({{std::string{text}}}, width));
        lines.emplace_back();
    }
    return lines;
}

Lines with_symbols(Lines lines, std::initializer_list<std::pair<Span, std::string_view>> symbols, int width) {
    for (const auto& [symbol, meaning] : symbols)
        extend(lines, definition({symbol}, meaning, 6, width));
    return lines;
}

Lines definition(const Line& term, std::string_view meaning, int indent, int width) {
    constexpr int narrowest_column = 20;
    constexpr int indent_below = 4;
    if (width - indent < narrowest_column)
        indent = indent_below;
    const bool beside = width_of(term) < indent;
    Lines lines = beside ? Lines{} : wrap(term, width);
    Line rest = beside ? term : Line{};
    extend(rest, {{pad_right("", indent - width_of(rest))}, {std::string{meaning}}});
    extend(lines, wrap(rest, width, indent));
    return lines;
}

Lines stack_sections(std::vector<Section> sections, std::initializer_list<std::size_t> shrink_order,
                     Size room) {
    std::vector<std::size_t> forms(sections.size());
    const auto wrapped = [&](std::size_t index) {
        return wrap_each(std::move(sections[index][forms[index]]), room.width);
    };
    std::vector<Lines> parts;
    int spare = room.height;
    for (std::size_t index = 0; index < sections.size(); ++index)
        spare -= length(parts.emplace_back(wrapped(index)));
    bool keeps_gaps = std::ranges::count(shrink_order, close_gaps) > 0;
    for (const std::size_t index : shrink_order) {
        const auto gaps = std::ranges::count_if(parts, [](const Lines& part) { return !part.empty(); }) - 1;
        if (spare >= (keeps_gaps ? gaps : 0))
            break;
        keeps_gaps = keeps_gaps && index != close_gaps;
        if (index == close_gaps || forms[index] + 1 == sections[index].size())
            continue;
        ++forms[index];
        spare += length(parts[index]);
        parts[index] = wrapped(index);
        spare -= length(parts[index]);
    }
    Lines lines;
    for (Lines& part : parts) {
        if (!lines.empty() && !part.empty() && spare-- > 0)
            lines.emplace_back();
        std::ranges::move(part, std::back_inserter(lines));
    }
    return lines;
}

Line tab_line(const std::vector<std::string>& names, int chosen, int width) {
    Line line;
    for (int index = 0; const std::string& name : names)
        line.push_back(index++ == chosen ? Span{concat('[', name, ']'), Ink::chosen}
                                         : Span{concat(' ', name, ' '), Ink::faint});
    if (width_of(line) <= width)
        return line;
    return {{"< ", Ink::key}, line[static_cast<std::size_t>(chosen)], {" >", Ink::key}};
}

} // namespace brough::view
