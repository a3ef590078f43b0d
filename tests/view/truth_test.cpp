// What look, previews, routes and the news say must be what the rules then do.

#include "brough/bot/dungeon/rivals.hpp"
#include "brough/coach/effects.hpp"
#include "brough/coach/tracker.hpp"
#include "brough/dungeon/gauntlet2/gauntlet2.hpp"
#include "brough/puzzle/puzzle.hpp"
#include "brough/view/dungeon/dungeon_speech.hpp"
#include "brough/view/dungeon/forecast_words.hpp"
#include "brough/view/dungeon/monster_names.hpp"
#include "brough/view/dungeon/news.hpp"
#include "brough/view/dungeon/offer_view.hpp"
#include "brough/view/dungeon/symbols.hpp"
#include "dungeon/scene.hpp"

#include <regex>

using namespace brough;
using namespace brough::dungeon;

namespace {

bool says(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// Calls `check` on positions of every tier of every ruleset. The player follows the marks on two turns in
/// three, and is revived after each death. A run stops once the board is so crowded that listing outcomes
/// would take most of the time.
void for_played_positions(int runs_on_a_tier, const std::function<void(const Position&, Random&)>& check) {
    Random random{36};
    for (const Rules& rules : all_tiers()) {
        for (int run = 0; run < runs_on_a_tier; ++run) {
            Position position = Game{random.next(), rules}.position();
            for (int turn = 0;
                 turn < 150 && position.monsters.size() <= 12 && !legal_actions(position).empty(); ++turn) {
                if (position.offer.empty()) {
                    INFO("tier " << rules.tier << '\n' << join(picture_rows(position), "\n"));
                    check(position, random);
                }
                const Actions actions = legal_actions(position);
                Game game{position, random.next()};
                game.play(position.offer.empty() && random.below(3) > 0
                              ? bot::move_of(bot::follower, position, random)
                              : actions[random.below(actions.size())]);
                position = game.position();
                if (position.status == Status::dead) {
                    position.status = Status::playing;
                    position.player.hp = 3_hp;
                }
            }
        }
    }
}

/// What really happened to the player on one turn.
struct Harm {
    Harm(const Position& before, const Events& events) {
        for (auto origins = coach::track_origins(before); const Event& event : events) {
            origins.follow(event);
            spiked = spiked || event.what.kind == Actor::Kind::spikes;
            warded = warded || event.kind == EventKind::ward;
            struck = struck || (event.hurts_player() && event.what.kind == Actor::Kind::monster);
            if (event.hurts_player() && event.what.kind != Actor::Kind::monster &&
                event.what.kind != Actor::Kind::spell)
                hazards.push_back(view::name_cause(before, event.what));
            if (event.hurts_player() || event.kind == EventKind::ward)
                culprits |= origins.at(event.source);
        }
    }

    bool spiked = false;
    bool warded = false;
    bool struck = false;
    std::vector<std::string> hazards;
    TileSet culprits;
};

void check_forecast(const std::string& forecast, const Harm& harm) {
    INFO(forecast);
    if (says(forecast, "Now it kills you.") || says(forecast, "too many outcomes"))
        return;
    CHECK(says(forecast, "will hit you") <= harm.struck);
    CHECK(harm.struck <= (says(forecast, "will hit you") || says(forecast, "may hit you")));
    CHECK(says(forecast, "will lose your ward") <= harm.warded);
    CHECK(harm.warded <= says(forecast, "lose your ward"));
    CHECK(says(forecast, "will hurt you") <= !harm.hazards.empty());
    for (const std::string& hazard : harm.hazards)
        CHECK((says(forecast, hazard + " will hurt") || says(forecast, hazard + " may hurt")));
}

/// Checks the sentences of look mode, the spoken ways, the sign on the board and the preview against one
/// turn.
void check_claims(const Position& position, const bot::Mark& mark, const std::string& survey,
                  TileSet harmless, Seed luck) {
    const Action action = mark.action;
    Game game{position, luck};
    game.play(action);
    const Harm harm{position, game.events()};
    INFO(describe(position, action) << '\n' << survey);
    CHECK((harm.culprits & harmless).empty());
    CHECK((harm.warded || game.player_was_hurt()) <= !view::danger_sign(mark).text.empty());
    if (action.is_step()) {
        const std::string forecast = view::forecast_at(position, tile_of(position, action), {});
        check_forecast(forecast.substr(forecast.rfind(" If you ")), harm);
        CHECK(says(survey, concat(name(action.direction()), " onto spikes")) == harm.spiked);
        return;
    }
    check_forecast(view::forecast_of_spell(position, action.slot()), harm);
    for (const Event& shown : coach::preview(position, action))
        CHECK(std::ranges::any_of(game.events(), [&](const Event& real) {
            return real.kind == shown.kind && real.who == shown.who && real.amount == shown.amount;
        }));
}

/// Walks the spoken route to the exit with no monster in the way, and checks its length and its spikes.
void check_route(Position position) {
    static const std::regex route{"Exit ([0-9]+) steps? by ([nesw])[a-z]+( over spikes)?"};
    position.monsters.clear();
    position.marked = position.gold = position.hoard = {};
    position.spawn_in = 999;
    position.player.hp = max_health;
    std::optional<bool> promised_clear;
    for (int left = -1; position.player.at != position.exit; --left) {
        const std::string survey = view::survey(Game{position, 0});
        INFO(survey);
        std::smatch found;
        REQUIRE(std::regex_search(survey, found, route));
        left = left < 0 ? std::stoi(found[1]) : left;
        REQUIRE(std::stoi(found[1]) == left);
        promised_clear = promised_clear.value_or(!found[3].matched);
        Game game{position, 0};
        REQUIRE(game.play(found.str(2)));
        if (Harm{position, game.events()}.spiked) {
            CHECK_FALSE(*promised_clear);
            return;
        }
        if (left == 1) {
            CHECK(*promised_clear);
            return;
        }
        position = game.position();
    }
}

/// Checks that the news tells each blow, death and twist in its order, and adds nothing to them.
void check_news(const Game& game) {
    const Position& after = game.position();
    const view::Line news = view::news(game);
    const std::string text = view::text_of(news);
    INFO(text);
    auto sentence = news.begin();
    const auto comes_next = [&](std::string_view noun, std::initializer_list<std::string_view> verbs) {
        sentence = std::find_if(sentence, news.end(), [&](const view::Span& each) {
            return says(each.text, noun) &&
                   std::ranges::any_of(verbs, [&](auto verb) { return says(each.text, verb); });
        });
        return sentence != news.end();
    };
    std::set<std::string_view> announced;
    Health lost;
    for (const Event& event : game.events()) {
        if (event.kind == EventKind::level)
            return;
        const std::string_view noun = event.who == the_player ? " you" : name(event.who, after);
        lost = lost + (event.hurts_player() ? event.amount : 0_hp);
        if (event.kind == EventKind::hit)
            REQUIRE(comes_next(noun, {" hit", " kill"}));
        if (event.kind == EventKind::death)
            REQUIRE(comes_next(noun, {" kill"}));
        if (event.kind == EventKind::stun && event.what.kind == Actor::Kind::twist)
            CHECK(says(text, noun));
        if (const TwistRow* row =
                event.kind == EventKind::twist ? &after.rules.row(Twist{event.what.index}) : nullptr;
            row != nullptr && !row->news.empty() && row->stops_stun == nullptr &&
            announced.insert(row->name).second)
            REQUIRE(comes_next("", {row->news.substr(0, row->news.size() - 1)}));
    }
    CHECK((says(text, "stunning") || says(text, " stuns ")) <= has(game.events(), EventKind::stun));
    CHECK(says(text, " kill") == has(game.events(), EventKind::death));
    static const std::regex blow{"hit(s|ting)? you for ([0-9])"};
    int told = 0;
    for (std::sregex_iterator each{text.begin(), text.end(), blow}; each != std::sregex_iterator{}; ++each)
        told += std::stoi((*each)[2]);
    if (after.status == Status::playing && !says(text, "and you") && !says(text, "you and"))
        CHECK(1_hp * told == lost);
}

/// Plays the keys hjkl and the digits on the second gauntlet.
Game after_keys(int tier, Seed seed, std::string_view keys) {
    Game game{seed, rules_for(tier, 2)};
    for (const char key : keys) {
        const std::size_t way = std::string_view{"kljh"}.find(key);
        game.play(concat(way == std::string_view::npos ? key : "nesw"[way]));
    }
    return game;
}

std::string surveyed(const Game& game) {
    return view::survey(game, {.marks = bot::danger_marks(game.position())});
}

} // namespace

TEST_CASE("look, the marks, the spoken ways and the previews foretell what the rules do", "[view][long]") {
    for_played_positions(2, [](const Position& position, Random& random) {
        TileSet harmless;
        for (const Point tile : position.monster_tiles())
            if (says(view::forecast_at(position, tile, {}), "cannot hit you"))
                harmless.insert(tile);
        const std::string survey = view::survey(Game{position, 0});
        for (const bot::Mark& mark : bot::danger_marks(position))
            check_claims(position, mark, survey, harmless, random.next());
    });
}

TEST_CASE("a spoken route is as long as it says, and crosses spikes only if it says so", "[view][long]") {
    int checked = 0;
    for_played_positions(6, [&](const Position& position, Random& /*random*/) {
        if (!position.spikes.empty() && position.guardian() == nullptr && ++checked % 4 == 0)
            check_route(position);
    });
    CHECK(checked > 400);
}

TEST_CASE("the news tells a turn's events, and in their order", "[view][long]") {
    for_played_positions(6, [](const Position& position, Random& random) {
        for (const Action action : legal_actions(position)) {
            Game game{position, random.next()};
            game.play(action);
            check_news(game);
        }
    });
}

TEST_CASE("the words and the board show when a move could cost the ward", "[view]") {
    const Game game = after_keys(1, 2, "2hk");
    const Position& position = game.position();
    CHECK_THAT(view::forecast_at(position, position.player.at + Point{-2, 0}, {}),
               has("It will cost you your ward if you go west") && !has("cannot hit"));
    CHECK_THAT(view::forecast_at(position, position.player.at + Direction::west, {}),
               has("you will lose your ward to the bird"));
    CHECK_THAT(surveyed(game), has("west (could cost your ward)"));
    for (const Size size : {Size{40, 16}, Size{80, 24}}) {
        view::Grid grid{size};
        view::draw(grid, game, {}, {.marks = bot::danger_marks(position)});
        CHECK_THAT(grid.text(), has("!w"));
    }
}

TEST_CASE("the words name the spikes behind a wall and on a route, and who was really stunned", "[view]") {
    const Game vaulting = after_keys(6, 99, "3kjkhkkjkklkhj");
    CHECK_THAT(surveyed(vaulting), has("vault south onto spikes (could kill)"));
    CHECK_THAT(view::forecast_at(vaulting.position(), vaulting.position().player.at + Direction::south, {}),
               has("If you vault south, the spikes will hurt you"));
    CHECK_THAT(surveyed(after_keys(6, 20, "2h")),
               has("Exit 7 steps by south; gold 5 steps by east over spikes (or 7 by south)"));
    CHECK_THAT(view::text_of(view::news(after_keys(6, 468, "2jlhlhkjkhhj"))),
               has("The gold dazzles, stunning the bird and the jester. The turtle cannot be stunned. The "
                   "turtle kills you."));
    CHECK(view::text_of(view::news(Scene{"@SS"}.with({"pyre"}, gauntlet2::ruleset()).played("e"))) ==
          "You kill the snake. The pyre flares, killing another snake.");
}

TEST_CASE("nothing hides a tile that the guardian has marked, on a screen of any size", "[view]") {
    Scene scene = Scene{"T@BEJ$&/^>.S"}.with({}, gauntlet2::ruleset());
    scene.level = last_level;
    scene.rules.guardian = scene.monsters[0].kind;
    scene.monsters[0].guardian = true;
    scene.monsters[1].stunned = true;
    scene.monsters[2].hp = 1_hp + half_hp;
    scene.monsters[3].arriving = arrival_turns;
    scene.marked = scene.floor - TileSet::of(scene.monsters[0].at);
    view::Grid grid{GENERATE(Size{40, 16}, Size{80, 24}, Size{100, 31}, Size{116, 38}, Size{150, 52})};
    view::draw(grid, Game{scene, 0}, {}, {.marks = bot::danger_marks(scene)});
    const view::Board board{grid.size()};
    INFO(grid.text());
    for (const Point tile : scene.marked) {
        std::string cells;
        for (int y = 0; y < board.frame().tile.height; ++y)
            for (int x = 0; x < board.frame().tile.width; ++x)
                cells += grid.at(board.corner_of(tile) + Point{x, y}).glyph;
        CHECK_THAT(cells, has(":"));
    }
}

TEST_CASE("a puzzle's legend lists only what is on its board", "[view]") {
    view::Grid grid{{80, 24}};
    view::draw(grid, Game{puzzle::out_of_time(Scene{"@..B"}.with({}, gauntlet2::ruleset())), 0}, {},
               {.title = "puzzle 1", .forecasts = false});
    CHECK_THAT(grid.text(),
               has("exit") && !has("gold") && !has("hoard") && !has("resting") && !has("arriving"));
}

TEST_CASE("an offer names the held boons that one works with, and no others", "[view]") {
    const Ruleset& rules = *rules_for(1).set;
    Position position = Scene{"@."}.with({"pick", "ward"}, rules);
    position.offer.push_back(rules.twist_named("rubble").value());
    position.offer.push_back(rules.twist_named("feast").value());
    CHECK_THAT(view::text_of(view::offer_details(position, {}, 200)),
               has("two tiles. Works with your pick.") && !has("heals you 2. Works"));
}

TEST_CASE("a guardian's rising and its death are told", "[view]") {
    Scene scene = Scene{"@B"}.with({}, *rules_for(1).set).crowned(1_hp);
    CHECK_THAT(view::text_of(view::news(scene.played("e"))), has("The roc rises again! It marks one"));
    view::Grid grid{{80, 24}};
    view::draw(grid, scene.played("e"), {});
    CHECK_THAT(grid.text(), has("Now: It marks one tile beside you"));
    scene.guardian_phase = 2;
    CHECK_THAT(view::text_of(view::news(scene.played("e"))),
               has("You kill the roc. The guardian is dead") && !has("exit"));
}
