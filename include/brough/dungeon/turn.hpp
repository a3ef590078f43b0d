#pragma once

#include "brough/dungeon/action.hpp"
#include "brough/dungeon/chance.hpp"
#include "brough/dungeon/event.hpp"
#include "brough/dungeon/odometer.hpp"
#include "brough/dungeon/position.hpp"

#include <utility>

namespace brough::dungeon {

/// The states of the turn cycle, which `Turn::play` goes through.
enum class Phase : std::uint8_t { BeforePlayerAction, PlayerTurn, MonsterTurn };

/// One turn in progress. It runs the turn cycle, and provides the "verbs": the member functions, such as
/// `hurt` and `move`, through which monsters, spells and twists change the position.
class Turn {
public:
    /// How far a turn has got. With a copy of this and of the position, a search can branch in mid-turn.
    struct Progress {
        int waiting = 0; ///< This many monsters, the oldest ones, have yet to move.
        int calls = 0;   ///< This many monsters will appear at the end of the turn.
        bool dealt = false;
        bool cut_short = false;
        bool player_hurt = false;
        bool ended = false;
    };

    /// Events are appended to `events`, if given.
    Turn(Position& position, Chance& chance, Events* events = nullptr, Odometer* odometer = nullptr)
        : position_(position), chance_(chance), events_(events), odometer_(odometer) {}

    /// Plays a whole turn with a legal action.
    void play(Action action);

    /// Plays only the player's part of the turn. Searches use this and `next_part` to branch in mid-turn.
    void player_turn(Action action);
    /// Plays the next monster's move, or the end of the turn once all have moved.
    void next_part() { progress_.waiting > 0 ? next_monster_turn() : end(); }
    bool finished() const { return over() || progress_.ended; }
    const Progress& progress() const { return progress_; }
    void resume(const Progress& progress) { progress_ = progress; }
    /// Returns an upper bound on the damage that the monsters who have yet to move can do to the player.
    Health most_harm_to_come() const;

    /// Hooks can read the position, but must change it through the verbs below.
    const Position& position() const { return position_; }
    /// Returns true if nothing more happens on this turn, because the run has ended, a level has been dealt
    /// or an offer has been answered.
    bool over() const { return progress_.cut_short || position_.status != Status::playing; }
    /// Returns what is acting now, and so is credited with any damage: the player, a spell or a twist.
    Actor weapon() const { return weapon_; }
    /// Inside a hook, returns what was acting when the hook was triggered.
    Actor cause() const { return cause_; }

    /// Returns a random tile of a set. It draws no random number if there is only one tile.
    Point pick(Stream stream, TileSet tiles) { return tiles.single() ? *tiles.begin() : draw(stream, tiles); }

    [[gnu::flatten]] void report(const Event& event) {
        if (events_ != nullptr)
            events_->push_back(event);
    }

    /// Reports that the twist whose hook is running has acted on a tile, so that the player is told.
    void announce(Point tile) { report({.kind = EventKind::twist, .at = tile, .what = weapon_}); }
    /// A twist that acts once a level calls this from its hook. It returns true only the first time on each
    /// level.
    bool spend();

    /// Puts the player on a tile, taking its gold, its hoard or its exit.
    void land_player(Point tile);
    /// Takes the gold or the hoard on a tile, if there is either.
    void take_gold(Point tile, int fewer_calls = 0);
    /// The player attacks the monster on a tile.
    void attack(Point tile);
    /// Hurts the player unless a shield or a boon stops it, and returns true if it did. `from` is the
    /// attacker's tile.
    bool hurt_player(Health amount, Actor cause, Point from = {});
    /// Lowers the player's hit points to `left`, ignoring any shield.
    void drain_player_to(Health left, Actor cause, Point from = {});
    void heal_player(Health amount);
    void empower_player() { position_.player.power = true; }
    void shield_player() { position_.player.shield = full_shield; }
    void fill_slot(int slot, std::optional<Spell> spell) { position_.player.spells[slot] = spell; }

    // A monster that dies leaves the list at once, so any damage invalidates references to monsters. The
    // verbs below therefore find a monster by its tile. They accept a copy of it, and do nothing if the tile
    // is empty.
    /// Returns the tiles of the monsters that can be hurt, stunned or pushed now.
    TileSet targets() const { return position_.monster_tiles() - sheltered_; }
    void hurt(Point tile, Health amount);
    void stun(Point tile);
    /// Slides a monster up to two tiles away from the player. If something stops it, it takes 1.
    void push(Point tile);
    /// Lowers a monster's hit points without counting as damage. It must have more than `amount`.
    void shrink(const Monster& monster, Health amount);
    /// Makes a monster skip its next turn.
    void rest(const Monster& monster);
    /// The guardian shows which tiles it will strike.
    void mark(const Monster& guardian, TileSet tiles);
    /// The guardian strikes whatever else stands on the marked tiles.
    void smash_marked(const Monster& guardian);
    /// The guardian runs into the outer wall, and takes 1.
    void crash(const Monster& guardian);
    void heal(const Monster& monster, Health amount);
    void move(const Monster& monster, Point tile);
    void strike(const Monster& monster);
    /// The monster attacks the player if the player is on that tile, and otherwise steps there. Returns true
    /// if it attacked.
    bool step_or_strike(const Monster& monster, Point tile);
    /// Returns the `open` tiles that a chasing monster prefers. Those are the `nearer` ones, unless a twist
    /// steers it.
    TileSet steer(const Monster& monster, TileSet open, TileSet nearer);
    void rouse(const Monster& monster);
    void delay_arrival(const Monster& monster);
    /// Puts a new monster on a free tile, where it begins to arrive.
    void place(MonsterKind kind, Point tile, int arriving = arrival_turns);
    /// Brings random monsters onto the board, either at once or at the end of the turn, as the ruleset says.
    void call_monsters(int count);

    void open_wall(Point wall, Actor who);
    /// Puts gold on a tile, and returns true if it could. The tile must be bare, and the level's limit not
    /// yet reached.
    bool drop_gold(Point tile);
    /// Puts spikes on a tile, unless it holds gold, the hoard or the exit.
    void lay_spikes(Point tile);
    void clear_spikes(TileSet tiles = TileSet::inner());
    void deal_again();

private:
    /// Calls one hook of each twist in force, and stops at the first that returns true.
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
    void win();
    /// Begins a guardian's second phase in place of its death, and returns true if it has one to begin.
    bool change_phase(Monster& guardian);
    void break_seal();
    void finish_part();
    void wake(Twist omen);
    void spawn(int arriving);
    void restore(Health& hp, Health amount, Health most, Point at, Actor who);

    Position& position_;
    Chance& chance_;
    Events* events_;
    Odometer* odometer_;
    Progress progress_;
    /// The monsters on these tiles hatched or changed in this part of the turn, so the rest of it passes them
    /// by.
    TileSet sheltered_;
    Actor weapon_ = the_player;
    Actor cause_ = the_player;
};

/// Lays out a new map for `position.level`. The player keeps only hit points, gold and spells.
void deal_level(Position& position, Chance& chance);

} // namespace brough::dungeon
