#pragma once

#include "brough/ui/shell/screen.hpp"

namespace brough::ui {

/// Something to choose, with its own key, with the arrows and Enter, or with a click.
struct Item {
    std::string label{};
    std::string detail{};
    std::function<Next()> choose{};  ///< The selection passes over an item that has none.
    Command command = Command::none; ///< Items without a key of their own are numbered.
    std::string group{};             ///< The title of a group of items that starts with this one.
    bool shows_key = true;           ///< If it is false, the key is said but not drawn.
    view::Line cells{}; ///< A row of a table, which is shown in place of the rest. It starts with a space.
};

/// What a screen has to say, in the order in which it is shown.
struct Page {
    std::string heading{};
    std::vector<std::string> tabs{}; ///< If there are any, they are drawn in place of the heading.
    int tab = 0;
    view::Lines picture{}; ///< It is drawn where there is room, and never said.
    view::Lines notice{};  ///< Someone else's words, which are cut short if they are long.
    view::Lines above{};
    std::vector<Item> items{};
    view::Line below{};
    view::Lines in_full{}; ///< What Tab shows, if the page itself is shortened.

    std::string verb = "choose"; ///< What Enter does with an item.
    int indent = 0;              ///< The indent of the lines that `above` is wrapped onto.
    bool centred = false;
    bool numbered = true;
    bool lasting = false;  ///< A choice lasts, so no blind key may make it.
    bool from_end = false; ///< The page opens scrolled to its end.
};

/// Speech has no edge to wrap at, and no rows to fill with what is shown only where there is room.
inline constexpr Size room_for_speech{1000, 0};

/// A screen that is a page of text, a menu or a table. It returns its content, and this class lays that out,
/// scrolls it, moves the selection, and says it in plain mode.
class PageScreen : public Screen {
public:
    using Screen::Screen;

    /// Adds the keys that choose, scroll and close. A screen with more keys calls this first.
    void bind(KeyTable& table) override;
    void draw(view::Grid& grid, const view::KeyHints& hints) const final;
    Narration narrate() const final;

protected:
    virtual Page page(Size room) const = 0;

    Size room() const;
    Page current() const;
    /// Returns the index of the selected item, or -1 if there is none to choose.
    int selected(const Page& page) const;
    /// Selects an item, or goes back to the top of a page that has none.
    void select(int index);
    /// Makes a change to the items, so that the selection does not move under a finger as they come and go.
    void keeping_selection(const std::function<void()>& change);

private:
    Next choose(int index);
    Next click(Point cell);
    void move(int step);
    int first_line(const Page& page, const std::vector<int>& rows, int hidden) const;

    int selected_ = 0;
    int scrolled_ = 0; ///< The rows scrolled from where the page opened.
};

} // namespace brough::ui
