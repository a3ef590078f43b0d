#pragma once

#include "brough/view/dungeon/dungeon_view.hpp"

namespace brough::view {

/// The answers to an offer, as a row of cards. Each has a picture and the rule of its boon, and under them
/// the omen that comes with it.
class Cards {
public:
    /// The cards take their fullest form that fits the room.
    Cards(const dungeon::Position& position, const DungeonOverlay& overlay, Size room);

    int height() const;
    void draw(Grid& grid, Point corner) const;

private:
    struct Card {
        Span title;
        Lines picture;
        Lines rule;
        Span omen{};
        Span creature{}; ///< The symbol of the drawing of the omen's monster, if it has one.
        Lines price{};
    };

    Card card_for(const dungeon::Position& position, dungeon::Action answer, bool brief) const;
    int rows_for(Lines Card::*part) const;

    int width_;
    Size figure_;
    int gap_ = 1; ///< The blank rows between the parts of a card.
    std::vector<Card> cards_;
};

/// Returns the names of the boons that the player holds and that work with one on offer.
std::vector<std::string> partners_held(const dungeon::Position& position, dungeon::Twist boon);

} // namespace brough::view
