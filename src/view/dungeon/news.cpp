#include "brough/view/dungeon/news.hpp"

#include "brough/core/text.hpp"
#include "brough/view/dungeon/symbols.hpp"

#include <algorithm>

namespace brough::view {
namespace {

using namespace dungeon;

bool is_harm(const Event& event) {
    return event.kind == EventKind::hit || event.kind == EventKind::death;
}

/// Turns a turn's events into sentences. Telling an event removes it from `untold_`, together with the later
/// events that have the same cause.
class Reporter {
public:
    explicit Reporter(const Game& game)
        : position_(game.position()), rules_(position_.rules), untold_(game.events()) {
        std::erase_if(untold_, [](const Event& event) { return event.kind == EventKind::ray; });
    }

    Line report() {
        Line line;
        while (!untold_.empty()) {
            Span sentence = tell_next();
            sentence.text += sentence.text.empty() ? "" : " ";
            if (!sentence.text.empty() && std::ranges::count(line, sentence.text, &Span::text) == 0)
                line.push_back(std::move(sentence));
        }
        return line;
    }

private:
    template <typename Test>
    Events take(Test test) {
        Events taken;
        std::ranges::copy_if(untold_, std::back_inserter(taken), test);
        std::erase_if(untold_, test);
        return taken;
    }

    /// Names who the events happened to, as in "you", "the bird" or "2 birds and the tank".
    std::string names_of(const Events& events, bool definite = true) const {
        std::vector<std::string> names;
        for (const Event& event : events) {
            const auto count = static_cast<int>(std::ranges::count(events, event.who, &Event::who));
            const std::string_view noun = name(event.who, position_);
            const std::string named = definite ? concat("the ", noun) : with_article(noun);
            const std::string one = event.who == the_player ? "you" : named;
            if (&event == &*std::ranges::find(events, event.who, &Event::who))
                names.push_back(count == 1 ? one : counted(count, noun));
        }
        return listed(names);
    }

    /// Removes all the harm that one cause did, and words it with the given verbs, as in "kills the bird, and
    /// hits you for 1." The blows of all the monsters of one kind count as one cause.
    Span take_harm(Actor cause, std::string_view kills, std::string_view hits) {
        Events deaths;
        Events wounds;
        for (const Event& event :
             take([&](const Event& each) { return is_harm(each) && each.what == cause; })) {
            const auto wound = std::ranges::find(wounds, event.at, &Event::at);
            if (event.kind == EventKind::death) {
                deaths.push_back(event);
                std::erase_if(wounds, [&](const Event& each) { return each.at == event.at; });
            } else if (wound == wounds.end()) {
                wounds.push_back(event);
            } else {
                wound->amount = wound->amount + event.amount;
            }
        }
        std::vector<std::string> parts;
        if (!deaths.empty())
            parts.push_back(concat(kills, ' ', names_of(deaths)));
        if (!wounds.empty()) {
            const bool equal = std::ranges::count(wounds, wounds[0].amount, &Event::amount) == length(wounds);
            parts.push_back(
                concat(hits, ' ', names_of(wounds), equal ? " for " + to_text(wounds[0].amount) : ""));
        }
        extend(deaths, wounds);
        extend(victims_, deaths);
        const bool own = std::ranges::count(deaths, the_player, &Event::who) > 0;
        const bool unseals = std::ranges::any_of(
            deaths, [](const Event& each) { return each.kind == EventKind::death && each.who.guardian; });
        return {join(parts, ", and ") + (unseals ? ". The exit opens!" : "."), own ? Ink::harm : Ink::text};
    }

    /// True if a blow comes from a monster of the same kind as one that the news has named, but not from that
    /// one.
    bool is_by_another(const Event& blow) const {
        const auto is_striker = [&](const Event& victim) {
            return victim.kind == EventKind::hit && victim.at == blow.source;
        };
        return blow.what.kind == Actor::Kind::monster && !blow.what.guardian &&
               std::ranges::count(victims_, blow.what, &Event::who) > 0 &&
               std::ranges::none_of(victims_, is_striker);
    }

    /// Tells of a hit or a death, as in "The bird hits you for 1."
    Span tell_harm(const Event& event) {
        const Actor doer = event.what;
        const std::string_view noun = name(doer, position_);
        if (dealt_ && event.who == the_player) { // Hit points lost by entering a new map are not a blow.
            untold_.erase(untold_.begin());
            return {concat("Your ", noun, " leaves you at ", to_text(position_.player.hp), " hp."),
                    Ink::harm};
        }
        const bool is_twist = doer.kind == Actor::Kind::twist;
        const bool own = doer.kind == Actor::Kind::spell || (is_twist && !is_omen(Twist{doer.index}));
        const auto blows = static_cast<int>(std::ranges::count_if(
            untold_, [&](const Event& each) { return each.hurts_player() && each.what == doer; }));
        const bool several = doer.kind == Actor::Kind::monster && blows > 1;
        const bool plural = several || doer == the_player || doer.kind == Actor::Kind::spikes ||
                            (is_twist && noun.ends_with('s'));
        const std::string_view article = is_by_another(event) ? "Another " : "The ";
        Span harm = take_harm(doer, plural ? "kill" : "kills", plural ? "hit" : "hits");
        if (several && position_.status != Status::dead)
            harm.text.insert(harm.text.size() - 1, " in all");
        const std::string subject = several ? counted(blows, noun) : concat(own ? "Your " : article, noun);
        harm.text = concat(doer == the_player ? "You" : subject, ' ', harm.text);
        return harm;
    }

    /// Adds any harm that passes the test to a sentence, so "You cast bolt." becomes "You cast bolt, killing
    /// the bird."
    template <typename Test>
    Span with_harm(Span sentence, Test test) {
        const auto harm =
            std::ranges::find_if(untold_, [&](const Event& each) { return is_harm(each) && test(each); });
        if (harm == untold_.end() || sentence.text.empty())
            return sentence;
        const Span rest = take_harm(harm->what, "killing", "hitting");
        sentence.text.pop_back();
        return {concat(sentence.text, ", ", rest.text), rest.ink == Ink::harm ? rest.ink : sentence.ink};
    }

    Span tell_twist(const Event& event) {
        const Twist twist{event.what.index};
        const TwistRow& row = rules_.row(twist);
        std::erase_if(untold_,
                      [&](const Event& each) { return each.kind == event.kind && each.what == event.what; });
        // When a monster hatches or divides, the twist's own news covers the arrival.
        if (row.monster && !untold_.empty() && untold_.front().kind == EventKind::spawn &&
            manhattan(untold_.front().at, event.at) <= 1)
            untold_.erase(untold_.begin());
        const auto dies_here = [&](const Event& each) {
            return each.kind == EventKind::death && each.at == event.at;
        };
        if (row.stops_stun != nullptr && std::ranges::any_of(untold_, dies_here))
            return {};
        // The twist's sentence also covers an attack that a boon gave the player, or an omen gave a monster.
        const auto set_off = [&](const Event& each) {
            return &each == untold_.data() &&
                   (is_omen(twist) ? row.powers.reach > 0 && each.who == the_player && row.monster &&
                                         each.what == *row.monster
                                   : each.what == the_player);
        };
        return with_harm({std::string{row.news}, ink_of(twist)},
                         [&](const Event& each) { return each.what == event.what || set_off(each); });
    }

    Span tell_next() {
        const Event event = untold_.front();
        if (is_harm(event))
            return tell_harm(event);
        if (event.kind == EventKind::spawn) {
            const Events spawns = take([](const Event& each) { return each.kind == EventKind::spawn; });
            return {capitalised(names_of(spawns, false)) + (spawns.size() == 1 ? " appears." : " appear.")};
        }
        untold_.erase(untold_.begin());
        const std::string_view who = name(event.who, position_);
        const std::string_view what = name(event.what, position_);
        switch (event.kind) {
        case EventKind::move:
            for (Event& victim : victims_)
                victim.at = victim.at == event.from ? event.at : victim.at;
            return {};
        case EventKind::block: return {concat("Your shield stops the ", what, '.'), Ink::magic};
        case EventKind::heal:
            return {event.who == the_player ? concat("You heal ", to_text(event.amount), '.') : "",
                    Ink::good};
        case EventKind::cast: {
            const bool deals = has(untold_, EventKind::level);
            return with_harm({concat("You cast ", what, '.'), Ink::magic},
                             [&](const Event& each) { return each.what == event.what && !deals; });
        }
        case EventKind::wall:
            return {event.who.kind == Actor::Kind::monster ? concat("The ", who, " swallows a wall.") : ""};
        case EventKind::gold: return {"You take the gold.", Ink::gold};
        case EventKind::spell: return {concat("You gain a spell: ", what, '.'), Ink::magic};
        case EventKind::level:
            dealt_ = true;
            return {concat("Level ", position_.level, position_.level == last_level ? ", the last." : "."),
                    Ink::strong};
        case EventKind::win: return {"You escape!", Ink::good};
        case EventKind::hoard: return {"You take the hoard.", Ink::gold};
        case EventKind::omen: return {concat("An omen wakes: ", what, '.'), Ink::warning};
        case EventKind::boon:
            return event.what == Actor{}
                       ? Span{concat("You take ", rules_.set->scoring.refusal, " gold."), Ink::gold}
                       : Span{concat("You take ", what, '.'), Ink::good};
        case EventKind::twist: return tell_twist(event);
        case EventKind::mark: return {concat("The ", who, " takes aim."), Ink::warning};
        case EventKind::smash:
            std::erase_if(untold_, [](const Event& each) { return each.kind == EventKind::smash; });
            return with_harm({concat("The ", who, " strikes.")},
                             [&](const Event& each) { return each.what == event.who; });
        default: return {};
        }
    }

    const Position& position_;
    const Rules& rules_;
    Events untold_;
    Events victims_;     ///< The hits and deaths that have been told. Their tiles follow the moves of their
                         ///< monsters.
    bool dealt_ = false; ///< True once the turn's events have reached a new map.
};

} // namespace

Line news(const Game& game) {
    return Reporter{game}.report();
}

Line wakings(const Game& game) {
    std::vector<std::string> omens;
    for (const Event& event : game.events())
        if (event.kind == EventKind::omen)
            omens.emplace_back(name(event.what, game.position().rules));
    if (omens.empty())
        return {};
    return {
        {concat(omens.size() == 1 ? "An omen wakes: " : "Omens wake: ", listed(omens), ". "), Ink::warning}};
}

} // namespace brough::view
