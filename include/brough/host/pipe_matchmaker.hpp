#pragma once

#include "brough/store/file.hpp"
#include "brough/ui/shell/venue.hpp"

namespace brough::host {

/// Each challenge is a named pipe, which its challenger reads. A visitor accepts it by opening the pipe and
/// removing its name. The kernel tells either side when the other has gone.
class PipeMatchmaker final : public ui::Matchmaker {
public:
    explicit PipeMatchmaker(store::Path folder) : folder_(std::move(folder)) {}

    std::vector<ui::Challenge> challenges() override;
    std::unique_ptr<ui::Link> issue(const ui::Challenge& challenge) override;
    std::unique_ptr<ui::Link> accept(const ui::Challenge& challenge) override;

private:
    store::Path path_of(const ui::Challenge& challenge) const;

    store::Path folder_;
};

} // namespace brough::host
