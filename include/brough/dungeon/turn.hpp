#pragma once

#include "brough/dungeon/action.hpp"
#include "brough/dungeon/chance.hpp"
#include "brough/dungeon/event.hpp"
#include "brough/dungeon/position.hpp"

namespace brough::dungeon {

/// The states of the turn cycle. `Turn::play` is the machine.
enum class Phase : std::uint8_t { BeforePlayerAction, PlayerTurn, MonsterTurn };

/// Stands in for chance in the draws that can change what a turn does to the player, so that a
/// search can try every way that they fall.
class Chooser {
public:
    virtual ~Chooser() = default;
    /// A number from 0 to `options - 1`.
    virtual int choose(int options) = 0;
};

/// One turn in progress: the cycle, and the verbs that monsters and spells are written in.
class Turn {
public:
    /// Events are appended to `events`, if given.
    Turn(Position& position, Chance& chance, Events* events = nullptr, Chooser* chooser = nullptr)
        : position_(position), chance_(chance), events_(events), chooser_(chooser) {}

    /// Goes once round the cycle with a legal action.
    void play(Action action);

    // The parts of the cycle, for searches that branch between them.
    void player_turn(Action action);
    void monster_turn(const Monster& monster);

    /// Only the verbs below can change it.
    const Position& position() const { return position_; }
    /// True once the run has ended or a level has been dealt: nothing more happens this turn.
    bool over() const { return dealt_ || position_.status != Status::playing; }
    /// What the player acts with this turn: a spell, or the player.
    Actor weapon() const { return weapon_; }
    bool dealt() const { return dealt_; }
    bool player_hurt() const { return player_hurt_; }

    /// One of the tiles, evenly. Chance is not consulted when there is no choice.
    Point pick(Stream stream, TileSet tiles) { return tiles.single() ? *tiles.begin() : draw(stream, tiles); }
    void report(const Event& event) {
        if (events_ != nullptr)
            events_->push_back(event);
    }

    /// Puts the player on a tile, taking its gold or its exit.
    void land_player(Point tile);
    void hurt_player(Health amount, Actor cause);
    /// Takes hit points whatever the shield.
    void drain_player_to(Health left, Actor cause);
    void heal_player(Health amount);

    void empower_player() { position_.player.power = true; }
    void shield_player() { position_.player.shield = full_shield; }
    void fill_slot(int slot, Spell spell) { position_.player.spells[slot] = spell; }

    // Each of these takes a monster of the position.
    void move(const Monster& monster, Point tile);
    /// Attacks the player on that tile, or else steps there. True if it attacked.
    bool step_or_strike(const Monster& monster, Point tile);
    /// A monster that dies leaves the list at once, which invalidates references to monsters.
    void hurt(const Monster& monster, Health amount);
    void heal(const Monster& monster, Health amount);
    void stun(const Monster& monster) { own(monster).stunned = true; }
    void delay_arrival(const Monster& monster) { own(monster).arriving = arrival_turns; }

    void open_wall(Point wall, Actor who);
    /// Unless the tile is the exit.
    void drop_gold(Point tile) { position_.gold |= TileSet::of(tile) - TileSet::of(position_.exit); }
    void deal_again();

private:
    Monster& own(const Monster& monster) {
        return position_.monsters[static_cast<int>(&monster - position_.monsters.begin())];
    }
    Point draw(Stream stream, TileSet tiles);
    void monsters_turn();
    void step(Direction direction);
    void cast(int slot);
    void take_gold();
    void take_exit();
    void spawn();
    void restore(Health& hp, Health amount, Point at, Actor who);

    Position& position_;
    Chance& chance_;
    Events* events_;
    Chooser* chooser_;
    Actor weapon_ = the_player;
    bool dealt_ = false;
    bool player_hurt_ = false;
};

} // namespace brough::dungeon
