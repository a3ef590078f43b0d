#include "brough/view/dungeon/analysis_view.hpp"

#include "brough/core/text.hpp"
#include "brough/view/dungeon/dungeon_sidebar.hpp"
#include "brough/view/dungeon/dungeon_words.hpp"
#include "brough/view/dungeon/review_view.hpp"

namespace brough::view {
namespace {

Span sign_of(bot::Proof proof) {
    return std::array{Span{"fails", Ink::harm}, Span{"?", Ink::faint},
                      Span{"sure", Ink::good}}[static_cast<std::size_t>(proof)];
}

Line narrow_row(const dungeon::Position& position, const Option& option, const DungeonOverlay& overlay) {
    const dungeon::Action action = option.choice.action;
    const std::string words = describe(position, action);
    Span figure = option.proof ? sign_of(*option.proof) : Span{percent(option.choice.outlook.win)};
    figure.text = clipped(figure.text, 4);
    const bool advised = action == overlay.advised;
    const Ink ink = action == overlay.played ? Ink::played : Ink::text;
    return {{clipped(option.key, 1), Ink::key},
            {advised ? "*" : " "},
            {pad_right(clipped(words.substr(words.rfind(' ') + 1), 5), 5), advised ? Ink::advised : ink},
            {pad_left(figure.text, 5), figure.ink}};
}

Line wide_row(const dungeon::Position& position, const Option& option, const DungeonOverlay& overlay) {
    const auto& [action, outlook, worth] = option.choice;
    const Span second = option.proof ? sign_of(*option.proof) : Span{gold_of(outlook.score)};
    Line line{{clipped(option.key, 1) + ' ', Ink::key},
              {pad_right(describe(position, action), 14)},
              {pad_left(percent(outlook.win), 5)},
              {pad_left(second.text, 6) + ' ', second.ink}};
    if (action == overlay.advised)
        line.push_back({action == overlay.played ? "both" : "best", Ink::advised});
    else if (action == overlay.played)
        line.push_back({"yours", Ink::played});
    return line;
}

} // namespace

std::string describe(bot::Task task) {
    const std::string turns = counted(task.turns, "turn");
    switch (task.goal) {
    case bot::Goal::survive: return "Stay alive for " + turns;
    case bot::Goal::escape: return "Reach the exit in " + turns;
    case bot::Goal::clear: break;
    }
    return concat("Kill them all in ", turns, ", unhurt");
}

Lines analysis_panel(const dungeon::Position& position, std::span<const Option> options,
                     const DungeonOverlay& overlay, Size room) {
    const bool narrow = room.width <= 20;
    Lines lines = narrow ? Lines{} : vitals(position);
    if (!narrow && !options.empty())
        lines.push_back(
            {{concat(pad_right("the bot estimates", 18), "win", options[0].proof ? " proof" : "  gold"),
              Ink::faint}});
    for (const Option& option : options)
        lines.push_back(narrow ? narrow_row(position, option, overlay) : wide_row(position, option, overlay));
    lines.emplace_back();
    return lines;
}

std::string tell_options(const dungeon::Position& position, std::span<const Option> options,
                         const DungeonOverlay& overlay) {
    std::string text;
    for (const auto& [choice, key, proof] : options)
        text += concat(
            capitalised(describe(position, choice.action)), ": about ", percent(choice.outlook.win),
            " to win, ", gold_of(choice.outlook.score), " gold", proof == bot::Proof::proved ? "; sure" : "",
            proof == bot::Proof::refuted ? "; fails" : "", choice.action == overlay.advised ? "; best" : "",
            choice.action == overlay.played ? "; yours" : "", ".\n");
    return text;
}

} // namespace brough::view
