#pragma once

#include "brough/host/local_venue.hpp"
#include "brough/store/folder.hpp"
#include "brough/ui/shell/app.hpp"
#include "support/files.hpp"

#include <deque>
#include <functional>
#include <utility>

namespace brough::test {

/// Stands in for this machine or for a host, with a clock and random seeds that a test can set.
struct FakeVenue final : host::LocalVenue {
    std::chrono::seconds utc_offset() override { return {}; }
    league::Place place() const override { return where; }
    journal::Moment now() override;
    std::uint64_t entropy() override {
        return next_seed ? std::exchange(next_seed, std::nullopt).value() << 11U : LocalVenue::entropy();
    }

    /// No test's result may depend on the seed of the day on which it runs.
    GameSeed daily_seed(const journal::Header& /*daily*/) override { return 1; }

    /// Does the work on this thread, once `job_time` has passed on the test's clock. Work that is not urgent
    /// is done only if the test has set `thinks`.
    std::shared_future<void> in_background(WorkControl& control, std::function<void()> work) override;
    void on_refusal(std::string_view /*reason*/) override { ++refusals; }
    /// Sets the test's clock, and does the work that is due.
    void advance_to(ui::Time now);

    struct Job {
        ui::Time due;
        const WorkControl* control;
        std::function<void()> work; ///< It keeps the control alive.
        std::shared_future<void> done;
    };

    bool thinks = false;
    bool uses_threads = false; ///< Work starts at once on its own thread, and is waited for when it is due.
    int refusals = 0;
    ui::Duration job_time{};
    std::string job_failure; ///< If this is set, every job throws it in place of its work.
    std::vector<Job> jobs;   ///< Every job that has been started.
    ui::Time time{};
    std::optional<journal::Moment> starts_at; ///< If this is set, the date follows the test's clock from it.
    league::Place where = league::Place::home;
    std::chrono::hours clock_error{};
    std::optional<Seed> next_seed;
};

/// The whole UI without a terminal: keys go in, and the text of the screen comes out. Time passes
/// only when a script says so. Runs go to a real data folder.
class Player {
public:
    using First = std::function<ui::ScreenPtr(const ui::Context&)>;

    /// Plays a script and returns the last screen, or in plain mode all that was said. A script is
    /// bytes as a terminal sends them, typed a fifth of a second apart, in which `~` waits a second
    /// and each `*` is a repeat of the last key, as holding it sends them. Keys between `{` and `}` come all
    /// at once.
    std::string play(const First& first, const std::string& script);
    std::string dungeon(const GameSeed& seed, const std::string& script);
    std::string gauntlet(int tier, const GameSeed& seed, const std::string& script);
    std::string daily(const std::string& script, bool gauntlet = false);
    std::string menu(const std::string& script);
    /// Goes on as another player of the same data folder.
    void become(const store::Identity& other) {
        folder = store::Folder{data.path(), other, [this] { return venue.now(); }};
    }
    void move_to_a_host() {
        venue.where = league::Place::host;
        store::make_folder(data / "locks");
    }

    TempFolder data;
    FakeVenue venue;
    store::Folder folder{data.path(), {"ada", store::Identity::By::login}, [this] { return venue.now(); }};
    league::Archive* visitor = nullptr; ///< If this is set, the screens use it in place of the folder.
    ui::Settings settings{.keys = {}};
    std::optional<int> old_rules; ///< If this is set, `gauntlet` retries a run of that version.
    Size size{80, 24};
    bool plain = false;
    bool hasty =
        false; ///< Unless the player is hasty, they look at the screen for 0.6 seconds before each digit.
    bool reports_holds = false;
    int congested_frames = 0; ///< The console drops this many frames of every three, as a slow one would.
    std::chrono::milliseconds repeat_delay{500};
    std::function<void()> before_key;
    std::function<void(ui::App&)> at_end; ///< It is called when the script has run out.
    std::string seen;                     ///< The screen so far, or in plain mode all that has been said.
    std::string farewell;
    std::vector<std::string> failures;
};

} // namespace brough::test
