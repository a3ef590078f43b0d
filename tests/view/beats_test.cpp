#include "brough/bot/dungeon/search.hpp"
#include "brough/view/dungeon/effects.hpp"
#include "brough/view/dungeon/tiles.hpp"
#include "brough/view/kit/playhead.hpp"
#include "dungeon/scene.hpp"

using namespace brough;
using namespace std::chrono_literals;

namespace {

/// Lists all that a show must get right of a position. It leaves out who rests, which changes with no event.
std::string facts_of(const dungeon::Position& position) {
    std::string facts =
        concat(join(dungeon::picture_rows(position), "/"), join(dungeon::map_rows(position), "/"),
               position.player.hp, " hp, phase ", position.guardian_phase);
    for (const dungeon::Monster& monster : position.monsters)
        facts += concat(", ", monster.hp);
    return facts;
}

bool differs_on(const view::Grid& one, const view::Grid& other, Point tile) {
    const view::Board board{one.size()};
    for (Point cell; cell.y < board.frame().tile.height; ++cell.y)
        for (cell.x = 0; cell.x < board.frame().tile.width; ++cell.x)
            if (one.at(board.corner_of(tile) + cell) != other.at(board.corner_of(tile) + cell))
                return true;
    return false;
}

/// Checks that the frame in which a deed lands leaves every creature alone that the deed did not touch.
void check_bystanders(const view::Beat& beat) {
    const view::Board board{{80, 24}};
    view::Grid plain{{80, 24}};
    view::Grid shot{{80, 24}};
    view::draw_tiles(plain, board, beat.after, {});
    view::draw_beat(shot, board, beat, 1);
    for (const Point tile : (beat.after.monster_tiles() | TileSet::of(beat.after.player.at)) - beat.touched())
        REQUIRE_FALSE(differs_on(plain, shot, tile));
}

void check_show(const dungeon::Position& before, const dungeon::Game& game) {
    using Kind = view::Beat::Kind;
    const std::vector<view::Beat> beats = view::beats_of(game);
    const std::vector<view::Shot> shots = view::shots_of(beats);
    REQUIRE(
        (shots.empty() || (view::may_have_show(game.events()) && shots.back().until <= view::longest_show)));
    std::string facts = facts_of(before);
    for (const view::Beat& beat : beats) {
        if (beat.kind != Kind::new_level && beat.kind != Kind::guardian_arrives)
            REQUIRE(facts_of(beat.before) == facts);
        facts = facts_of(beat.after);
        if (beat.kind == Kind::deed)
            check_bystanders(beat);
    }
    if (game.position().offer.empty())
        REQUIRE(facts == facts_of(game.position()));
}

/// Returns the text of each frame that follows an action, with the finished board last.
std::vector<std::string> frames_after(const dungeon::Position& position, std::string_view action) {
    dungeon::Game game{position, 1};
    view::Playhead playhead;
    playhead.elapsed(0);
    game.play(action);
    std::vector<std::string> frames;
    do {
        playhead.begin_frame(playhead.next().value_or(0ms), true);
        view::Grid grid{{80, 24}};
        grid.playhead = &playhead;
        view::draw(grid, game, {.quiet = true});
        frames.push_back(grid.text());
    } while (playhead.next());
    return frames;
}

} // namespace

TEST_CASE("beats lead from one position to the next, and touch no bystander, under all rules",
          "[view][long]") {
    for (int tier = 0; tier <= dungeon::last_tier; ++tier) {
        for (const dungeon::Ruleset* ruleset : dungeon::rulesets_of(tier)) {
            for (Seed seed = 1; seed <= 2; ++seed) {
                Random random{seed};
                dungeon::Game game{seed, dungeon::rules_for(tier, ruleset->version)};
                while (game.position().status == Status::playing && game.standing().turns < 400) {
                    const dungeon::Position before = game.position();
                    const auto legal = legal_actions(before);
                    game.play(random.below(20) == 0 ? legal[random.below(legal.size())]
                                                    : bot::suggest(before, 1));
                    INFO("tier " << tier << ", rules " << ruleset->version << ", seed " << seed << ", turn "
                                 << game.standing().turns);
                    check_show(before, game);
                }
            }
        }
    }
}

TEST_CASE("each spell, each boon that acts and each guardian has an effect of its own", "[view]") {
    const dungeon::Ruleset& ruleset = *dungeon::rules_for(1).set;
    for (const dungeon::SpellRow& spell : ruleset.spells)
        CHECK(view::has_own_effect(spell.name));
    for (const dungeon::GuardianRow& guardian : ruleset.guardians)
        CHECK(view::has_own_effect(guardian.name));
    for (const dungeon::Twist boon : ruleset.twists.boons()) {
        INFO(ruleset.twists[boon].name);
        CHECK(view::has_own_effect(ruleset.twists[boon].name));
    }
}

TEST_CASE("steps have no show, and a fight is shown in the order in which it happened", "[view]") {
    CHECK(frames_after(dungeon::Scene{"@....B"}, "e").size() == 1);
    const std::vector<std::string> frames = frames_after(dungeon::Scene{"B@S"}, "e");
    REQUIRE(frames.size() == 5);
    CHECK_THAT(frames[1], has(" -1 ") && has("-  *  -") && has("3hp"));
    CHECK_THAT(frames[3], has(" -1 ") && !has("-  *  -") && has("2hp"));
    CHECK_THAT(frames[4], !has(" -1 "));
}
