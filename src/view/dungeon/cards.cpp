#include "brough/view/dungeon/cards.hpp"

#include "brough/core/text.hpp"
#include "brough/view/dungeon/symbols.hpp"
#include "brough/view/kit/drawings.hpp"

#include <algorithm>

namespace brough::view {
namespace {

using namespace dungeon;

struct Picture {
    std::string_view name;
    std::array<std::string_view, 3> rows;
};

// clang-format off
/// A picture of each boon, and of each omen that has no creature. The first is for any that is missing.
constexpr std::array pictures{
    Picture{"",       {R"(    \ | /    )", R"(   -- @ --   )", R"(    / | \    )"}},
    Picture{"gold",   {R"(      _      )", R"(    _($)_    )", R"(   ($)_($)   )"}},
    Picture{"lunge",  {R"(          \ /)", R"( . -> @ => B )", R"(          / \)"}},
    Picture{"graze",  {R"(      * B *  )", R"(  . --> @    )", R"(      * S *  )"}},
    Picture{"spear",  {R"(    *  *  *  )", R"(@ ==B==S==T=>)", R"(    *  *  *  )"}},
    Picture{"sweep",  {R"(    S -.     )", R"(    @ =)> B  )", R"(    T -'     )"}},
    Picture{"shove",  {R"(          *##)", R"( @ => - - B##)", R"(          *##)"}},
    Picture{"gust",   {R"(   ((   ))   )", R"(B <(( @ ))> S)", R"(   ((   ))   )"}},
    Picture{"slam",   {R"(        \ | /)", R"( @ => - - B -)", R"(        / -2 )"}},
    Picture{"dazzle", {R"( B  \ | /    )", R"(  -- ($) -- T)", R"(  S / | \    )"}},
    Picture{"flash",  {R"(   * .-. *   )", R"(B => {@} <= T)", R"(   * '-' *   )"}},
    Picture{"dread",  {R"(  z  .-.    z)", R"( B  (o.o)  T )", R"(     |=|     )"}},
    Picture{"arc",    {R"(  z    z    z)", R"( B/\/\S/\/\T )", R"(             )"}},
    Picture{"sting",  {R"(         z   )", R"(  >>--> B    )", R"(       -1    )"}},
    Picture{"pyre",   {R"(    ) ( )    )", R"( B ( (%) ) T )", R"(    (___)    )"}},
    Picture{"bounty", {R"( \ /      _  )", R"(  B  ->  ($) )", R"( / \         )"}},
    Picture{"gilt",   {R"(      /      )", R"(($) @+====> 6)", R"(      \      )"}},
    Picture{"magnet", {R"(             )", R"(($)>> @ <<($))", R"(             )"}},
    Picture{"feast",  {R"(  _          )", R"( ($) -> @ +oo)", R"(             )"}},
    Picture{"echo",   {R"(   .--->-.   )", R"(   @  *  *   )", R"(   '-<---'   )"}},
    Picture{"pick",   {R"(   -.  ### ##)", R"( @--|> #($) #)", R"(   -'  ## ###)"}},
    Picture{"rubble", {R"( B  . # '    )", R"(  ' #\|/# . T)", R"(  . ##*## '  )"}},
    Picture{"vault",  {R"(   .-----.   )", R"(  /  ###  v  )", R"( @   ###   . )"}},
    Picture{"ward",   {R"(      .---.  )", R"( B => | @ |  )", R"(       \_/   )"}},
    Picture{"warp",   {R"(|           |)", R"(|> B     -->|)"}},
    Picture{"pack",   {R"(    !  !     )", R"(    B--T     )"}},
    Picture{"graves", {R"( \ /    + + +)", R"(  B ->  |\|/|)"}},
    Picture{"ambush", {R"(  ( B )      )", R"(     @ ( T ) )"}},
    Picture{"din",    {R"(             )", R"(@ * ))) ( B ))"}},
};
// clang-format on

/// Returns a twist's picture, with each thing in it in the ink that it has on the board.
Lines picture_of(std::string_view name, const Ruleset& ruleset, Ink usual) {
    const auto* found = std::ranges::find(pictures, name, &Picture::name);
    Lines lines;
    for (const std::string_view row : (found == pictures.end() ? pictures.front() : *found).rows) {
        Line& line = lines.emplace_back();
        for (const char glyph : row) {
            const auto kind = ruleset.monster_drawn_as(glyph);
            const std::size_t sign = std::string_view{"@$#"}.find(glyph);
            Ink ink =
                sign == std::string_view::npos ? usual : std::array{Ink::strong, Ink::gold, Ink::faint}[sign];
            if (kind)
                ink = ink_of(ruleset.monsters[static_cast<std::size_t>(*kind)]);
            line.push_back({std::string(1, glyph), ink});
        }
    }
    return lines;
}

} // namespace

std::vector<std::string> partners_held(const Position& position, Twist boon) {
    std::vector<std::string> partners;
    for (const Twist held : position.rules.set->twists.partners_of(boon) & position.rules.boons)
        partners.emplace_back(position.rules.row(held).name);
    return partners;
}

Cards::Cards(const Position& position, const DungeonOverlay& overlay, Size room)
    : width_((room.width + 1) / (boons_offered + 1) - 1),
      figure_(room.height > 28 ? large_figure : small_figure) {
    for (const auto& [gap, brief] : {std::pair{1, false}, {0, false}, {0, true}}) {
        gap_ = gap;
        cards_.clear();
        for (const Action answer : legal_actions(position)) {
            Span& title = cards_.emplace_back(card_for(position, answer, brief)).title;
            title.text =
                concat(' ', overlay.slot_keys[static_cast<std::size_t>(answer.slot())], ' ', title.text);
            title.ink = answer == overlay.advised ? Ink::advised : title.ink;
        }
        if (height() <= room.height)
            break;
    }
}

Cards::Card Cards::card_for(const Position& position, Action answer, bool brief) const {
    const Rules& rules = position.rules;
    const int width = width_ - 2;
    const auto words = [&](const TwistRow& row) {
        return wrap({{brief ? capitalised(row.brief) + '.' : std::string{row.detail}}}, width);
    };
    Card card{{"gold", Ink::crown},
              picture_of("gold", *rules.set, Ink::gold),
              wrap({{concat("Take ", rules.set->scoring.refusal, " gold, and no boon.")}}, width)};
    if (answer != refusal) {
        const Twist boon = position.offer[answer.slot()];
        const TwistRow& row = rules.row(boon);
        card = {{std::string{row.name}, Ink::life}, picture_of(row.name, *rules.set, Ink::good), words(row)};
        if (const auto partners = partners_held(position, boon); !partners.empty())
            extend(card.rule, wrap({{"with your " + join(partners, ", "), Ink::good}}, width));
    }
    if (position.prices.empty())
        return card;
    const TwistRow& omen = rules.row(position.prices[answer.slot()]);
    card.omen = {concat(" omen: ", omen.name), Ink::strong};
    card.price = words(omen);
    if (omen.monster) {
        const MonsterRow& monster = rules.row(*omen.monster);
        card.creature = {omen.look.empty() ? concat(monster.glyph) : std::string{omen.look}, ink_of(monster)};
    } else {
        Lines picture = picture_of(omen.name, *rules.set, Ink::warning);
        picture.resize(static_cast<std::size_t>(figure_.height) - 1);
        for (Line& line : picture)
            line.insert(line.begin(), {pad_right("", (width - width_of(line)) / 2)});
        card.price.insert(card.price.begin(), static_cast<std::size_t>(gap_), {});
        card.price.insert(card.price.begin(), picture.begin(), picture.end());
        return card;
    }
    const int rows_of_drawing = figure_.height - 1 + gap_;
    card.price.insert(card.price.begin(), static_cast<std::size_t>(rows_of_drawing), {});
    return card;
}

int Cards::rows_for(Lines Card::*part) const {
    int rows = 0;
    for (const Card& card : cards_)
        rows = std::max(rows, length(card.*part));
    return rows;
}

int Cards::height() const {
    const int price = rows_for(&Card::price);
    return 1 + rows_for(&Card::picture) + rows_for(&Card::rule) + 3 * gap_ +
           (price > 0 ? 1 + gap_ + price : 0);
}

void Cards::draw(Grid& grid, Point corner) const {
    for (const Card& card : cards_) {
        grid.fill(corner, {width_, height()}, ' ', Ink::text, Paper::card);
        grid.write(corner, pad_right(card.title.text, width_), card.title.ink);
        Point at = corner + Point{1, 1 + gap_};
        for (const Line& line : card.picture) {
            grid.write(at + Point{(width_ - 2 - width_of(line)) / 2, 0}, line, width_of(line));
            ++at.y;
        }
        at.y += gap_;
        grid.write_box(at, card.rule, {width_ - 2, length(card.rule)});
        at.y += rows_for(&Card::rule) + gap_;
        if (!card.price.empty()) {
            grid.tint({corner.x, at.y}, {width_, 1}, Paper::marked);
            grid.write({corner.x, at.y}, {card.omen}, width_);
            at.y += 1 + gap_;
            grid.write_box(at, card.price, {width_ - 2, length(card.price)});
            if (!card.creature.text.empty())
                draw_figure(grid, {corner.x + (width_ - figure_.width) / 2, at.y}, figure_,
                            card.creature.text, card.creature.ink);
        }
        corner.x += width_ + 1;
    }
}

} // namespace brough::view
