#pragma once

#include "brough/view/kit/grid.hpp"

#include <initializer_list>
#include <utility>

namespace brough::view {

/// Each wrapped to the width, and followed by a blank line.
Lines paragraphs(std::initializer_list<std::string_view> texts, int width);
/// A term, and its meaning in a column that starts at `indent`.
Lines definition(const Span& term, std::string_view meaning, int indent, int width);
/// The lines, and then a definition of each symbol.
Lines with_symbols(Lines lines, std::initializer_list<std::pair<Span, std::string_view>> symbols, int width);
/// One part of a panel, in each of the forms that it can take, from the fullest to the briefest.
using Section = std::vector<Lines>;
/// In a `shrink_order`, the point from which the gaps between sections may be given up.
inline constexpr std::size_t close_gaps = 99;
/// Stacks sections in as full a form as fits. Until they do, each entry of `shrink_order` in turn makes the
/// section with that index one form briefer. There is a gap between sections where there is room.
Lines stack_sections(std::vector<Section> sections, std::initializer_list<std::size_t> shrink_order,
                     Size room);

/// Names of tabs with one chosen; only that one if they do not all fit.
Line tab_line(const std::vector<std::string>& names, int chosen, int width);

} // namespace brough::view
