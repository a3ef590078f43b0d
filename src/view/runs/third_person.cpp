#include "brough/view/runs/third_person.hpp"

#include "brough/core/text.hpp"

#include <algorithm>

namespace brough::view {
namespace {

std::string in_third_person(std::string_view verb) {
    if (verb == "have")
        return "has";
    if (verb == "are")
        return "is";
    return concat(verb, verb.ends_with("sh") || verb.ends_with("ch") || verb.ends_with('s') ? "es" : "s");
}

} // namespace

std::string retold(std::string_view words, std::string_view player) {
    if (player.empty())
        return std::string{words};
    const auto is_letter = [](char each) {
        return (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z');
    };
    std::string told;
    bool is_subject = false; // The player is the subject of the sentence so far.
    std::string_view before;
    while (!words.empty()) {
        const auto letters =
            static_cast<std::size_t>(std::ranges::find_if_not(words, is_letter) - words.begin());
        const std::string_view word = words.substr(0, std::max<std::size_t>(letters, 1));
        words.remove_prefix(word.size());
        // A player's own name keeps its case, but "the bot" does not.
        const std::string name =
            word.starts_with('Y') && player.starts_with("the ") ? capitalised(player) : std::string{player};
        if (word == "You" || word == "you")
            told += name;
        else if (word == "Your" || word == "your" || word == "yours")
            told += name + "'s";
        else if (is_subject && letters > 0 && (before == "You" || (before == "and" && word == "hit")))
            told += in_third_person(word);
        else
            told += word;
        is_subject = word == "You" || (is_subject && word != "." && word != ":");
        before = letters > 0 ? word : before;
    }
    return told;
}

Board::Text retold(Board::Text text, std::string_view player) {
    for (Line* line : {&text.news, &text.summary})
        for (Span& span : *line)
            span.text = retold(span.text, player);
    return text;
}

} // namespace brough::view
