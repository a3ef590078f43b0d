#pragma once

#include "brough/ui/shell/screen.hpp"

#include <functional>

namespace brough::ui {

/// A list to choose from, with an item's own key, with the arrows and Enter, or with a click.
class MenuScreen : public Screen {
public:
    using Screen::Screen;

    Next on_input(Input input) override;
    void draw(view::Grid& grid) const override;
    Narration narrate() const override;

protected:
    struct Item {
        std::string label;
        std::string detail;
        std::function<Next()> choose;
        /// Items without a key of their own are numbered.
        Command command = Command::none;
        std::string group{}; ///< The title of a group of items that starts with this one.
    };

    struct Page {
        std::string heading{};
        view::Lines above{};
        std::vector<Item> items{};
        view::Line below{};
        bool centred = false;
        bool numbered = true;
    };

    virtual Page page() const = 0;
    virtual view::KeyHints hints() const;
    void select(int index) { selected_ = index; }
    int selected(const Page& page) const;

private:
    struct Layout {
        view::Lines lines;
        std::vector<int> rows; ///< The line of each item.
        int column = 0;        ///< The column of the pointer to the chosen item.
        int scroll = 0;
    };

    Page numbered_page() const;
    Layout lay_out(const Page& page, const view::Frame& frame) const;
    /// Centres a short page, and scrolls a long one to the chosen item.
    void place_on_page(Layout& layout, const Page& page, int rows) const;

    int selected_ = 0;
    bool moved_ = false; ///< The last key only moved the selection.
};

} // namespace brough::ui
