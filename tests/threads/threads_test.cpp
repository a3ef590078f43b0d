// The tests in which screens and the coach really use threads. CI also runs this folder under
// ThreadSanitizer.

#include "brough/coach/analysis.hpp"
#include "brough/ui/puzzle/exercises.hpp"
#include "support/catch.hpp"
#include "support/fake_console.hpp"
#include "support/plays.hpp"

using namespace brough;
using namespace brough::test;

namespace {

/// A player whose jobs run on threads of their own. The test's clock waits for each job a second after its
/// start, so the keys of that second race with it.
struct Threaded : Player {
    Threaded() {
        settings.confirm = false;
        venue.thinks = true;
        venue.uses_threads = true;
        venue.job_time = std::chrono::seconds{1};
    }
};

const std::string to_a_death = "jkllhljhlhlhllh";

} // namespace

TEST_CASE("an ending's jobs, the review and the analysis board run beside the keys", "[threads]") {
    Threaded player;
    CHECK_THAT(player.dungeon(1, to_a_death + "~~v~~hhe~~"), has("analysis") && has("play best"));
    CHECK_THAT(player.menu("7~~~"), has("insights") && !has("Going through"));
    CHECK(player.failures.empty());
}

TEST_CASE("jobs are cancelled while their threads work, by a key and by the end of their screen",
          "[threads]") {
    Threaded player;
    CHECK_THAT(player.dungeon(1, "jttttk~~"), has("turn 2 ") && !has("Hint: "));
    CHECK_THAT(player.dungeon(1, to_a_death + "v\x1bie\x7f\x1b\x1b"), has("You died."));
    const auto puzzle = [](const ui::Context& context) { return ui::numbered_puzzle(context, 4); };
    CHECK_THAT(player.play(puzzle, "hrjrkrlr~~"), has("puzzle 4") && !has("That fails"));
    CHECK(player.failures.empty());
}

TEST_CASE("a review on several cores finds what it does on one", "[threads]") {
    const journal::Run run = golden("dungeon-dead");
    const auto review_on = [&](int cores) {
        WorkControl control{.cores = cores};
        return deepened(coach::Analysis{{journal::AnyGame{run.header()}.as<dungeon::Game>(), run.actions()}},
                        coach::Stage::reviewed, control);
    };
    const coach::Analysis alone = review_on(1);
    const coach::Analysis together = review_on(3);
    CHECK(together.judgements == alone.judgements);
    CHECK(together.findings == alone.findings);
    CHECK(!alone.findings.empty());
}
