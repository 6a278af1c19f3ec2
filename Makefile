PREFIX ?= /usr/local
SWIFT_FLAGS ?=

# With the Swift runtime linked in, a binary outlives the toolchain that built it. macOS has the runtime itself.
STANDALONE = -c release --product higlint $(if $(filter Darwin,$(shell uname -s)),,--static-swift-stdlib) $(SWIFT_FLAGS)

# Debian's Swift 6.2 has this module without its library, so SwiftPM's test runner, which imports it, would not link.
DEBIAN_OVERLAY = $(wildcard /usr/libexec/swift/lib/swift/linux/_Testing_Foundation.swiftmodule)
TEST_FLAGS = --disable-swift-testing $(if $(DEBIAN_OVERLAY),-Xswiftc -Xfrontend -Xswiftc -disable-cross-import-overlays)

.PHONY: build demo test lint format docs bench fuzz standalone install uninstall dist check-dist dependencies

build: dependencies
	swift build --product higlint $(SWIFT_FLAGS)

# The example app has findings on purpose, so they do not fail this target.
demo: build
	.build/debug/higlint --fail-on never fixtures/Postbox

test: dependencies
	swift test $(TEST_FLAGS) $(SWIFT_FLAGS)

lint:
	swift format lint --strict --parallel --recursive .

format:
	swift format --in-place --parallel --recursive .

docs: build
	.build/debug/higlint rules --format markdown > .build/rules.md
	mv .build/rules.md docs/rules.md

# FOLDERS are real repositories to measure too, quoted as for a shell.
bench: dependencies
	swift build -c release $(SWIFT_FLAGS)
	python3 Benchmarks/bench.py .build/release/higlint $(FOLDERS)

fuzz: dependencies
	scripts/fuzz $(TARGETS)

standalone: dependencies
	swift build $(STANDALONE)

install: standalone
	scripts/install .build/release/higlint "$(DESTDIR)$(PREFIX)"

uninstall:
	cd "$(DESTDIR)$(PREFIX)" && rm -f bin/higlint share/bash-completion/completions/higlint \
		share/zsh/site-functions/_higlint share/fish/vendor_completions.d/higlint.fish

dist: dependencies
	@scripts/install-dependencies python3
	scripts/build-portable .build/portable $(SWIFT_FLAGS)
	archive=$$(scripts/archive .build/portable dist) && scripts/repack "$$archive"

check-dist: dist
	scripts/check-dist dist

dependencies:
	@scripts/install-dependencies
