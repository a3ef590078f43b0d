#include "brough/view/dungeon/offer_view.hpp"

#include "brough/core/text.hpp"
#include "brough/view/dungeon/cards.hpp"
#include "brough/view/dungeon/dungeon_sidebar.hpp"
#include "brough/view/dungeon/dungeon_words.hpp"
#include "brough/view/dungeon/news.hpp"
#include "brough/view/dungeon/symbols.hpp"
#include "brough/view/dungeon/twist_lists.hpp"
#include "brough/view/kit/scenery.hpp"
#include "brough/view/runs/pace_view.hpp"

namespace brough::view {
namespace {

using namespace dungeon;

/// Returns the name of what an answer wins, and a description of it.
std::pair<Span, std::string> prize_of(const Position& position, Action answer, bool brief) {
    if (answer == refusal)
        return {{"gold", Ink::gold},
                concat(brief ? "" : "Take ", position.rules.set->scoring.refusal, " gold, and no boon",
                       brief ? "" : ".")};
    const TwistRow& boon = position.rules.row(position.offer[answer.slot()]);
    const std::vector<std::string> partners = partners_held(position, position.offer[answer.slot()]);
    std::string text{brief ? boon.brief : boon.detail};
    if (!partners.empty())
        text += brief ? " +" + partners.front() : concat(" Works with your ", listed(partners), '.');
    return {{std::string{boon.name}, Ink::good}, text};
}

Lines answers(const Position& position, const DungeonOverlay& overlay, int width, bool brief) {
    const Rules& rules = position.rules;
    const int name_width = position.prices.empty() ? 9 : 13;
    Lines lines;
    const auto add = [&](const std::string& key, const Span& name, const std::string& text) {
        extend(lines, definition({{pad_right(key, 2), Ink::key}, name}, text, name_width + 2, width));
    };
    for (const Action action : legal_actions(position)) {
        const std::string key = overlay.slot_keys.substr(static_cast<std::size_t>(action.slot()), 1);
        auto [name, text] = prize_of(position, action, brief);
        name.ink = action == overlay.advised ? Ink::chosen : name.ink;
        add(key, name, text);
        if (position.prices.empty())
            continue;
        const TwistRow& omen = rules.row(position.prices[action.slot()]);
        add("", {concat("but ", omen.name), Ink::warning},
            brief ? concat(omen.look, omen.look.empty() ? "" : " ", omen.brief) : describe(omen));
    }
    return lines;
}

std::string invitation(const Position& position, bool brief) {
    if (position.prices.empty())
        return "Take a boon for the rest of the run.";
    return brief ? "Take a boon, and the omen under it."
                 : "Take a boon, and the omen that comes with it. Both last the whole run.";
}

/// On level 1 this states the tier's rule. On later levels it says how the tier strengthens the monsters.
std::string describe_level(const Position& position) {
    const Numbers::Bonus bonus = position.numbers().bonus(MonsterKind{});
    if (position.level == 1)
        return concat(position.rules.tier == 1 ? "Tier " : "New on tier ", position.rules.tier, ": ",
                      position.rules.tier_row().step);
    if (!bonus.health.any())
        return "";
    return concat("Monsters here have ", to_text(bonus.health), " extra hp",
                  bonus.blow.any() ? concat(", and hit for ", to_text(blow + bonus.blow)) : "", '.');
}

/// Introduces the run's guardian, and says what the tier does to this level.
Section guardian_section(const Position& position) {
    if (!position.rules.guardian)
        return {{}};
    const MonsterKind kind = *position.rules.guardian;
    const Line brief{
        symbol_of(position, kind, true),
        {concat(" The ", position.name_of(kind, true), " guards level ", last_level, ". "), Ink::gold}};
    Line full = brief;
    full.push_back({std::string{position.rules.guardian_row(kind).detail}});
    const std::string level = describe_level(position);
    if (level.empty())
        return {{full}, {brief}};
    return {{full, {{level, Ink::warning}}}, {brief, {{level, Ink::warning}}}, {{{level, Ink::warning}}}};
}

Lines hand_lines(const Position& position, int width) {
    Line line = health_bar(position);
    line.push_back({"  spells:", Ink::faint});
    for (const auto slot : position.player.spells)
        line.push_back({slot ? concat(' ', position.rules.row(slot.value()).name, ' ') : "", Ink::magic});
    return wrap(line, width, 12);
}

void draw_cards(Grid& grid, const Game& game, const Chrome& chrome, const DungeonOverlay& overlay) {
    enum : std::uint8_t { note, hand, held, guardian, race };
    const Position& position = game.position();
    const Frame frame = Frame::within(grid.size());
    const int width = frame.size.width;
    const int rows = frame.size.height - (chrome.alert.empty() ? 2 : 3);
    const Cards cards{position, overlay, {width + 1, rows - 3}};
    const Line remark = chrome.note.empty() ? wakings(game) : chrome.note;
    const Size room{width, rows - cards.height()};
    const int gap = room.height > 5 ? 1 : 0;
    const Lines lines = stack_sections(
        {{remark.empty() ? Lines{} : Lines{remark}},
         if_room(hand_lines(position, width)),
         run_section(position, width),
         guardian_section(position),
         overlay.pace ? pace_section(*overlay.pace, width)
                      : if_room(chrome.race.empty() ? Lines{} : Lines{chrome.race})},
        {held, held, held, guardian, held, race, guardian, hand, race, race}, {width, room.height - 2 * gap});
    Line heading{{concat(position.level, '/', last_level, "  "), Ink::faint},
                 {position.prices.empty() ? "Take a boon for the rest of the run."
                                          : "Take a boon. Its omen comes with it.",
                  Ink::strong},
                 {concat("   ", position.score, " gold"), Ink::gold},
                 {concat("   tier ", position.rules.tier), Ink::faint}};
    if (overlay.is_puzzle())
        heading = {{overlay.title, Ink::strong}};
    while (heading.size() > 1 && width_of(heading) + cells_in(chrome.corner) >= width)
        heading.pop_back();
    lay_page(grid);
    grid.write(frame.corner, heading, width);
    if (width_of(heading) + cells_in(chrome.corner) < width)
        grid.write(frame.corner + Point{width - cells_in(chrome.corner), 0}, chrome.corner, Ink::faint);
    cards.draw(grid, frame.row(1 + gap) - Point{1, 0});
    grid.write_box(frame.row(1 + cards.height() + 2 * gap), lines, {width, room.height - 2 * gap});
    draw_alert(grid, frame.row(frame.size.height - 2), chrome.alert, width);
    grid.write(frame.row(frame.size.height - 1), key_line(chrome.keys, width), width);
}

} // namespace

Lines offer_details(const Position& position, const DungeonOverlay& overlay, int width) {
    return position.offer.empty() ? Lines{} : answers(position, overlay, width, false);
}

void draw_offer(Grid& grid, const Game& game, const Chrome& chrome, const DungeonOverlay& overlay) {
    enum : std::uint8_t { title, choices, hand, guardian, held };
    const Position& position = game.position();
    const Frame frame = Frame::within(grid.size());
    const int width = frame.size.width;
    if (!frame.small())
        return draw_cards(grid, game, chrome, overlay);
    Line opening = wakings(game);
    opening.push_back({invitation(position, true), Ink::strong});
    const Section openings =
        chrome.note.empty() ? Section{{opening}, {{opening.back()}}} : Section{{chrome.note}};
    const Lines lines =
        stack_sections({openings,
                        {answers(position, overlay, width, false), answers(position, overlay, width, true)},
                        if_room(hand_lines(position, width)),
                        guardian_section(position),
                        run_section(position, width)},
                       {held, held, guardian, held, hand, close_gaps, choices, held, guardian, title},
                       {width, page_rows(frame)});
    draw_page(grid, dungeon_heading(game, overlay, true), lines, chrome);
    grid.write(frame.row(1), chrome.race, width);
}

std::string tell_offer(const Game& game, const DungeonOverlay& overlay) {
    constexpr int unwrapped = 1000;
    const Position& position = game.position();
    const Rules& rules = position.rules;
    // The guardian and the omens are explained when the run opens. An omen is explained again when it wakes.
    const bool opens = game.standing().turns == 0;
    std::string text = opens || position.level == last_level ? describe_guardian(position) : "";
    text += text.empty() ? "" : "\n";
    text += rules.guardian && !describe_level(position).empty() ? describe_level(position) + '\n' : "";
    for (const Twist twist : rules.omens() | rules.boons) {
        const int wakes = is_omen(twist) ? rules.waking_of(twist) : 0;
        const std::string when = wakes > position.level ? concat("Omen, level ", wakes) : "Omen, now";
        text += concat(is_omen(twist) ? when : "Boon, held", ": ", rules.row(twist).name, '.',
                       opens || wakes == position.level ? concat(' ', rules.row(twist).detail) : "", '\n');
    }
    return concat(text, invitation(position, false), '\n',
                  text_of(offer_details(position, overlay, unwrapped)));
}

} // namespace brough::view
