#include "brough/host/public_venue.hpp"

#include "brough/core/error.hpp"
#include "brough/core/parallel.hpp"
#include "brough/core/text.hpp"
#include "brough/host/admission.hpp"
#include "brough/host/log.hpp"
#include "brough/host/registry.hpp"
#include "brough/host/seats.hpp"
#include "brough/host/ticket.hpp"

#include <algorithm>
#include <csignal>
#include <utility>

#include <sys/resource.h>
#include <unistd.h>

namespace brough::host {

namespace {

store::Path secret_of(const store::Layout& layout, const journal::Header& daily) {
    return layout.root / "dailies" / (daily.day + (daily.tier > 0 ? "-gauntlet" : ""));
}

store::Path watchers_of(const store::Layout& layout, const std::string& player) {
    return layout.root / "watchers" / store::file_name_for(player);
}

} // namespace

PublicVenue::PublicVenue(const store::Layout& layout, std::optional<std::string> visitor, std::string key)
    : LocalVenue(layout), matchmaker_(layout.root / "duels"), visitor_(std::move(visitor)),
      key_(std::move(key)), last_notice_(store::stamp_of(Seats{layout.root}.notice())) {}

GameSeed read_secret(const store::Layout& layout, const journal::Header& daily) {
    const auto seed = GameSeed::parse(trim(store::read_start(secret_of(layout, daily), 64)));
    if (!seed)
        throw Error("the host's secret for ", secret_of(layout, daily).filename().string(), " is damaged");
    return *seed;
}

GameSeed PublicVenue::random_seed() {
    return GameSeed::secret(entropy(), entropy());
}

GameSeed PublicVenue::daily_seed(const journal::Header& daily) {
    if (const store::Path path = secret_of(layout(), daily); !store::is_present(path)) {
        allow_storing(layout().root);
        store::make_folder(path.parent_path());
        store::create_file(path, to_text(random_seed()) + '\n');
    }
    return read_secret(layout(), daily);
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
        log(layout().root, "refused", visitor_.value_or("-"), reason);
}

std::string PublicVenue::take_notice() {
    const store::Path path = Seats{layout().root}.notice();
    const store::Stamp stamp = store::stamp_of(path);
    if (std::exchange(last_notice_, stamp) == stamp || stamp.size == 0)
        return "";
    return "From the host: " + store::read_start(path, longest_notice);
}

ui::Dismissal PublicVenue::dismissal(bool stopping) {
    const std::string kept = visitor_ ? " Any run in progress is kept." : "";
    if (stopping)
        return {"The host is stopping or restarting. Connect again in a minute." + kept, true};
    const Registry registry{layout().root};
    const std::optional<std::string> name = registry.name_of(key_);
    if (registry.is_banned(key_))
        return {"The operator has banned you from this host. Only the operator can let you back in.", true};
    if (name == visitor_ || !visitor_)
        return {"The operator has closed your connection. You may connect again." + kept, true};
    if (name)
        return {concat("The operator has renamed you to ", *name, ". Connect again to play under that name.",
                       kept),
                true};
    if (registry.keys_of(*visitor_).empty())
        return {"The operator has removed your name and your runs. Connect again to choose a new name.",
                true};
    return {concat("This key has been dropped from the name ", *visitor_,
                   ". Connect with one of its other keys."),
            false};
}

std::shared_ptr<void> PublicVenue::watch(const journal::Header& run) {
    const auto wake_player = [lock = layout().lock(run.id)] {
        if (const auto player = store::Lock::holder(lock); player && *player > 0)
            ::kill(*player, SIGURG);
    };
    try {
        store::make_folder(watchers_of(layout(), run.player));
        auto mark = store::Lock::try_take(watchers_of(layout(), run.player) / concat(::getpid()));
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
    if (!visitor_)
        return 0;
    const store::Path folder = watchers_of(layout(), *visitor_);
    return static_cast<int>(std::ranges::count_if(store::list_folder(folder), [&](const std::string& mark) {
        return store::Lock::holder(folder / mark).has_value();
    }));
}

std::shared_future<void> PublicVenue::in_background(WorkControl& control, std::function<void()> work) {
    control.cores = 1;
    if (control.urgent)
        return LocalVenue::in_background(control, std::move(work));
    // A low priority is not enough, because Linux shares time evenly among sessions. So the work queues
    // twice: first behind the same player's other work, and then behind other players'. One core is left free
    // for keys.
    const store::Path queues = layout().root / "queues";
    const store::Path own = queues / store::file_name_for(visitor_.value_or(std::string{guest_name}));
    return LocalVenue::in_background(control, [queues, own, &control, work = std::move(work)] {
        const Ticket among_own{own, 1, control};
        const Ticket among_all{queues / "all.players", std::max(all_cores() - 1, 1), control};
        ::setpriority(PRIO_PROCESS, 0, PRIO_MAX); // On Linux this applies to the thread alone.
        work();
    });
}

void PublicVenue::remember(const std::string& player, const std::vector<Setting>& changes) {
    if (!visitor_)
        return;
    allow_storing(layout().root);
    LocalVenue::remember(player, changes);
}

} // namespace brough::host
