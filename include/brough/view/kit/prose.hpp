#pragma once

#include "brough/view/kit/grid.hpp"

#include <initializer_list>
#include <utility>

namespace brough::view {

/// Wraps each text to the width, and puts a blank line after it.
Lines paragraphs(std::initializer_list<std::string_view> texts, int width);
/// Returns a term, followed by its meaning in a column that starts at `indent`. If that column would be too
/// narrow, the meaning goes under the term.
Lines definition(const Line& term, std::string_view meaning, int indent, int width);
/// Adds a definition of each symbol to the end of `lines`.
Lines with_symbols(Lines lines, std::initializer_list<std::pair<Span, std::string_view>> symbols, int width);
/// One part of a panel, in each form that it can take, from the fullest to the briefest.
using Section = std::vector<Lines>;

/// Returns a section that is left out if there is no room for it.
inline Section if_room(Lines lines) {
    Section forms(2);
    forms.front() = std::move(lines);
    return forms;
}
/// An entry of a `shrink_order` which says that the blank lines between sections may now go.
inline constexpr std::size_t close_gaps = 99;
/// Stacks sections in the fullest forms that fit. While they do not fit, each entry of `shrink_order` in turn
/// makes the section with that index one form briefer. Spare rows become blank lines between sections.
Lines stack_sections(std::vector<Section> sections, std::initializer_list<std::size_t> shrink_order,
                     Size room);

/// Returns a row of tabs with one chosen. If they do not all fit, only the chosen one is shown.
Line tab_line(const std::vector<std::string>& names, int chosen, int width);

} // namespace brough::view
