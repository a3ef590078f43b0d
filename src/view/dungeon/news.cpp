#include "brough/view/dungeon/news.hpp"

#include "brough/coach/tracker.hpp"
#include "brough/view/dungeon/symbols.hpp"

#include <algorithm>
#include <deque>

namespace brough::view {
namespace {

using namespace dungeon;

/// An event, with numbers that tell the creatures of one turn apart.
struct Item : Event {
    int subject = 0; ///< The monster that `who` names, or 0 for the player.
    int striker = 0; ///< The monster that stands on `source`.

    bool is_harm() const { return kind == EventKind::hit || kind == EventKind::death; }
};

using Items = std::vector<Item>;

/// True for an event that the news never tells.
bool is_silent(const Event& event) {
    switch (event.kind) {
    case EventKind::move:
    case EventKind::ray:
    case EventKind::drop:
    case EventKind::spike:
    case EventKind::flatten:
    case EventKind::shrink:
    case EventKind::ward: return true;
    case EventKind::heal: return event.who != the_player;
    case EventKind::wall: return event.who.kind != Actor::Kind::monster;
    case EventKind::stun:
    case EventKind::immune: return event.what.kind != Actor::Kind::twist;
    default: return false;
    }
}

/// Adds an event to those that are to be told. A twist stuns many monsters at once, so each stun joins the
/// announcement of its twist, before whatever the earlier stuns set off.
void add_item(std::deque<Item>& items, const Item& item) {
    const bool is_stun = item.kind == EventKind::stun || item.kind == EventKind::immune;
    const auto cause = std::ranges::find_if(items.rbegin(), items.rend(), [&](const Item& each) {
        return each.what == item.what && !each.is_harm();
    });
    // If a twist both stuns and harms a monster, only the harm is told.
    if (item.is_harm())
        std::erase_if(items, [&](const Item& each) {
            return each.kind == EventKind::stun && each.what == item.what && each.subject == item.subject;
        });
    items.insert(is_stun && cause != items.rend() ? cause.base() : items.end(), item);
}

std::deque<Item> items_of(const Events& events, const Rules& rules) {
    coach::Tracker<int> numbers;
    int count = 0;
    for (const Point tile : TileSet::inner())
        numbers.at(tile) = ++count;
    std::deque<Item> items;
    for (const Event& event : events) {
        numbers.follow(event, ++count);
        const bool has_no_news =
            event.kind == EventKind::twist && rules.row(Twist{event.what.index}).news.empty();
        if (!is_silent(event) && !has_no_news)
            add_item(items,
                     {event, event.who == the_player ? 0 : numbers.at(event.at), numbers.at(event.source)});
    }
    // A twist that acts again straight away is announced once.
    std::deque<Item> told;
    for (const Item& item : items)
        if (item.kind != EventKind::twist || told.empty() || told.back().what != item.what)
            told.push_back(item);
    return told;
}

/// Turns a turn's events into sentences, in the order in which they happened. One sentence may cover several
/// events, but only if nothing that is told came between them.
class Reporter {
public:
    explicit Reporter(const Game& game)
        : position_(game.position()), rules_(position_.rules), untold_(items_of(game.events(), rules_)),
          is_new_hand_(position_.has_clock() && !rules_.set->dealing.keeps_spells &&
                       !has(game.events(), EventKind::cast)) {}

    Line report() {
        Line line;
        while (!untold_.empty()) {
            const std::size_t named_before = named_.size();
            Span sentence = tell_next();
            sentence.text += sentence.text.empty() ? "" : " ";
            // A sentence that harms and stuns nobody is not repeated.
            const bool is_new =
                named_.size() > named_before || std::ranges::count(line, sentence.text, &Span::text) == 0;
            if (!sentence.text.empty() && is_new)
                line.push_back(std::move(sentence));
        }
        return line;
    }

private:
    /// Removes and returns the next events, for as long as they pass a test.
    template <typename Test>
    Items take_while(Test test) {
        Items taken;
        for (; !untold_.empty() && test(untold_.front()); untold_.pop_front())
            taken.push_back(untold_.front());
        return taken;
    }

    /// Returns "the bird", or "another bird" or "the other bird" if the news last spoke of a different one.
    std::string refer_to(Actor kind, int number) const {
        const auto last = std::ranges::find(named_.rbegin(), named_.rend(), kind, &Mention::kind);
        if (last == named_.rend() || last->number == number || kind.guardian)
            return concat("the ", name(kind, position_));
        return concat(std::ranges::count(named_, number, &Mention::number) > 0 ? "the other " : "another ",
                      name(kind, position_));
    }

    /// Names who the events happened to, as in "you", "the bird" or "2 birds and the tank".
    std::string names_of(const Items& items) {
        std::vector<std::string> names;
        for (const Item& item : items) {
            if (&item != &*std::ranges::find(items, item.who, &Event::who))
                continue;
            const std::string_view noun = name(item.who, position_);
            if (const auto count = static_cast<int>(std::ranges::count(items, item.who, &Event::who));
                count > 1)
                names.push_back(counted(count, noun));
            else if (item.kind == EventKind::spawn)
                names.push_back(with_article(noun));
            else
                names.push_back(item.who == the_player ? "you" : refer_to(item.who, item.subject));
        }
        for (const Item& item : items)
            named_.push_back({item.who, item.subject});
        return listed(names);
    }

    /// Removes the next stretch of harm that has one cause. The blows of monsters of one kind count as one
    /// cause.
    Items take_harm() {
        return take_while([cause = untold_.front().what](const Item& each) {
            return each.is_harm() && each.what == cause;
        });
    }

    /// Words some harm with the given verbs, as in "kills the bird, and hits you for 1."
    Span word_harm(const Items& harm, std::string_view kills, std::string_view hits) {
        Items deaths;
        Items wounds;
        for (const Item& item : harm) {
            const auto wound = std::ranges::find(wounds, item.subject, &Item::subject);
            if (item.kind == EventKind::death) {
                deaths.push_back(item);
                std::erase_if(wounds, [&](const Item& each) { return each.subject == item.subject; });
            } else if (wound == wounds.end()) {
                wounds.push_back(item);
            } else {
                wound->amount = wound->amount + item.amount;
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
        const bool unseals = !position_.ends_with_guardian() &&
                             std::ranges::any_of(deaths, [](const Item& each) { return each.who.guardian; });
        return {join(parts, ", and ") + (unseals ? ". The exit opens!" : "."),
                std::ranges::count(harm, the_player, &Event::who) > 0 ? Ink::harm : Ink::text};
    }

    /// Tells of a hit or a death, as in "The bird hits you for 1."
    Span tell_harm() {
        const Item first = untold_.front();
        const Actor doer = first.what;
        const std::string_view noun = name(doer, position_);
        const Items harm = take_harm();
        if (dealt_ && first.who == the_player) // Hit points lost by entering a new map are not a blow.
            return {concat("Your ", noun, " leaves you at ", to_text(position_.player.hp), " hp."),
                    Ink::harm};

        const bool is_twist = doer.kind == Actor::Kind::twist;
        const bool own = doer.kind == Actor::Kind::spell || (is_twist && !is_omen(Twist{doer.index}));
        const auto blows = static_cast<int>(std::ranges::count_if(harm, &Event::hurts_player));
        const bool several = doer.kind == Actor::Kind::monster && blows > 1;
        std::string subject = doer == the_player ? "You" : concat(own ? "Your " : "The ", noun);
        if (doer.kind == Actor::Kind::monster) {
            subject = several ? counted(blows, noun) : capitalised(refer_to(doer, first.striker));
            named_.push_back({doer, first.striker});
        }
        const bool plural = several || doer == the_player || doer.kind == Actor::Kind::spikes ||
                            (is_twist && noun.ends_with('s'));
        Span words = word_harm(harm, plural ? "kill" : "kills", plural ? "hit" : "hits");
        if (several && harm.back().kind != EventKind::death)
            words.text.insert(words.text.size() - 1, " in all");
        return {concat(subject, ' ', words.text), words.ink};
    }

    /// If the next event is harm that passes the test, this adds it to a sentence. So "You cast bolt."
    /// becomes "You cast bolt, killing the bird."
    template <typename Test>
    Span with_harm(Span sentence, Test test) {
        if (untold_.empty() || !untold_.front().is_harm() || !test(untold_.front()))
            return sentence;
        if (const Item& first = untold_.front(); first.what.kind == Actor::Kind::monster)
            named_.push_back({first.what, first.striker});
        const Span rest = word_harm(take_harm(), "killing", "hitting");
        sentence.text.pop_back();
        return {concat(sentence.text, ", ", rest.text), rest.ink == Ink::harm ? rest.ink : sentence.ink};
    }

    /// Removes the next stretch of stuns by one twist, and names the monsters that were stunned. Those that
    /// were immune are told of next.
    std::string take_stuns(Actor twist) {
        Items stuns = take_while([&](const Item& each) {
            return (each.kind == EventKind::stun || each.kind == EventKind::immune) && each.what == twist;
        });
        static_assert(EventKind::stun < EventKind::immune);
        std::ranges::stable_sort(stuns, {}, &Event::kind);
        const auto immune = std::ranges::find(stuns, EventKind::immune, &Event::kind);
        untold_.insert(untold_.begin(), immune, stuns.end());
        return names_of({stuns.begin(), immune});
    }

    Span tell_twist(const Item& event) {
        const Twist twist{event.what.index};
        const TwistRow& row = rules_.row(twist);
        Span sentence{std::string{row.news}, ink_of(twist)};
        // When a monster hatches or divides, the twist's own news covers the arrival.
        if (row.monster && !untold_.empty() && untold_.front().kind == EventKind::spawn &&
            manhattan(untold_.front().at, event.at) <= 1 &&
            (row.after_death != nullptr || untold_.front().who == *row.monster))
            untold_.pop_front();
        // That a monster resisted a stun is no news if it dies of the same blow.
        if (row.stops_stun != nullptr && std::ranges::any_of(untold_, [&](const Item& each) {
                return each.kind == EventKind::death && each.subject == event.subject;
            }))
            return {};
        if (const std::string stunned = take_stuns(event.what); !stunned.empty()) {
            sentence.text.insert(sentence.text.size() - 1, ", stunning " + stunned);
            return sentence;
        }
        // The twist's sentence also covers an attack that a boon gave the player, or an omen gave a monster.
        return with_harm(sentence, [&](const Item& harm) {
            return harm.what == event.what ||
                   (is_omen(twist)
                        ? harm.hurts_player() && harm.striker == event.subject && row.stops_hurt == nullptr
                        : (row.widen != nullptr || row.after_step != nullptr) && harm.what == the_player);
        });
    }

    Span tell_next() {
        const Item event = untold_.front();
        const std::string_view who = name(event.who, position_);
        const std::string_view what = name(event.what, position_);
        if (event.is_harm())
            return tell_harm();
        if (event.kind == EventKind::stun)
            return {concat("Your ", what, " stuns ", take_stuns(event.what), '.'), Ink::good};
        if (event.kind == EventKind::immune)
            return {capitalised(names_of(
                        take_while([](const Item& each) { return each.kind == EventKind::immune; }))) +
                        " cannot be stunned.",
                    Ink::warning};
        if (event.kind == EventKind::spawn) {
            const Items spawns = take_while([](const Item& each) { return each.kind == EventKind::spawn; });
            return {capitalised(names_of(spawns)) + (spawns.size() == 1 ? " appears." : " appear.")};
        }
        untold_.pop_front();
        switch (event.kind) {
        case EventKind::block: return {concat("Your shield stops the ", what, '.'), Ink::magic};
        case EventKind::heal: return {concat("You heal ", to_text(event.amount), '.'), Ink::good};
        case EventKind::cast:
            return with_harm({concat("You cast ", what, '.'), Ink::magic},
                             [&](const Item& harm) { return harm.what == event.what; });
        case EventKind::wall: {
            const bool may_be_another =
                !event.who.guardian && std::ranges::count(named_, event.who, &Mention::kind) > 0;
            return {concat(capitalised(may_be_another ? with_article(who) : concat("the ", who)),
                           " swallows a wall.")};
        }
        case EventKind::gold: return {"You take the gold.", Ink::gold};
        case EventKind::spell: return {concat("You gain a spell: ", what, '.'), Ink::magic};
        case EventKind::level:
            dealt_ = true;
            return {concat("Level ", position_.level, position_.level == last_level ? ", the last." : ".",
                           is_new_hand_ ? " Your spells are new." : ""),
                    Ink::strong};
        case EventKind::win:
            return {position_.ends_with_guardian() ? "The guardian is dead, and the dungeon is yours!"
                                                   : "You escape!",
                    Ink::good};
        case EventKind::phase:
            return {concat("The ", who, " rises again! ",
                           rules_.guardian_row(MonsterKind{event.who.index}).second_phase),
                    Ink::harm};
        case EventKind::hoard: return {"You take the hoard.", Ink::gold};
        case EventKind::omen: return {concat("An omen wakes: ", what, '.'), Ink::warning};
        case EventKind::boon:
            return event.what == Actor{}
                       ? Span{concat("You take ", rules_.set->scoring.refusal, " gold."), Ink::gold}
                       : Span{concat("You take ", what, '.'), Ink::good};
        case EventKind::twist: return tell_twist(event);
        case EventKind::mark: return {concat("The ", who, " takes aim."), Ink::warning};
        case EventKind::smash:
            take_while([](const Item& each) { return each.kind == EventKind::smash; });
            return with_harm({concat("The ", who, " strikes.")},
                             [&](const Item& harm) { return harm.what == event.who; });
        default: return {};
        }
    }

    struct Mention {
        Actor kind;
        int number;
    };

    const Position& position_;
    const Rules& rules_;
    std::deque<Item> untold_;
    bool is_new_hand_; ///< True if a new level means new spells. A spell can deal a level without them.
    std::vector<Mention> named_; ///< The creatures that the news has spoken of, in order.
    bool dealt_ = false;         ///< True once the turn's events have reached a new map.
};

} // namespace

Line news(const Game& game) {
    Line line = Reporter{game}.report();
    const Position& position = game.position();
    if (const Monster* guardian = position.guardian();
        guardian != nullptr && position.ends_with_guardian() && has(game.events(), EventKind::boon))
        line.push_back(
            {concat("The ", position.name_of(*guardian), " is here! Kill it to win. "), Ink::gold});
    return line;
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
