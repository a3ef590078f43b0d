#include "brough/view/dungeon/news.hpp"

#include <algorithm>

namespace brough::view {
namespace {

using namespace dungeon;

void add_once(std::vector<std::string>& names, std::string_view name) {
    if (std::ranges::count(names, name) == 0)
        names.emplace_back(name);
}

/// Sums up what the player's side did, as in "Dazzle, pyre: 2 kills, 1 hit, +1 gold."
Span deeds(const Game& game) {
    std::vector<std::string> causes;
    int kills = 0;
    int hits = 0;
    for (const Event& event : game.events()) {
        const bool is_boon = event.what.kind == Actor::Kind::twist && !is_omen(Twist{event.what.index});
        if (event.kind == EventKind::cast || is_boon)
            add_once(causes, name(event.what, game.position()));
        kills += event.kind == EventKind::death && event.who != the_player ? 1 : 0;
        hits += event.kind == EventKind::hit && event.who != the_player ? 1 : 0;
    }
    std::vector<std::string> results;
    if (kills > 0)
        results.push_back(counted(kills, "kill"));
    if (hits > kills)
        results.push_back(counted(hits - kills, "hit"));
    if (const int gold = game.position().score - game.before().score;
        gold > 0 && !has(game.events(), EventKind::win))
        results.push_back(concat('+', gold, " gold"));
    const std::string text =
        concat(join(causes, ", "), causes.empty() || results.empty() ? "" : ": ", join(results, ", "));
    return {text.empty() ? "" : capitalised(text) + ". ", causes.empty() ? Ink::text : Ink::magic};
}

/// Sums up the harm to the player, as in "Bird, ram: -2 hp."
Span wounds(const Game& game) {
    std::vector<std::string> causes;
    Health lost;
    for (const Event& event : game.events()) {
        if (event.hurts_player()) {
            add_once(causes, name(event.what, game.position()));
            lost = lost + event.amount;
        }
    }
    return {lost.any() ? concat(capitalised(join(causes, ", ")), ": you lose ", lost, " hp. ") : "",
            Ink::harm};
}

} // namespace

// The parts come in rising order of weight, because a line that is still too long loses its first parts.
Line summary(const Game& game) {
    const Position& position = game.position();
    const Events& events = game.events();
    Line line;
    const auto add = [&](const Span& part) {
        if (!part.text.empty())
            line.push_back(part);
    };
    add(deeds(game));
    if (const Event* gained = first_of(events, EventKind::spell))
        add({concat("You gain ", name(gained->what, position), ". "), Ink::magic});
    if (has(events, EventKind::level))
        add({concat("Level ", position.level, ". "), Ink::strong});
    for (const Span& waking : wakings(game))
        add(waking);
    if (has(events, EventKind::ward))
        add({"Your ward is spent. ", Ink::warning});
    if (const Event* aim = first_of(events, EventKind::mark);
        aim != nullptr && !position.marked.empty() && line.empty())
        add({concat("The ", name(aim->who, position), " takes aim. "), Ink::warning});
    if (const Event* rise = first_of(events, EventKind::phase))
        add({concat("The ", name(rise->who, position), " rises! "), Ink::harm});
    add(wounds(game));
    if (const auto arrivals = std::ranges::count(events, EventKind::spawn, &Event::kind);
        arrivals > 0 && line.empty())
        add({arrivals == 1 ? "A monster appears. " : concat(arrivals, " monsters appear. ")});
    if (position.status != Status::playing)
        add(position.status == Status::won ? Span{"You win! ", Ink::good} : Span{"You die. ", Ink::harm});
    return line;
}

} // namespace brough::view
