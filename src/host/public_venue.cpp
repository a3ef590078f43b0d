#include "brough/host/public_venue.hpp"

#include "brough/core/error.hpp"
#include "brough/core/parallel.hpp"
#include "brough/core/text.hpp"
#include "brough/host/log.hpp"
#include "brough/ui/runs/launch.hpp"

#include <cerrno>
#include <thread>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>

namespace brough::host {

namespace {

store::Path secret_of(const store::Layout& layout, const journal::Header& daily) {
    return layout.root / "dailies" / (daily.day + (daily.tier > 0 ? "-gauntlet" : ""));
}

} // namespace

Seed read_secret(const store::Layout& layout, const journal::Header& daily) {
    const auto seed = parse_decimal<Seed>(trim(store::read_start(secret_of(layout, daily), 32)));
    if (!seed)
        throw Error("the host's secret for ", secret_of(layout, daily).filename().string(), " is damaged");
    return *seed;
}

Seed PublicVenue::daily_seed(const journal::Header& daily) {
    if (const store::Path path = secret_of(layout(), daily); !store::is_present(path)) {
        store::make_folder(path.parent_path());
        store::create_file(path, concat(ui::random_seed(*this), '\n'));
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
    constexpr int most_logged = 20; // so that a held key cannot flood the log
    if (++refusals_ <= most_logged)
        log(layout().root, "refused", visitor_.value_or("-"), reason);
}

std::shared_future<void> PublicVenue::in_background(WorkControl& control, std::function<void()> work) {
    // Linux shares its time evenly among sessions, whatever their threads' priority. So visitors also take
    // turns, on all cores but one.
    const store::Path core =
        layout().root / "seats" / concat("core", ::getpid() % std::max(all_cores() - 1, 1));
    control.cores = 1;
    if (control.urgent)
        return LocalVenue::in_background(control, std::move(work));
    return LocalVenue::in_background(control, [core, &control, work = std::move(work)] {
        const store::Descriptor turn{::open(core.c_str(), O_RDONLY | O_CREAT | O_CLOEXEC, 0666)};
        while (::flock(turn.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK && !control.cancelled)
            std::this_thread::sleep_for(std::chrono::milliseconds{200});
        ::setpriority(PRIO_PROCESS, 0, PRIO_MAX); // on Linux, of this thread alone
        work();
    });
}

void PublicVenue::remember(const std::string& player, const std::vector<Setting>& changes) {
    if (visitor_)
        LocalVenue::remember(player, changes);
}

} // namespace brough::host
