#include "brough/ui/shell/menu_screen.hpp"

#include "brough/core/text.hpp"

#include <algorithm>
#include <utility>

namespace brough::ui {

using view::Ink;

MenuScreen::Page MenuScreen::numbered_page() const {
    Page numbered = page();
    for (int slot = 0; Item & item : numbered.items)
        if (numbered.numbered && item.command == Command::none && slot_of(slot_command(slot)))
            item.command = slot_command(slot++);
    return numbered;
}

int MenuScreen::selected(const Page& page) const {
    return std::min(selected_, length(page.items) - 1);
}

view::KeyHints MenuScreen::hints() const {
    if (page().items.empty())
        return {keys().hint(Command::cancel, "close")};
    return {
        keys().hint(Command::accept, "choose"), {"arrows", "move"}, keys().hint(Command::cancel, "close")};
}

Next MenuScreen::on_input(Input input) {
    const Page current = numbered_page();
    const int count = length(current.items);
    moved_ = count > 0 && (input.command == Command::north || input.command == Command::south);
    if (moved_) {
        selected_ = (selected(current) + count + offset(direction_of(input.command).value()).y) % count;
        return stay();
    }
    if (input.command == Command::cancel)
        return close();

    int chosen = selected(current);
    if (input.key.kind == Key::Kind::click) {
        const auto frame = view::Frame::within(context().size);
        const Layout layout = lay_out(current, frame);
        const int row = input.key.at.y - page_corner(frame).y + layout.scroll;
        chosen = static_cast<int>(std::ranges::find(layout.rows, row) - layout.rows.begin());
    } else if (input.command == Command::none) {
        return pass();
    } else if (input.command != Command::accept) {
        chosen = static_cast<int>(std::ranges::find(current.items, input.command, &Item::command) -
                                  current.items.begin());
    }
    if (chosen < 0 || chosen >= count)
        return pass();
    selected_ = chosen;
    return current.items[static_cast<std::size_t>(chosen)].choose();
}

MenuScreen::Layout MenuScreen::lay_out(const Page& page, const view::Frame& frame) const {
    constexpr int centred_width = 52;
    int group_width = 0;
    int label_width = 0;
    int detail_width = 0;
    int groups = 0;
    for (const Item& item : page.items) {
        group_width = std::max(group_width, item.group.empty() ? 0 : length(item.group) + 1);
        label_width = std::max(label_width, cells_in(item.label));
        detail_width = std::max(detail_width, cells_in(item.detail));
        groups += item.group.empty() ? 0 : 1;
    }
    const int full_width = group_width + label_width + detail_width + 7;
    const bool details_fit = full_width <= frame.size.width;
    const int margin =
        page.centred && details_fit
            ? (frame.size.width - std::max(std::min(centred_width, frame.size.width), full_width)) / 2
            : 0;
    const int width = frame.size.width - margin;

    view::Lines below;
    if (!details_fit && !page.items.empty()) // Only the chosen item's detail is shown then.
        below = view::wrap({{"  " + page.items[static_cast<std::size_t>(selected(page))].detail, Ink::faint}},
                           width, 2);
    Layout layout{.lines = view::wrap_each(page.above, width), .rows = {}, .column = margin + group_width};
    const view::Lines advice = page.below.empty() ? view::Lines{} : view::wrap(page.below, width, 2);
    int gaps = page_rows(frame) - length(layout.lines) - length(page.items) - length(below) - length(advice);
    if (!advice.empty() && gaps-- > 0)
        below.emplace_back();
    view::extend(below, advice);
    for (int index = 0; const Item& item : page.items) {
        if (index > 0 && !item.group.empty() && gaps >= groups - 1)
            layout.lines.emplace_back();
        const bool chosen = index++ == selected(page);
        layout.rows.push_back(length(layout.lines));
        view::extend(
            layout.lines,
            view::wrap({{pad_right(item.group, group_width), Ink::strong},
                        {chosen ? "> " : "  ", Ink::strong},
                        {pad_right(keys().key(item.command), 2), Ink::key},
                        {pad_right(' ' + item.label, std::min(label_width + 2, width - group_width - 4)),
                         chosen ? Ink::chosen : Ink::text},
                        {details_fit ? ' ' + item.detail : "", Ink::faint}},
                       width, group_width + 5));
    }
    view::extend(layout.lines, below);
    for (view::Line& line : layout.lines)
        line.insert(line.begin(), {pad_right("", margin)});
    place_on_page(layout, page, page_rows(frame));
    return layout;
}

void MenuScreen::place_on_page(Layout& layout, const Page& page, int rows) const {
    const int spare = rows - length(layout.lines);
    if (page.centred && spare > 0) {
        layout.lines.insert(layout.lines.begin(), static_cast<std::size_t>(spare / 2), {});
        for (int& row : layout.rows)
            row += spare / 2;
    }
    if (!page.items.empty())
        layout.scroll = std::clamp(layout.rows[static_cast<std::size_t>(selected(page))] - rows / 2, 0,
                                   std::max(-spare, 0));
}

void MenuScreen::draw(view::Grid& grid) const {
    const Page current = numbered_page();
    const auto frame = view::Frame::within(grid.size());
    const Layout layout = lay_out(current, frame);
    if (current.items.empty())
        return view::draw_page(grid, {{current.heading}}, layout.lines, {.keys = hints()});
    view::draw_scrolled_page(grid, {{current.heading}}, layout.lines, layout.scroll, {.keys = hints()});
    grid.cursor =
        page_corner(frame) +
        Point{layout.column, layout.rows[static_cast<std::size_t>(selected(current))] - layout.scroll};
}

Narration MenuScreen::narrate() const {
    const Page current = numbered_page();
    const auto tell = [&](const Item& item) {
        return harmless(trim(concat(keys().key(item.command), ' ', item.label,
                                    item.detail.empty() ? "" : ": ", item.detail))) +
               '\n';
    };

    std::string text = concat(trim("brough " + current.heading), '\n', view::text_of(current.above));
    for (const Item& item : current.items)
        text += tell(item);
    return {.situation = concat(text, view::line_or_nothing(current.below), tell_keys(hints())),
            .reply = moved_ && !current.items.empty()
                         ? tell(current.items[static_cast<std::size_t>(selected(current))])
                         : ""};
}

} // namespace brough::ui
