#pragma once

#include "brough/store/file.hpp"

#include <string>
#include <vector>

namespace brough::test {

using store::Path;

/// A folder that is deleted, with all in it, at the end of a test.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    ~TempFolder();

    const Path& path() const { return path_; }
    std::string operator/(const std::string& name) const { return path_ / name; }

private:
    Path path_;
};

std::string read(const Path& path);
/// Writes a file, and makes the folders above it.
void write(const Path& path, const std::string& text);
/// Lists the journals in a data folder.
std::vector<std::string> journals_in(const Path& data);
// These return the files of the first player who has had a name.
Path options_file(const Path& data, const std::string& name = "ada");
Path progress_file(const Path& data, const std::string& name = "ada");
std::string replaced(std::string text, const std::string& from, const std::string& to);

} // namespace brough::test
