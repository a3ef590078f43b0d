#include "brough/ui/shell/page.hpp"

#include "brough/core/text.hpp"
#include "brough/view/kit/prose.hpp"

#include <algorithm>
#include <utility>

namespace brough::ui {
namespace {

using view::Ink;

/// A page as rows of the screen.
struct Layout {
    view::Lines lines;
    std::vector<int> rows{}; ///< The line of each item.
    int column = 0;          ///< The column of the pointer to the chosen item.
    int hidden = 0;          ///< How many lines do not fit.
};

/// The widths of a menu's columns.
struct Columns {
    int group = 0;
    int label = 0;
    int detail = 0;

    explicit Columns(const std::vector<Item>& items) {
        for (const Item& item : items) {
            group = std::max(group, item.group.empty() ? 0 : length(item.group) + 1);
            label = std::max(label, cells_in(item.label));
            detail = std::max(detail, cells_in(item.detail));
        }
    }

    int width() const { return group + label + detail + 7; }
};

/// A terminal that is too small shows no page, but its keys are still looked up.
view::Frame frame_of(const Context& context) {
    return view::Frame::within(context.size.holds(view::smallest_screen) ? context.size
                                                                         : view::smallest_screen);
}

/// Wraps a page's notice, and cuts it short if it would crowd the rest out.
view::Lines notice_of(const Page& page, const view::Frame& frame) {
    view::Lines lines = view::wrap_each(page.notice, std::min(frame.size.width, 60));
    if (const std::size_t most = frame.small() ? 2 : 6; lines.size() > most) {
        lines.resize(most);
        lines.back() = {view::more_sign};
    }
    return lines;
}

/// Returns what goes above the items. The picture is left out unless there is room for the whole page.
view::Lines head_of(const Page& page, const view::Frame& frame, int width) {
    view::Lines lines = notice_of(page, frame);
    for (const view::Line& line : page.above)
        view::extend(lines, view::wrap(line, width, page.indent));
    const int needed =
        length(page.picture) + length(lines) + length(page.items) + (page.below.empty() ? 0 : 1);
    if (!frame.small() && needed < page_rows(frame))
        lines.insert(lines.begin(), page.picture.begin(), page.picture.end());
    if (!lines.empty() && !page.items.empty() && page.items.front().cells.empty())
        lines.emplace_back();
    return lines;
}

view::Lines rows_of(const Item& item, bool chosen, const Columns& columns, int width, const Keymap& keys) {
    if (!item.cells.empty())
        return {chosen ? view::Line{{view::text_of(item.cells).replace(0, 1, ">"), Ink::chosen}}
                       : item.cells};
    return view::wrap({{pad_right(item.group, columns.group), Ink::strong},
                       {chosen ? "> " : "  ", Ink::strong},
                       {pad_right(item.shows_key ? keys.key(item.command) : "", 2), Ink::key},
                       {pad_right(' ' + item.label, std::min(columns.label + 2, width - columns.group - 4)),
                        chosen ? Ink::chosen : Ink::text},
                       {columns.width() <= width ? ' ' + item.detail : "", Ink::faint}},
                      width, columns.group + 5);
}

Layout lay_out(const Page& page, int selected, const Context& context) {
    constexpr int centred_width = 52;
    const auto frame = frame_of(context);
    const Columns columns{page.items};
    const bool details_fit = columns.width() <= frame.size.width;
    const int margin =
        page.centred && details_fit
            ? (frame.size.width - std::max(std::min(centred_width, frame.size.width), columns.width())) / 2
            : 0;
    const int width = frame.size.width - margin;

    view::Lines below;
    if (!details_fit && selected >= 0) // Only the chosen item's detail is shown then.
        below = view::wrap({{"  " + page.items[static_cast<std::size_t>(selected)].detail, Ink::faint}},
                           width, 2);
    Layout layout{.lines = head_of(page, frame, width), .column = margin + columns.group};
    const view::Lines advice = page.below.empty() ? view::Lines{} : view::wrap(page.below, width, 2);
    int gaps = page_rows(frame) - length(layout.lines) - length(page.items) - length(below) - length(advice);
    if (!advice.empty() && gaps-- > 0)
        below.emplace_back();
    view::extend(below, advice);
    const auto groups =
        std::ranges::count_if(page.items, [](const Item& item) { return !item.group.empty(); });
    for (int index = 0; const Item& item : page.items) {
        if (index > 0 && !item.group.empty() && gaps >= groups - 1)
            layout.lines.emplace_back();
        const bool chosen = index++ == selected;
        layout.rows.push_back(length(layout.lines));
        view::extend(layout.lines, rows_of(item, chosen, columns, width, context.settings.keys));
    }
    view::extend(layout.lines, below);
    for (view::Line& line : layout.lines)
        line.insert(line.begin(), {pad_right("", margin)});

    const int spare = page_rows(frame) - length(layout.lines);
    const int top = page.centred ? std::max(spare / 2, 0) : 0;
    layout.lines.insert(layout.lines.begin(), static_cast<std::size_t>(top), {});
    for (int& row : layout.rows)
        row += top;
    layout.hidden = std::max(-spare, 0);
    return layout;
}

std::string tell_item(const Item& item, const Keymap& keys) {
    const std::string text = item.cells.empty() ? concat(keys.key(item.command), ' ', item.label,
                                                         item.detail.empty() ? "" : ": ", item.detail)
                                                : view::text_of(item.cells);
    return harmless(trim(text)) + '\n';
}

} // namespace

Size PageScreen::room() const {
    const auto frame = frame_of(context());
    return context().plain ? room_for_speech : Size{frame.size.width, page_rows(frame)};
}

Page PageScreen::current() const {
    Page numbered = page(room());
    for (int slot = 0; Item & item : numbered.items)
        if (numbered.numbered && item.command == Command::none && slot_of(slot_command(slot)))
            item.command = slot_command(slot++);
    return numbered;
}

int PageScreen::selected(const Page& page) const {
    const int count = length(page.items);
    for (int step = 0; step < count; ++step)
        if (const int index = (std::min(selected_, count - 1) + step) % count;
            page.items[static_cast<std::size_t>(index)].choose)
            return index;
    return -1;
}

void PageScreen::select(int index) {
    selected_ = index;
    scrolled_ = 0;
}

void PageScreen::keeping_selection(const std::function<void()>& change) {
    const Page before = current();
    change();
    if (before.items.empty())
        return;
    const std::vector<Item> items = current().items;
    const auto same = std::ranges::find(items, before.items[static_cast<std::size_t>(selected(before))].label,
                                        &Item::label);
    select(same == items.end() ? 0 : static_cast<int>(same - items.begin()));
}

void PageScreen::bind(KeyTable& table) {
    const Page page = current();
    table.add(Command::cancel, "close", close);
    if (const int index = selected(page); index >= 0) {
        table.add(Command::accept, page.verb, [this, index] { return choose(index); }).lasting(page.lasting);
        table.add(up_down, "move", [this](const Input& input) { move(way_of(input.command).y); })
            .named("arrows")
            .in_help(std::ranges::count_if(page.items,
                                           [](const Item& item) { return item.choose != nullptr; }) == 1);
        table.add(Command::click, page.verb, [this](const Input& input) { return click(input.key.at); })
            .lasting(page.lasting)
            .in_help();
    } else if (const int hidden = context().plain ? 0 : lay_out(page, index, context()).hidden; hidden > 0) {
        const int stride = (page.from_end ? -1 : 1) * room().height / 2;
        table.add(up_down, "scroll", [this, hidden, stride](const Input& input) {
            scrolled_ = std::clamp(std::min(scrolled_, hidden) + way_of(input.command).y * stride, 0, hidden);
        });
    }
    for (int index = 0; index < length(page.items); ++index)
        if (const Item& item = page.items[static_cast<std::size_t>(index)]; item.command != Command::none)
            table.add(item.command, item.label, [this, index] { return choose(index); })
                .lasting(page.lasting)
                .in_help();
}

Next PageScreen::choose(int index) {
    selected_ = index;
    return current().items[static_cast<std::size_t>(index)].choose();
}

Next PageScreen::click(Point cell) {
    const Page page = current();
    const Layout layout = lay_out(page, selected(page), context());
    const int row =
        cell.y - page_corner(frame_of(context())).y + first_line(page, layout.rows, layout.hidden);
    const auto index = static_cast<std::size_t>(std::ranges::find(layout.rows, row) - layout.rows.begin());
    return index < page.items.size() && page.items[index].choose ? choose(static_cast<int>(index)) : stay();
}

void PageScreen::move(int step) {
    const Page page = current();
    const int count = length(page.items);
    selected_ = selected(page);
    do
        selected_ = (selected_ + count + step) % count;
    while (!page.items[static_cast<std::size_t>(selected_)].choose);
    print(tell_item(page.items[static_cast<std::size_t>(selected_)], keys()));
}

/// Returns the first line that is shown. A page with items scrolls to the chosen one.
int PageScreen::first_line(const Page& page, const std::vector<int>& rows, int hidden) const {
    if (const int index = selected(page); index >= 0)
        return std::clamp(rows[static_cast<std::size_t>(index)] - room().height / 2, 0, hidden);
    const int scrolled = std::min(scrolled_, hidden);
    return page.from_end ? hidden - scrolled : scrolled;
}

void PageScreen::draw(view::Grid& grid, const view::KeyHints& hints) const {
    const Page page = current();
    const auto frame = view::Frame::within(grid.size());
    const int index = selected(page);
    const Layout layout = lay_out(page, index, context());
    const int first = first_line(page, layout.rows, layout.hidden);
    view::draw_scrolled_page(grid,
                             page.tabs.empty() ? view::Line{{page.heading}}
                                               : view::tab_line(page.tabs, page.tab, frame.size.width),
                             layout.lines, first, {.keys = hints});
    if (index >= 0)
        grid.cursor =
            page_corner(frame) + Point{layout.column, layout.rows[static_cast<std::size_t>(index)] - first};
    view::extend(grid.overflow, page.notice);
    view::extend(grid.overflow, page.in_full);
}

Narration PageScreen::narrate() const {
    const Page page = current();
    std::string text =
        concat(trim("brough " + page.heading), '\n', view::text_of(page.notice), view::text_of(page.above));
    for (const Item& item : page.items)
        text += tell_item(item, keys());
    return {.situation = text + view::line_or_nothing(page.below)};
}

} // namespace brough::ui
