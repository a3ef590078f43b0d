# The targets are all, run, static, test, quick, lint, tune, puzzles, pictures, bench, fuzz, install,
# uninstall, dist, deb, compile_commands.json and clean. Put deps before any of them to install what it needs.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
ZSHDIR ?= $(DATADIR)/zsh/site-functions
UNITDIR ?= $(PREFIX)/lib/systemd/system
BUILD ?= build
PKG_CONFIG ?= pkg-config
FUZZ_SECONDS ?= 300
FUZZ_CXX ?= clang++
# From version 22 it skips system headers, and takes a fifth of the time.
CLANG_TIDY ?= $(or $(shell command -v clang-tidy-22),clang-tidy)

# Tests are not optimised, because they spend their time in the program and compile in half the time so.
CXXFLAGS ?= -O2
TEST_CXXFLAGS ?= -O0

VERSION := $(shell sed -n 's/.* version = "\(.*\)";/\1/p' include/brough/cli/options.hpp)
HASH := \#
JOBS := $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)

# Homebrew does not put its llvm, which has clang-tidy, on the PATH.
ifneq ($(shell command -v brew),)
export PATH := $(PATH):$(shell brew --prefix)/opt/llvm/bin
endif

ifneq ($(filter clean,$(MAKECMDGOALS)),)
.NOTPARALLEL:
else ifeq ($(MAKELEVEL),0)
MAKEFLAGS += -j$(JOBS)
endif

# A copy of the C++ library inside the program starts faster, and costs each player less memory.
# Some systems package that copy separately, so a trial link decides.
STATIC_RUNTIME := -static-libstdc++ -static-libgcc -Wl,--gc-sections
CXXRUNTIME ?= $$(echo 'int main() { throw new int; }' | \
  $(LINK) -Werror -x c++ - $(STATIC_RUNTIME) -o $@ 2>/dev/null && echo $(STATIC_RUNTIME))

WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
# The shell runs pkg-config, so that it is asked only after `deps` has had its turn.
NCURSES ?= ncurses
LINKED := $(NCURSES) sqlite3 libutf8proc libsodium $(if $(filter Linux,$(shell uname)),libseccomp)
HEADER_ONLY := CLI11 nlohmann_json tomlplusplus
SOURCE_FLAGS = -std=c++20 -Iinclude $$($(PKG_CONFIG) --cflags $(LINKED)) \
  $$($(PKG_CONFIG) --cflags-only-I $(HEADER_ONLY) | sed -E 's/(^| )-I/ -isystem /g') $(CPPFLAGS)
COMPILE = $(CXX) $(SOURCE_FLAGS) $(WARNINGS) $(CXXFLAGS)
LINK = $(CXX) $(CXXFLAGS) $(LDFLAGS)
LIBS = $$($(PKG_CONFIG) --libs $(LINKED)) -pthread $(LDLIBS)
TEST_FLAGS = -Itests $$($(PKG_CONFIG) --cflags catch2 vterm)
TEST_LIBS = $$($(PKG_CONFIG) --libs vterm) $(LIBS)
CATCH_LIBS = $$($(PKG_CONFIG) --libs catch2-with-main 2>/dev/null || echo -lCatch2WithMain)
DEPS = CXX='$(CXX)' FUZZ_CXX='$(FUZZ_CXX)' sh src/packaging/deps.sh

# Most of a compiler's time goes on headers, so each folder is compiled as one unit. The folders of the
# rulesets join the unit of src/dungeon, so that the verbs of a turn can be inlined into them.
CODE := $(sort $(wildcard src/*/*.cpp src/*/*/*.cpp tests/*/*.cpp))
unit_of = $(patsubst src/dungeon/%,src/dungeon,$(patsubst %/,%,$(dir $(1))))
units = $(patsubst %,$(BUILD)/%.o,$(sort $(call unit_of,$(filter $(addsuffix /%,$(1)),$(CODE)))))
programs = $(patsubst %.cpp,$(BUILD)/%,$(wildcard $(1)/*.cpp))
PROGRAM := $(BUILD)/src/cli/main.o
SLOWEST := $(BUILD)/src/cli/grammar.o
# These fit the bot and mine the puzzles. They are not part of the program.
WORKSHOP := $(call units,src/tune src/mine)
LIBRARY := $(filter-out $(PROGRAM) $(WORKSHOP) $(call units,src/tools),$(call units,src))
TOOLS := $(call programs,src/tools)
SUPPORT := $(call units,tests/support)
TESTS := $(filter-out $(call units,$(addprefix tests/,support bench fuzz portability)),$(call units,tests))
BENCHES := $(call programs,tests/bench)
FUZZERS := $(call programs,tests/fuzz)
# Set this to nothing for a compiler that cannot precompile a header, such as zig's.
PCH ?= $(BUILD)/precompiled.hpp.gch
MANUAL := $(notdir $(wildcard man/*))

.PHONY: all run static test quick lint tune puzzles pictures bench fuzz install uninstall dist deb deps clean
.PHONY: benches fuzzers FORCE
.DELETE_ON_ERROR:
.SUFFIXES:
.SECONDARY:

all: $(BUILD)/brough

run: $(BUILD)/brough
	@$(BUILD)/brough $(ARGS)

static: $(BUILD)/brough-static

test: $(BUILD)/brough $(BUILD)/brough-tests
	BROUGH=$(BUILD)/brough $(BUILD)/brough-tests $(ARGS)

# This leaves out the tests that wait on a real terminal or host, or that spend seconds in the bot.
quick: $(BUILD)/brough $(BUILD)/brough-tests
	BROUGH=$(BUILD)/brough $(BUILD)/brough-tests '~[long]~[pty]~[ssh]~[host]~[.]'

# It installs what the other targets of the same call need. Alone, it prepares for building and testing.
GOALS := $(or $(filter-out deps,$(MAKECMDGOALS)),test)
deps:
	@$(DEPS) install build $(filter lint deb fuzz,$(GOALS)) \
	  $(if $(filter test quick lint pictures bench benches fuzz compile_commands.json,$(GOALS)),test)

# Each of these files holds the flags that its objects were made with, and changes when they do.
ALL_FLAGS = $(subst ',,$(COMPILE) $(LDFLAGS) $(LDLIBS) $(value CXXRUNTIME))
$(BUILD)/build.flags $(BUILD)/test.flags: $(BUILD)/%.flags: FORCE | $(filter deps,$(MAKECMDGOALS))
	@mkdir -p $(@D)
	@echo '$(ALL_FLAGS)' | cmp -s - $@ || { $(DEPS) check $* && echo '$(ALL_FLAGS)' > $@; }

unit = printf '$(HASH)include "%s"\n' $(foreach file,$(CODE),$(if $(filter $<,$(call unit_of,$(file))),$(file))) | \
  $(1) -I. -MMD -MP -x c++ -c - -o $@

$(BUILD)/precompiled.hpp.gch: src/precompiled.hpp $(BUILD)/build.flags
	@cp $< $(BUILD)/ && $(COMPILE) -x c++-header -c $(BUILD)/precompiled.hpp -o $@

# A unit depends on its folder, so that it notices a new file.
$(BUILD)/src/dungeon.o: $(wildcard src/dungeon/*/)

# The slowest unit starts first. If it waited for the precompiled header, make would leave it to the end.
$(SLOWEST): $(BUILD)/%.o: % $(BUILD)/build.flags
	@mkdir -p $(@D) && echo "  CXX  $<"
	@$(call unit,$(COMPILE))

$(filter-out $(SLOWEST),$(PROGRAM) $(LIBRARY) $(WORKSHOP)): $(BUILD)/%.o: % $(BUILD)/build.flags $(PCH)
	@mkdir -p $(@D) && echo "  CXX  $<"
	@$(call unit,$(COMPILE) $(if $(PCH),-include $(BUILD)/precompiled.hpp))

$(TESTS) $(SUPPORT): $(BUILD)/%.o: % $(BUILD)/build.flags $(BUILD)/test.flags
	@mkdir -p $(@D) && echo "  CXX  $<"
	@$(call unit,$(COMPILE) $(TEST_FLAGS) $(if $(filter $@,$(TESTS)),$(TEST_CXXFLAGS)))

# A file that has gone is no reason to stop.
src/%.cpp: ;

# Benchmarks, fuzz targets and the hashes are programs of one file each.
$(BUILD)/tests/%.o: tests/%.cpp $(BUILD)/build.flags $(BUILD)/test.flags
	@mkdir -p $(@D) && echo "  CXX  $<"
	@$(COMPILE) $(TEST_FLAGS) -MMD -MP -c $< -o $@

$(BUILD)/brough: $(SLOWEST) $(PROGRAM) $(LIBRARY)
	@echo "  LINK $@"
	@$(LINK) $^ $(CXXRUNTIME) $(LIBS) -o $@

$(BUILD)/brough-static: $(PROGRAM) $(LIBRARY)
	@echo "  LINK $@"
	@$(LINK) -static $^ $$($(PKG_CONFIG) --static --libs $(LINKED)) -pthread $(LDLIBS) -o $@

$(BUILD)/brough-tests: $(TESTS) $(SUPPORT) $(WORKSHOP) $(LIBRARY)
	@echo "  LINK $@"
	@$(LINK) $^ $(CATCH_LIBS) $(TEST_LIBS) -o $@

$(BENCHES): %: %.o $(SUPPORT) $(WORKSHOP) $(LIBRARY)
	@$(LINK) $^ $(TEST_LIBS) -o $@

$(BUILD)/tests/portability/hashes: %: %.o $(call units,$(addprefix src/,core dungeon chase duel))
	@$(LINK) $^ $(LIBS) -o $@

$(FUZZERS): %: %.o $(LIBRARY)
	@$(LINK) -fsanitize=fuzzer $^ $(LIBS) -o $@

$(TOOLS): $(BUILD)/%: %.cpp $(WORKSHOP) $(LIBRARY)
	@mkdir -p $(@D) && $(COMPILE) $(LDFLAGS) $^ $(LIBS) -o $@

# The chances are fitted to the rivals, who play by the bot's network, so the program is built again in between.
tune:
	@set -e; for mode in $(or $(ARGS),classic gauntlet); do for network in $$mode $${mode}_chances; do \
	  $(MAKE) -s $(BUILD)/src/tools/tune; $(BUILD)/src/tools/tune $$network > $(BUILD)/$$network.inc; \
	  mv $(BUILD)/$$network.inc src/bot/dungeon/fitted/; done; done

puzzles: $(BUILD)/src/tools/mine
	$< > $(BUILD)/shipped.inc
	mv $(BUILD)/shipped.inc src/puzzle/shipped.inc

# These are the README's, and a test fails when they are out of date.
pictures: $(BUILD)/brough $(BUILD)/brough-tests
	BROUGH=$(BUILD)/brough $(BUILD)/brough-tests '[pictures]'

benches: $(BENCHES) $(TOOLS)

bench: $(BUILD)/brough benches
	$(BUILD)/brough bench
	@set -e; for bench in $(filter $(addprefix %/,$(or $(ARGS),$(notdir $(BENCHES)))),$(BENCHES)); do \
	  BROUGH=$(BUILD)/brough $$bench; done

fuzz: | $(filter deps,$(MAKECMDGOALS))
	@$(DEPS) check fuzz
	$(MAKE) BUILD=$(BUILD)/fuzz CXX=$(FUZZ_CXX) fuzzers \
	  CXXFLAGS='-O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all'

fuzzers: $(FUZZERS:%=%.run)
$(FUZZERS:%=%.run): %.run: % FORCE
	mkdir -p $<.corpus
	$< -max_total_time=$(FUZZ_SECONDS) -max_len=4096 -verbosity=0 -print_funcs=0 -print_final_stats=1 \
	  -artifact_prefix=$<. $<.corpus tests/golden

# Most of clang-tidy's time on a test goes on Catch2, so each folder of tests is checked as one unit.
TEST_FOLDERS := $(TESTS:$(BUILD)/%.o=%)
lint: $(addsuffix .tidy,$(TEST_FOLDERS) $(filter-out $(TEST_FOLDERS:=/%),$(CODE))) | lint-tools
	clang-format --dry-run --Werror $(CODE) $(wildcard include/*/*/*.hpp include/*/*/*/*.hpp src/*.hpp tests/*/*.hpp)
	if command -v mandoc >/dev/null; then mandoc -Tlint man/*; else echo 'skipped: there is no mandoc'; fi
	shellcheck src/packaging/*.sh src/packaging/*.bash $(wildcard .ci/*)

# For editors. Each file is listed on its own.
compile_commands.json: FORCE | $(filter deps,$(MAKECMDGOALS))
	@command=$$(printf '%s' "$(CXX) $(SOURCE_FLAGS) $(TEST_FLAGS) $(WARNINGS)" | sed 's/["\\]/\\&/g'); separator='['; \
	for file in $(CODE); do \
	  printf '%s\n{"directory": "%s", "file": "%s", "command": "%s -c %s"}' \
	    "$$separator" "$(CURDIR)" $$file "$$command" $$file; separator=,; \
	done > $@; printf '\n]\n' >> $@

%.tidy: FILES = $(filter $* $*/%,$(CODE))
%.tidy: FORCE | lint-tools
	@echo "  TIDY $*"
	@out=$$($(CLANG_TIDY) --quiet $(lastword $(FILES)) -- $(SOURCE_FLAGS) $(TEST_FLAGS) \
	  $(addprefix -include ,$(filter-out $(lastword $(FILES)),$(FILES))) 2>&1) || { echo "$$out"; false; }

.PHONY: lint-tools
lint-tools: | $(filter deps,$(MAKECMDGOALS))
	@$(DEPS) check build test lint

# Each entry is source:destination.
INSTALLED = $(foreach page,$(MANUAL),man/$(page):$(MANDIR)/man$(subst .,,$(suffix $(page)))/$(page)) \
  src/packaging/brough.bash:$(DATADIR)/bash-completion/completions/brough \
  src/packaging/brough.zsh:$(ZSHDIR)/_brough \
  src/packaging/brough.fish:$(DATADIR)/fish/vendor_completions.d/brough.fish \
  $(BUILD)/brough-host.service:$(UNITDIR)/brough-host.service

install: $(BUILD)/brough
	@sed 's|@BINDIR@|$(BINDIR)|' src/packaging/brough-host.service > $(BUILD)/brough-host.service
	install -d "$(DESTDIR)$(BINDIR)"
	install -m 755 $(BUILD)/brough "$(DESTDIR)$(BINDIR)/brough"
	@set -e; for entry in $(INSTALLED); do to="$(DESTDIR)$${entry#*:}"; \
	  mkdir -p "$${to%/*}"; install -m 644 "$${entry%%:*}" "$$to"; echo "install $$to"; done
	@rm $(BUILD)/brough-host.service

uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/brough"
	for entry in $(INSTALLED); do rm -f "$(DESTDIR)$${entry#*:}"; done

DIST := brough-$(VERSION)
dist:
	rm -rf $(BUILD)/$(DIST) && mkdir -p $(BUILD)/$(DIST)
	cp -R Makefile README.md include man src tests .clang-format .clang-tidy $(BUILD)/$(DIST)
	cd $(BUILD) && tar czf $(DIST).tar.gz $(DIST) && rm -rf $(DIST)

deb: $(BUILD)/brough
	@$(DEPS) check deb
	rm -rf $(BUILD)/deb
	umask 022; $(MAKE) install DESTDIR=$(BUILD)/deb/root PREFIX=/usr BINDIR=/usr/games UNITDIR=/lib/systemd/system \
	  ZSHDIR=/usr/share/zsh/vendor-completions
	sh src/packaging/deb.sh $(BUILD)/deb $(VERSION) $(BUILD)

clean:
	rm -rf $(BUILD) compile_commands.json

-include $(wildcard $(BUILD)/*/*.d $(BUILD)/*/*/*.d)
