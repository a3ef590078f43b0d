#include "brough/host/public_venue.hpp"

#include "brough/core/error.hpp"
#include "brough/core/parallel.hpp"
#include "brough/core/text.hpp"
#include "brough/host/admission.hpp"
#include "brough/host/log.hpp"
#include "brough/host/pipe_link.hpp"
#include "brough/host/queue.hpp"
#include "brough/host/registry.hpp"
#include "brough/host/seats.hpp"

#include <algorithm>
#include <csignal>
#include <utility>

#include <sys/resource.h>
#include <unistd.h>

namespace brough::host {

PublicVenue::PublicVenue(store::Folder& folder, std::string key)
    : folder_(folder), key_(std::move(key)), last_notice_(store::stamp_of(Seats{layout()}.notice())) {}

GameSeed PublicVenue::daily_seed(const journal::Header& daily) {
    const store::ContestTable contests{folder_.kept_for_writing()};
    if (!contests.seed_of(daily)) {
        allow_storing(layout().root);
        journal::Header drawn = daily;
        drawn.seed = random_seed();
        contests.insert_daily(drawn);
    }
    return contests.seed_of(daily).value();
}

std::unique_ptr<ui::Link> PublicVenue::listen(const std::string& run) {
    return listen_on(layout().links() / run);
}

std::unique_ptr<ui::Link> PublicVenue::connect(const std::string& run) {
    return connect_to(layout().links() / run);
}

std::string PublicVenue::message_of_the_day() {
    constexpr std::size_t longest_message = 400;
    try {
        return std::string{trim(without_bom(store::read_start(layout().root / "motd", longest_message)))};
    } catch (const Error&) {
        return "";
    }
}

void PublicVenue::on_refusal(std::string_view reason) {
    constexpr int most_logged = 20; // This keeps a held key from flooding the log.
    if (++refusals_ <= most_logged)
        log(layout().root, "refused", folder_.player().name, reason);
}

std::string PublicVenue::take_notice() {
    const store::Path path = Seats{layout()}.notice();
    const store::Stamp stamp = store::stamp_of(path);
    if (std::exchange(last_notice_, stamp) == stamp || stamp.size == 0)
        return "";
    return "From the host: " + store::read_start(path, longest_notice);
}

ui::Dismissal PublicVenue::dismissal(bool stopping) {
    const league::Player& visitor = folder_.player();
    const std::string kept = visitor.id.empty() ? "" : " Any run in progress is kept.";
    if (stopping)
        return {"The host is stopping or restarting. Connect again in a minute." + kept, true};
    const Registry registry{folder_};
    if (registry.is_banned(key_))
        return {"The operator has banned you from this host. Only the operator can let you back in.", true};
    if (visitor.id.empty() || registry.holder_of(key_))
        return {"The operator has closed your connection. You may connect again." + kept, true};
    if (registry.keys_of(visitor).empty())
        return {"The operator has removed your name and your runs. Connect again to choose a new name.",
                true};
    return {concat("This key has been dropped from the name ", visitor.name,
                   ". Connect with one of its other keys."),
            false};
}

std::shared_ptr<void> PublicVenue::watch(const journal::Header& run) {
    const auto wake_player = [live = layout().live(), lock = store::Layout::lock_of(run)] {
        if (const auto player = live.holder(lock); player && *player > 0)
            ::kill(*player, SIGURG);
    };
    try {
        auto mark = layout().locks("watchers").take(concat(::getpid(), '.', run.player_id));
        wake_player();
        return std::shared_ptr<store::Lock>{mark.release(), [wake_player](store::Lock* held) {
                                                std::default_delete<store::Lock>{}(held);
                                                wake_player();
                                            }};
    } catch (const Error&) {
        return nullptr; // A full disk must not stop anyone from watching.
    }
}

int PublicVenue::watchers() {
    const std::string& id = folder_.player().id;
    return id.empty() ? 0 : length(layout().locks("watchers").held('.' + id));
}

std::shared_future<void> PublicVenue::in_background(WorkControl& control, std::function<void()> work) {
    control.cores = 1;
    if (control.urgent)
        return LocalVenue::in_background(control, std::move(work));
    // A low priority is not enough, because Linux shares time evenly among sessions. So the work queues
    // twice: first behind the same player's other work, and then behind other players'. One core is left free
    // for keys.
    return LocalVenue::in_background(control, [queues = layout().locks("queues"), own = folder_.player().id,
                                               &control, work = std::move(work)] {
        const auto among_own = wait_in_queue(queues, own, 1, control);
        const auto among_all = wait_in_queue(queues, "all", std::max(all_cores() - 1, 1), control);
        ::setpriority(PRIO_PROCESS, 0, PRIO_MAX); // On Linux this applies to the thread alone.
        work();
    });
}

} // namespace brough::host
