#include "brough/host/pipe_link.hpp"

#include "brough/core/text.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

namespace brough::host {
namespace {

using store::Descriptor;
using store::Path;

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

std::unique_ptr<ui::Link> listen_on(const Path& pipe) {
    store::make_folder(pipe.parent_path());
    if (::mkfifo(pipe.c_str(), 0600) != 0)
        store::fail("create", pipe);
    return std::make_unique<PipeLink>(store::open_file(pipe, O_RDONLY | O_NONBLOCK), pipe);
}

std::unique_ptr<ui::Link> connect_to(const Path& pipe) {
    Descriptor end{::open(pipe.c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC)}; // It fails if nobody is reading.
    if (!end || ::unlink(pipe.c_str()) != 0)
        return nullptr;
    return std::make_unique<PipeLink>(std::move(end), pipe);
}

} // namespace brough::host
