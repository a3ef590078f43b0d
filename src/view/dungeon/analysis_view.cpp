#include "brough/view/dungeon/analysis_view.hpp"

#include "brough/core/text.hpp"
#include "brough/view/dungeon/dungeon_sidebar.hpp"
#include "brough/view/dungeon/dungeon_words.hpp"
#include "brough/view/dungeon/review_view.hpp"

namespace brough::view {
namespace {

Span sign_of(bot::Proof proof) {
    return std::array{Span{"fails", Ink::harm}, Span{"?", Ink::faint},
                      Span{"works", Ink::good}}[static_cast<std::size_t>(proof)];
}

/// Returns an action's chance of winning. It is left out in a puzzle, and where the action is proved to fail.
std::string estimate_of(const RatedAction& option, const DungeonOverlay& overlay) {
    return option.proof == bot::Proof::refuted || overlay.is_puzzle() ? ""
                                                                      : percent(option.choice.outlook.win);
}

Line narrow_row(const dungeon::Position& position, const RatedAction& option, const DungeonOverlay& overlay) {
    const dungeon::Action action = option.choice.action;
    const std::string words = describe(position, action);
    const std::string word = words.substr(words.rfind(' ') + 1);
    const Span figure = option.proof ? sign_of(*option.proof) : Span{estimate_of(option, overlay)};
    const bool advised = action == overlay.advised;
    const Ink ink = action == overlay.played ? Ink::played : Ink::text;
    return {{clipped(option.key, 1), Ink::key},
            {advised ? "*" : " "},
            {pad_right(length(word) < 5
                           ? word
                           : word.substr(0, action.is_step() ? 1 : 3) + (action.is_step() ? "" : "."),
                       5),
             advised ? Ink::advised : ink},
            {pad_left(figure.text, 5), figure.ink}};
}

Line wide_row(const dungeon::Position& position, const RatedAction& option, const DungeonOverlay& overlay) {
    const auto& [action, outlook, worth] = option.choice;
    const Span second =
        option.proof ? sign_of(*option.proof) : Span{!overlay.is_puzzle() ? gold_of(outlook.score) : ""};
    const std::string words = describe(position, action);
    const std::string word = words.substr(words.rfind(' ') + 1);
    Line line{{clipped(option.key, 1) + ' ', Ink::key},
              {pad_right(length(word) > 7 ? word.substr(0, 6) + '.' : word, 7)},
              {pad_left(estimate_of(option, overlay), 4)},
              {pad_left(second.text, 6) + ' ', second.ink}};
    if (action == overlay.advised)
        line.push_back({action == overlay.played ? "both" : "best", Ink::advised});
    else if (action == overlay.played)
        line.push_back({"yours", Ink::played});
    return line;
}

} // namespace

std::string describe(bot::Task task, const dungeon::Position& start) {
    const std::string turns = counted(task.turns, "turn");
    switch (task.goal) {
    case bot::Goal::survive: return "Stay alive for " + turns;
    case bot::Goal::escape:
        return concat(start.ends_with_guardian() ? "Kill the guardian" : "Reach the exit", " in ", turns);
    case bot::Goal::unhurt: return "Stay unhurt for " + turns;
    case bot::Goal::clear: break;
    }
    return concat("Kill them all in ", turns, ", unhurt");
}

Lines analysis_panel(const dungeon::Position& position, std::span<const RatedAction> options,
                     const DungeonOverlay& overlay, Size room) {
    const bool narrow = room.width <= 20;
    Lines lines = narrow ? Lines{} : vitals(position);
    if (!narrow && !options.empty())
        lines.push_back({{concat(!overlay.is_puzzle() ? "  move chance" : pad_right("", 13),
                                 options[0].proof || overlay.is_puzzle() ? "  task" : "  gold"),
                          Ink::faint}});
    for (const RatedAction& option : options)
        lines.push_back(narrow ? narrow_row(position, option, overlay) : wide_row(position, option, overlay));
    return lines.empty() ? Lines(1) : lines;
}

std::string tell_options(const dungeon::Position& position, std::span<const RatedAction> options,
                         const DungeonOverlay& overlay) {
    std::string text;
    for (const RatedAction& option : options) {
        const auto& [choice, key, proof] = option;
        std::vector<std::string> parts;
        if (const std::string chance = estimate_of(option, overlay); !chance.empty())
            parts.push_back(concat("about ", chance, " to win, ", gold_of(choice.outlook.score), " gold"));
        if (proof && proof != bot::Proof::unknown)
            parts.push_back(sign_of(*proof).text);
        if (choice.action == overlay.advised)
            parts.emplace_back("best");
        if (choice.action == overlay.played)
            parts.emplace_back("yours");
        text += concat(capitalised(describe(position, choice.action)), parts.empty() ? "" : ": ",
                       join(parts, "; "), ".\n");
    }
    return text;
}

} // namespace brough::view
