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
        extend(lines, definition(symbol, meaning, 6, width));
    return lines;
}

Lines definition(const Span& term, std::string_view meaning, int indent, int width) {
    return wrap({term, {pad_right(" ", indent - length(term.text))}, {std::string{meaning}}}, width,
                std::min(indent, width / 4));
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
