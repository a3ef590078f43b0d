#include "brough/duel/game.hpp"

#include <algorithm>

namespace brough::duel {

bool Game::play(Size maze) {
    if (stage_ != Stage::between || !maze.holds(smallest_maze) || !largest_maze.holds(maze))
        return false;
    arena_ = Arena::deal(maze, seed_.derive(++round_), arena_.rules);
    stage_ = Stage::ready;
    timer_ = seconds(3) / 2;
    ++turns_;
    return true;
}

bool Game::play(const Tick& tick) {
    if (stage_ == Stage::between || stage_ == Stage::over)
        return false;
    if (stage_ != Stage::fighting)
        --timer_;
    if (stage_ == Stage::ready)
        for (const Side side : sides)
            arena_.steer(side, {.throttle = tick[side].throttle, .steer = tick[side].steer});
    else
        fight(tick);
    if (stage_ != Stage::fighting && timer_ == 0)
        stage_ = stage_after_timer();
    ++turns_;
    return true;
}

bool Game::play(Forfeit forfeit) {
    if (stage_ == Stage::over || !arena_.rules.revised())
        return false;
    forfeiter_ = forfeit.side;
    stage_ = Stage::over;
    ++turns_;
    return true;
}

bool Game::play(std::string_view notation) {
    if (const auto tick = parse_tick(notation))
        return play(*tick);
    if (const auto forfeit = parse_forfeit(notation))
        return play(*forfeit);
    const auto maze = parse_size(notation);
    return maze && play(*maze);
}

void Game::fight(const Tick& tick) {
    const std::array<Tank, 2> before = arena_.tanks;
    for (const Side side : sides)
        arena_.steer(side, tick[side]);
    arena_.tick();
    for (const Side side : sides) {
        if (!before[side].body.alive() || arena_.tanks[side].body.alive())
            continue;
        ++scores_[other(side)];
        if (stage_ == Stage::fighting) {
            stage_ = Stage::countdown;
            timer_ = seconds(3);
        }
    }
}

Stage Game::stage_after_timer() const {
    if (stage_ == Stage::ready)
        return Stage::fighting;
    const bool decided = std::max(scores_[0], scores_[1]) >= winning_score && scores_[0] != scores_[1];
    return decided ? Stage::over : Stage::between;
}

Standing Game::standing() const {
    Standing standing{.turns = turns_,
                      .score = scores_[own_],
                      .stage = std::max(round_, 1),
                      .conceded = scores_[other(own_)]};
    const bool ahead = forfeiter_ ? forfeiter_ != own_ : standing.score > standing.conceded;
    if (stage_ == Stage::over)
        standing.status = ahead ? Status::won : Status::dead;
    if (standing.status == Status::dead)
        standing.cause = forfeiter_ ? "forfeit" : "tank";
    return standing;
}

std::uint64_t Game::hash() const {
    const std::uint64_t hash =
        hash_of(seed_.number, arena_.hash(), stage_, timer_, round_, turns_, scores_[0], scores_[1]);
    return forfeiter_ ? hash_of(hash, *forfeiter_) : hash;
}

} // namespace brough::duel
