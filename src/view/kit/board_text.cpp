// The members of `Board` that lay out the text around it.

#include "brough/core/text.hpp"
#include "brough/view/kit/board.hpp"
#include "brough/view/kit/scenery.hpp"

#include <algorithm>

namespace brough::view {
namespace {

using Hints = std::span<const KeyHint>;

/// Removes as many of the first hints as fit a width, and returns them.
Hints take_hints(Hints& hints, int width) {
    const Hints taken = hints.first(hints_within(hints, width));
    hints = hints.subspan(taken.size());
    return taken;
}

Lines notes_of(const Chrome& chrome) {
    Lines notes = chrome.to_paste;
    if (!chrome.note.empty())
        notes.insert(notes.begin(), chrome.note);
    return notes;
}

/// Returns the news if it fits, and otherwise its summary. Tab shows the whole of it in either case.
Lines news_within(Grid& grid, const Board::Text& text, Size room) {
    if (text.news.empty() || room.height <= 0)
        return {};
    if (Lines lines = wrap(text.news, room.width); length(lines) <= room.height)
        return lines;
    grid.overflow.push_back(text.news);
    Line brief = text.summary.empty() ? text.news : text.summary;
    while (brief.size() > 1 && length(wrap(brief, room.width)) > room.height)
        brief.erase(brief.begin());
    return {brief};
}

} // namespace

/// Where the chrome goes around a board of drawings. What does not fit in the wall or under it is stacked at
/// the foot of the sidebar.
struct Board::Margin {
    Size sidebar;
    Hints wall_keys{};
    int rows_below = 0; ///< These are for the news and for `below`.
    Lines below{};
    int news_rows = 0; ///< The news has these in the sidebar, if there is no row under the board.
    Lines card{};
    int card_rows = 0;
    Lines foot{};
    std::vector<Hints> key_rows{}; ///< These come under the foot.
};

Board::Margin Board::margin_for(const Chrome& chrome) const {
    constexpr int least_sidebar = 6;
    const int width = frame_.size.width - size_.width;
    Margin margin{{width, size_.height}};
    if (!chrome.stake.empty())
        margin.foot = wrap({{chrome.stake, Ink::gold}}, width);
    if (!chrome.corner.empty())
        extend(margin.foot, wrap({{chrome.corner, Ink::faint}}, width));
    Hints keys = chrome.keys;
    margin.wall_keys = take_hints(keys, size_.width - 4);
    if (keys.size() > 2)
        margin.key_rows.push_back(take_hints(keys, width));
    if (!keys.empty())
        margin.key_rows.push_back(keys);

    margin.rows_below = frame_.row(frame_.size.height).y - corner_.y - size_.height;
    margin.rows_below = std::max(margin.rows_below - (chrome.alert.empty() ? 0 : 1), 0);
    const Lines notes = notes_of(chrome);
    if (length(wrap_each(notes, frame_.size.width)) + (chrome.quiet ? 0 : 1) <= margin.rows_below) {
        margin.below = wrap_each(notes, frame_.size.width);
    } else if (length(wrap_each(chrome.to_paste, frame_.size.width)) <= margin.rows_below) {
        margin.below = chrome.to_paste;
        margin.card = chrome.note.empty() ? Lines{} : Lines{chrome.note};
    } else {
        margin.card = notes;
    }
    margin.news_rows = margin.rows_below == 0 && !chrome.quiet ? 3 : 0;
    margin.sidebar.height -= length(margin.foot) + length(margin.key_rows) + margin.news_rows;
    margin.card_rows = std::min(length(wrap_each(margin.card, width)), margin.sidebar.height - least_sidebar);
    margin.sidebar.height -= margin.card_rows;
    return margin;
}

Size Board::sidebar_size(const Chrome& chrome) const {
    return small() ? Size{frame_.size.width - size_.width - 1, size_.height} : margin_for(chrome).sidebar;
}

void Board::draw_text(Grid& grid, const Text& text, const Chrome& chrome) const {
    if (small())
        return draw_around_small(grid, text, chrome);
    const Margin margin = margin_for(chrome);
    const int width = margin.sidebar.width;
    // Where the top wall is too short for both, the bar keeps only its two ends.
    const int spare = size_.width - 4 - width_of(text.heading) - width_of(text.bar);
    const Line bar = spare >= 0 || text.bar.empty() ? text.bar : Line{text.bar.front(), text.bar.back()};
    write_plaque(grid, corner_ + Point{spare >= 4 ? 2 : 0, 0}, text.heading);
    write_plaque(grid, corner_ + Point{size_.width - width_of(bar) - (spare >= 4 ? 4 : 2), 0}, bar);
    const Line keys = key_line(margin.wall_keys, size_.width - 4);
    write_plaque(grid, corner_ + Point{(size_.width - width_of(keys)) / 2 - 1, size_.height - 1}, keys);

    Point at = corner_ + Point{size_.width + 2, 0};
    const auto stack = [&](const Lines& lines, Size room) {
        grid.write_box(at, lines, room);
        at.y += room.height;
    };
    stack(chrome.panel.empty() ? text.sidebar : chrome.panel, margin.sidebar);
    stack(news_within(grid, text, {width, margin.news_rows}), {width, margin.news_rows});
    grid.tint(at - Point{1, 0}, {width + 1, margin.card_rows}, Paper::card);
    stack(margin.card, {width, margin.card_rows});
    stack(margin.foot, {width, length(margin.foot)});
    for (const Hints row : margin.key_rows)
        grid.write({at.x, at.y++}, key_line(row, width), width);

    at = corner_ + Point{1, size_.height};
    const Size room{frame_.size.width, margin.rows_below - length(margin.below)};
    const Lines news = chrome.quiet ? Lines{} : news_within(grid, text, room);
    stack(news, {room.width, length(news)});
    stack(margin.below, {room.width, length(margin.below)});

    const Point last_row = frame_.row(frame_.size.height - 1);
    grid.tip_row = last_row.y;
    if (!chrome.alert.empty()) {
        grid.fill({0, last_row.y}, {grid.size().width, 1}, ' ', Ink::text, Paper::page);
        draw_alert(grid, last_row, chrome.alert, room.width);
    }
}

void Board::draw_around_small(Grid& grid, const Text& text, const Chrome& chrome) const {
    const int width = frame_.size.width;
    draw_edges(grid, frame_, text.heading, chrome);
    grid.write_box(corner_ + Point{size_.width + 1, 0}, chrome.panel.empty() ? text.sidebar : chrome.panel,
                   sidebar_size());
    Point at = corner_ + Point{0, size_.height};
    if (!chrome.quiet) {
        const Line aside = chrome.race.empty() ? Line{{chrome.stake, Ink::gold}} : chrome.race;
        if (width_of(text.status) + width_of(aside) < width)
            grid.write(at + Point{width - width_of(aside), 0}, aside, width_of(aside));
        grid.write_box(at, {text.status}, {width, 1});
        ++at.y;
    }
    // The note answers the last key and so comes first. The news gets the rows that are left.
    const int rows = frame_.row(frame_.size.height - 2).y - at.y;
    const Lines notes = notes_of(chrome);
    const int note_rows = std::min(length(wrap_each(notes, width)), rows);
    const Lines news = chrome.quiet ? Lines{} : news_within(grid, text, {width, rows - note_rows});
    const int news_rows = std::min(length(wrap_each(news, width)), rows - note_rows);
    grid.write_box(at, news, {width, news_rows});
    grid.write_box(at + Point{0, news_rows}, notes, {width, note_rows});
}

} // namespace brough::view
