#include "brough/host/pipe_matchmaker.hpp"

#include "brough/core/text.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

namespace brough::host {
namespace {

using store::Descriptor;
using store::Path;

/// Opens a named pipe for writing. It fails if nobody is reading.
Descriptor open_to_write(const Path& path) {
    return Descriptor{::open(path.c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC)};
}

class PipeLink final : public ui::Link {
public:
    PipeLink(Descriptor pipe, Path path) : pipe_(std::move(pipe)), path_(std::move(path)) {}
    PipeLink(const PipeLink&) = delete;
    ~PipeLink() override { store::discard(path_); }

    /// A short write to a pipe is atomic. If the pipe is full, the line is dropped, as it would be stale
    /// anyway.
    void send(std::string_view line) override {
        const std::string text = concat(line, '\n');
        [[maybe_unused]] const ssize_t written = ::write(pipe_.get(), text.data(), text.size());
    }

    std::optional<std::string> receive() override {
        std::array<char, 256> bytes{};
        if (const ssize_t count =
                received_.size() < bytes.size() ? ::read(pipe_.get(), bytes.data(), bytes.size()) : 0;
            count > 0)
            received_.append(bytes.data(), static_cast<std::size_t>(count));
        const std::size_t end = received_.find('\n');
        if (end == std::string::npos)
            return std::nullopt;
        std::string line = received_.substr(0, end);
        received_.erase(0, end + 1);
        return line;
    }

    bool broken() override {
        pollfd end{pipe_.get(), POLLIN, 0};
        return ::poll(&end, 1, 0) > 0 && (end.revents & (POLLHUP | POLLERR)) != 0;
    }

private:
    Descriptor pipe_;
    Path path_;
    std::string received_;
};

} // namespace

Path PipeMatchmaker::path_of(const ui::Challenge& challenge) const {
    return folder_ / concat(challenge.run, '.', challenge.player);
}

std::vector<ui::Challenge> PipeMatchmaker::challenges() {
    std::vector<ui::Challenge> standing;
    for (const std::string& file : store::list_folder(folder_)) {
        const auto parts = split(file, '.');
        if (parts.size() != 2)
            continue;
        if (open_to_write(folder_ / file))
            standing.push_back({std::string{parts[0]}, std::string{parts[1]}});
        else
            store::discard(folder_ / file); // Its challenger has crashed.
    }
    return standing;
}

std::unique_ptr<ui::Link> PipeMatchmaker::issue(const ui::Challenge& challenge) {
    // The pipe gets its real name only once it has a reader, or `challenges` might remove it as stale.
    const Path draft = folder_ / challenge.run;
    store::make_folder(folder_);
    if (::mkfifo(draft.c_str(), 0600) != 0)
        store::fail("create", draft);
    Descriptor pipe = store::open_file(draft, O_RDONLY | O_NONBLOCK);
    if (::rename(draft.c_str(), path_of(challenge).c_str()) != 0)
        store::fail("create", path_of(challenge));
    return std::make_unique<PipeLink>(std::move(pipe), path_of(challenge));
}

std::unique_ptr<ui::Link> PipeMatchmaker::accept(const ui::Challenge& challenge) {
    Descriptor pipe = open_to_write(path_of(challenge));
    if (!pipe || ::unlink(path_of(challenge).c_str()) != 0)
        return nullptr;
    return std::make_unique<PipeLink>(std::move(pipe), path_of(challenge));
}

} // namespace brough::host
