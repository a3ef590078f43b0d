#pragma once

#include "brough/dungeon/action.hpp"
#include "brough/dungeon/chance.hpp"
#include "brough/dungeon/event.hpp"
#include "brough/dungeon/odometer.hpp"
#include "brough/dungeon/position.hpp"

#include <utility>

namespace brough::dungeon {

/// The states of the turn cycle. `Turn::play` is the machine.
enum class Phase : std::uint8_t { BeforePlayerAction, PlayerTurn, MonsterTurn };

/// One turn in progress: the cycle, and the verbs that monsters, spells and twists are written in.
class Turn {
public:
    /// How far a turn has got. With a copy of this and of the position, a search can branch in mid-turn.
    struct Progress {
        int waiting = 0; ///< The oldest this many monsters have yet to move.
        int calls = 0;   ///< Monsters that will arrive as the turn ends.
        bool dealt = false;
        bool cut_short = false;
        bool player_hurt = false;
        bool ended = false;
    };

    /// Events are appended to `events`, if given.
    Turn(Position& position, Chance& chance, Events* events = nullptr, Odometer* odometer = nullptr)
        : position_(position), chance_(chance), events_(events), odometer_(odometer) {}

    /// Goes once round the cycle with a legal action.
    void play(Action action);

    // The parts of the cycle, for searches that branch between them.
    void player_turn(Action action);
    /// The next monster's turn, or after the last, the end of the turn.
    void next_part() { progress_.waiting > 0 ? next_monster_turn() : end(); }
    bool finished() const { return over() || progress_.ended; }
    const Progress& progress() const { return progress_; }
    void resume(const Progress& progress) { progress_ = progress; }
    /// No less than the monsters that have yet to move can take from the player.
    Health most_harm_to_come() const;

    /// Only the verbs below can change it.
    const Position& position() const { return position_; }
    /// True once the run has ended, a level has been dealt or an offer answered: nothing more happens.
    bool over() const { return progress_.cut_short || position_.status != Status::playing; }
    /// What is acting: the player, a spell or a twist.
    Actor weapon() const { return weapon_; }
    /// Inside a hook, what was acting when the hook was set off.
    Actor cause() const { return cause_; }

    /// One of the tiles, evenly. Chance is not consulted when there is no choice.
    Point pick(Stream stream, TileSet tiles) { return tiles.single() ? *tiles.begin() : draw(stream, tiles); }

    [[gnu::flatten]] void report(const Event& event) {
        if (events_ != nullptr)
            events_->push_back(event);
    }

    /// Says that the twist whose hook this is has acted on a tile.
    void announce(Point tile) { report({.kind = EventKind::twist, .at = tile, .what = weapon_}); }
    /// For a twist that acts once a level: true the first time.
    bool spend();

    /// Puts the player on a tile, taking its gold, its hoard or its exit.
    void land_player(Point tile);
    /// Takes the gold or the hoard on a tile, if there is either.
    void take_gold(Point tile);
    /// The player's attack on the monster on a tile.
    void attack(Point tile);
    /// True if it got through. A blow comes `from` a monster's tile.
    bool hurt_player(Health amount, Actor cause, Point from = {});
    /// Takes hit points whatever the shield.
    void drain_player_to(Health left, Actor cause, Point from = {});
    void heal_player(Health amount);
    void empower_player() { position_.player.power = true; }
    void shield_player() { position_.player.shield = full_shield; }
    void fill_slot(int slot, std::optional<Spell> spell) { position_.player.spells[slot] = spell; }

    // A monster that dies leaves the list at once, so after any harm, a reference to one is invalid.
    // These verbs find a monster by its tile, so a copy will do, and they do nothing if none is there.
    void hurt(Point tile, Health amount);
    void stun(Point tile);
    /// Slides a monster up to two tiles away from the player. If something stops it, it takes 1.
    void push(Point tile);
    /// Takes hit points from a monster without hurting it. It must have more than that.
    void shrink(const Monster& monster, Health amount);
    /// Has a monster skip its next turn.
    void rest(const Monster& monster);
    /// The guardian shows which tiles it will strike.
    void mark(const Monster& guardian, TileSet tiles);
    /// The guardian strikes whatever else stands on the marked tiles.
    void smash_marked(const Monster& guardian);
    void heal(const Monster& monster, Health amount);
    void move(const Monster& monster, Point tile);
    void strike(const Monster& monster);
    /// Attacks the player on that tile, or else steps there. True if it attacked.
    bool step_or_strike(const Monster& monster, Point tile);
    /// Which of the `open` tiles a chaser prefers: those that are `nearer`, unless a twist says otherwise.
    TileSet steer(const Monster& monster, TileSet open, TileSet nearer);
    void rouse(const Monster& monster);
    void delay_arrival(const Monster& monster);
    /// Has a monster begin to arrive on a free tile.
    void place(MonsterKind kind, Point tile, int arriving = arrival_turns);
    /// Calls some at random: at once, or if the ruleset says that calls wait, as the turn ends.
    void call_monsters(int count);

    void open_wall(Point wall, Actor who);
    /// True if it did. It needs a bare tile, and gold to spare where the ruleset bounds it.
    bool drop_gold(Point tile);
    /// Unless the tile holds gold, the hoard or the exit.
    void lay_spikes(Point tile) { position_.spikes |= TileSet::of(tile) - position_.prizes(); }
    void clear_spikes() { position_.spikes = {}; }
    void deal_again();

private:
    /// Calls a hook of each twist in force, until one returns true.
    template <auto Hook, typename... Arguments>
    bool fire(const Arguments&... arguments) {
        for (const Twist twist : position_.hooked<Hook>()) {
            if (over() || !(concerns(twist, arguments) && ...))
                continue;
            const Actor earlier_cause = std::exchange(cause_, std::exchange(weapon_, twist));
            const bool done = call(rules().row(twist).*Hook, arguments...);
            weapon_ = std::exchange(cause_, earlier_cause);
            if (done)
                return true;
        }
        return false;
    }

    template <typename Result, typename... Parameters, typename... Arguments>
    bool call(Result (*hook)(Turn&, Parameters...), const Arguments&... arguments) {
        if constexpr (std::is_void_v<Result>) {
            hook(*this, arguments...);
            return false;
        } else {
            return hook(*this, arguments...);
        }
    }

    template <typename Argument>
    bool concerns(Twist twist, const Argument& argument) const {
        if constexpr (std::is_same_v<Argument, Monster>)
            if (const auto kind = rules().row(twist).monster)
                return *kind == argument.kind && !argument.guardian;
        return true;
    }

    const Rules& rules() const { return position_.rules; }
    Point draw(Stream stream, TileSet tiles);
    bool counts_through(Stream stream) const { return odometer_ != nullptr && odometer_->covers(stream); }
    /// A search that lists every outcome never looks at a new map, and laying one out would take most of its
    /// time.
    bool lays_out_maps() const { return odometer_ == nullptr; }
    void monsters_turn();
    void next_monster_turn();
    void end();
    void step(Direction direction);
    void cast(int slot);
    void answer_offer(Action action);
    void score(int gold);
    void take_exit();
    void break_seal();
    void wake(Twist omen);
    void spawn(int arriving);
    void restore(Health& hp, Health amount, Health most, Point at, Actor who);

    Position& position_;
    Chance& chance_;
    Events* events_;
    Odometer* odometer_;
    Progress progress_;
    Actor weapon_ = the_player;
    Actor cause_ = the_player;
};

/// Lays out `position.level` afresh. The player keeps only hit points, gold and spells.
void deal_level(Position& position, Chance& chance);

} // namespace brough::dungeon
