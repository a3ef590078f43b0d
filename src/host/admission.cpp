#include "brough/host/admission.hpp"

#include "brough/core/error.hpp"
#include "brough/store/reserve.hpp"

#include <arpa/inet.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <unistd.h>

namespace brough::host {
namespace {

using journal::Moment;

/// A token bucket that holds an hour's worth, and refills evenly. Its file holds the time at which it will be
/// full again.
class Bucket {
public:
    Bucket(const store::Path& root, const std::string& name, int an_hour)
        : path_(root / "rates" / name), an_hour_(an_hour), step_(Moment::duration{hour} / an_hour) {}

    /// Throws Refusal if the bucket is empty. `deed` is the start of the message, up to the number.
    void check(Moment now, std::string_view deed, std::string_view noun) const {
        const auto wait = std::chrono::ceil<std::chrono::seconds>(full_at(now) + step_ - hour - now);
        if (wait.count() > 0)
            throw Refusal(deed, " this host's limit of ", counted(an_hour_, noun), " an hour; come back in ",
                          counted(static_cast<int>(wait.count()), "second"));
    }

    void take(Moment now) const {
        store::make_folder(path_.parent_path());
        const store::Descriptor file = store::open_file(path_, O_WRONLY | O_CREAT);
        ::flock(file.get(), LOCK_EX);
        store::write_all(file, journal::to_text(full_at(now) + step_), path_);
    }

private:
    static constexpr std::chrono::hours hour{1};

    /// A time that is too far ahead, because the clock has gone back, is ignored.
    Moment full_at(Moment now) const {
        const auto stored =
            journal::parse_moment(store::is_present(path_) ? store::read_start(path_, 64) : "");
        return stored > now && stored < now + 2 * hour ? stored.value() : now;
    }

    store::Path path_;
    int an_hour_;
    Moment::duration step_;
};

} // namespace

void Admission::allow_name(Moment now) const {
    allow_storing(root_);
    Bucket{root_, "names-from-" + address_, limits_.people_at_an_address}.check(
        now, "your address has reached", "new name");
}

void Admission::count_name(Moment now) const {
    Bucket{root_, "names-from-" + address_, limits_.people_at_an_address}.take(now);
}

void Admission::allow_renaming(const std::string& player, Moment now) const {
    allow_name(now);
    Bucket{root_, "renames-by-" + store::file_name_for(player), 1}.check(now, "you have reached",
                                                                         "change of name");
}

void Admission::count_renaming(const std::string& new_name, Moment now) const {
    count_name(now);
    Bucket{root_, "renames-by-" + store::file_name_for(new_name), 1}.take(now);
}

void Admission::admit_run(const std::string& player, Moment now) const {
    const Bucket own{root_, "runs-by-" + store::file_name_for(player), limits_.runs_an_hour};
    const Bucket shared{root_, "runs-from-" + address_, limits_.runs_an_hour_from_an_address()};
    allow_storing(root_);
    own.check(now, "you have reached", "new run");
    shared.check(now, "your address has reached", "new run");
    own.take(now);
    shared.take(now);
}

void allow_storing(const store::Path& root) {
    if (!store::Reserve{root}.refill())
        throw Refusal("this host's disk is nearly full, so only runs that have begun can be saved; come back "
                      "in an hour, or when the operator has made room");
}

std::string address_in(std::string_view connection) {
    const std::string address{connection.substr(0, connection.find_first_of(" %"))};
    in6_addr bytes{};
    if (::inet_pton(AF_INET6, address.c_str(), &bytes) != 1)
        return store::file_name_for(address);
    std::string network;
    for (const unsigned char byte : std::span{bytes.s6_addr}.first(8))
        network += hex(byte, 2);
    return network;
}

} // namespace brough::host
