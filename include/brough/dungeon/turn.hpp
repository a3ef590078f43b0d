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
    void monster_turn(Monster& monster);

    Position& position() { return position_; }
    /// True once the run has ended or a level has been dealt: nothing more happens this turn.
    bool over() const { return dealt_ || position_.status != Status::playing; }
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
    void hurt_player(Health amount, std::string_view cause);
    /// Takes hit points whatever the shield.
    void drain_player_to(Health left, std::string_view cause);
    void heal_player(Health amount);

    void move(Monster& monster, Point tile);
    /// Attacks the player on that tile, or else steps there. True if it attacked.
    bool step_or_strike(Monster& monster, Point tile);
    /// A monster that dies leaves the list at once, which invalidates references to monsters.
    void hurt(Monster& monster, Health amount);
    void heal(Monster& monster, Health amount);

    void open_wall(Point wall, std::string_view who);
    void deal_again();

private:
    Point draw(Stream stream, TileSet tiles);
    void monsters_turn();
    void step(Direction direction);
    void cast(int slot);
    void take_gold();
    void take_exit();
    void spawn();
    void restore(Health& hp, Health amount, Point at, std::string_view who);

    Position& position_;
    Chance& chance_;
    Events* events_;
    Chooser* chooser_;
    std::string_view weapon_ = the_player; ///< What hurts monsters this turn: the player or a spell.
    bool dealt_ = false;
    bool player_hurt_ = false;
};

} // namespace brough::dungeon
