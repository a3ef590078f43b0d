#include "support/files.hpp"

#include "brough/store/layout.hpp"

#include <cstdlib>
#include <fstream>

#include <unistd.h>

namespace brough::test {

TempFolder::TempFolder() {
    std::string name = std::filesystem::temp_directory_path() / "brough-test-XXXXXX";
    if (::mkdtemp(name.data()) == nullptr)
        store::fail("create", name);
    path_ = name;
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::string read(const Path& path) {
    return store::read_start(path, 64U << 20U);
}

void write(const Path& path, const std::string& text) {
    store::make_folder(path.parent_path());
    std::ofstream{path, std::ios::binary} << text;
}

std::vector<std::string> journals_in(const Path& data) {
    std::vector<std::string> files = store::list_folder(data / "runs");
    for (std::string& file : files)
        file = data / "runs" / file;
    return files;
}

Path options_file(const Path& data, const std::string& name) {
    return store::Layout{data}.options(journal::short_id_for(name));
}

Path progress_file(const Path& data, const std::string& name) {
    return store::Layout{data}.progress(journal::short_id_for(name));
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
    return text;
}

} // namespace brough::test
