# Everything built goes to build/. `make help` lists the targets.

VERSION := 0.2.0
CFLAGS ?= -O2 -g
PYTHON ?= /usr/bin/python3
# Models, skies and maps by other people. The tests that read them are skipped without it.
export SKERRY_CORPUS ?= $(abspath ../shared/corpus)
.DEFAULT_GOAL := all
MAKEFLAGS += $(if $(filter 0,$(MAKELEVEL)),-j$(shell nproc)) --no-builtin-rules --no-print-directory

BUILD_PACKAGES := build-essential pkg-config libglfw3-dev libglew-dev libcglm-dev libstb-dev \
	libarchive-dev libutf8proc-dev libopenal-dev libfreetype-dev libfontconfig-dev libcgif-dev libjpeg-dev \
	libwebp-dev libopenexr-dev libvorbis-dev \
	zlib1g-dev libtiff-dev libassimp-dev libx11-dev libxext-dev libxrandr-dev libwayland-dev libgl1-mesa-dri fonts-dejavu-core fonts-wqy-microhei
TEST_PACKAGES := libcmocka-dev xvfb xauth xdotool x11-apps python3-numpy python3-pil assimp-utils clang libc6-dev-arm64-cross

# The unit tests link only the first group, which proves that the engine needs no GL.
ENGINE_LIBRARIES := libarchive libutf8proc openal freetype2 fontconfig cgif libjpeg zlib libtiff-4
ENGINE_LIBRARIES += libwebpdemux OpenEXR vorbisfile vorbisenc vorbis ogg
include src/platform/window/unix.mk

# Expanded at first use, so that `make deps run` asks pkg-config after the install.
LIBRARY_FLAGS = $(eval LIBRARY_FLAGS := $(patsubst -I%,-isystem %,\
	$(shell pkg-config --cflags $(ENGINE_LIBRARIES) $(WINDOW_LIBRARIES))))$(LIBRARY_FLAGS)
ENGINE_LINK = $(shell pkg-config --libs $(ENGINE_LIBRARIES)) -lm -pthread
WINDOW_LINK = -Wl,--as-needed $(shell pkg-config --libs $(WINDOW_LIBRARIES))

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wvla -Wformat=2 -Wundef \
	-Wno-unknown-warning-option -Wno-missing-field-initializers -Wno-format-truncation -Wno-psabi \
	$(if $(STRICT),-Werror)
# cglm would align its matrices to 32 bytes under -mavx, which malloc does not.
LANGUAGE = -std=c11 -DCGLM_ALL_UNALIGNED -Isrc -pthread $(LIBRARY_FLAGS)
VERSION_READERS := src/app/main src/menu/settings_screens
$(foreach file,$(VERSION_READERS),%/$(file).o %/$(file).ok) compile_commands.json: LANGUAGE += -DSKERRY_VERSION='"$(VERSION)"'
# In src/, only platform/ can see more of the system than C11 has.
TEST_LANGUAGE := -Itests -D_GNU_SOURCE
# These follow CFLAGS, so that pictures and replays are the same whatever that asks for.
EXACT_FLOATS := -fno-fast-math -ffp-contract=off -fno-math-errno
# -Og compiles in half the time of -O1, which pays only where the tests simulate whole runs.
ADDRESS_CHECKS := -Og -g1 -fsanitize=address,undefined -fno-sanitize-recover=all
build/asan/src/game/%.o build/asan/src/terrain/%.o: ADDRESS_CHECKS += -O1
# Given an empty chunk, stb_image copies no bytes to a null pointer. That is harmless, and not ours to mend.
build/%/src/formats/stb.o: ADDRESS_CHECKS += -fno-sanitize=pointer-overflow,nonnull-attribute
THREAD_CHECKS := -Og -g1 -fsanitize=thread
# See tests/support/allocations.h.
WATCH_ALLOCATIONS := -u __wrap_malloc $(foreach name,malloc calloc realloc arena_alloc arena_alloc_unset arena_copy,-Xlinker --wrap=$(name))

find = $(sort $(shell find $(1) -name '$(2)' 2>/dev/null))
objects = $(addprefix build/$(1)/,$(2:.c=.o))

# The files that a system has to itself. A cross build takes $(call sources_for,SYSTEM), puts its objects
# in build/NAME/, and has its rules in a .mk file of its own.
SYSTEMS := linux windows
linux.only := $(addprefix src/platform/,posix%.c fontconfig.c window/unix.c window/x11.c window/wayland/%.c)
windows.only := src/platform/win32/%.c src/platform/window/win32.c
ALL_SOURCES := $(filter-out $(OTHER_WINDOW_SOURCES),$(call find,src,*.c))
sources_for = $(filter-out $(foreach other,$(filter-out $(1),$(SYSTEMS)),$($(other).only)),$(ALL_SOURCES))

SOURCES := $(call sources_for,linux)
FORGE_SOURCES := $(filter src/forge/%,$(SOURCES))
ENGINE_SOURCES := $(filter-out $(FORGE_SOURCES) src/app/main.c,$(SOURCES))
SUPPORT_SOURCES := $(call find,tests/support,*.c)
# What the thread tests need; compiling the rest a third time would only slow the tests down.
THREADED_SOURCES := $(filter src/core/% src/asset/% src/formats/% src/content/% src/render/soft/%,$(SOURCES)) \
	$(wildcard src/platform/*.c src/render/*.c) src/view/frame_builder.c $(addprefix tests/support/,model_files.c scratch.c shapes.c soup.c)
C_FILES := $(call find,src tests,*.[ch])

tests_in = $(patsubst %.c,build/%,$(call find,tests/$(1),test_*.c))
UNIT_TESTS := $(call tests_in,unit)
THREAD_TESTS := $(call tests_in,threads)
DISPLAY_TESTS := $(call tests_in,display)
XVFB := xvfb-run -a -s '-screen 0 1280x720x24 -noreset -nolisten tcp'

# With `deps` among the goals, nothing compiles until the packages are in.
AFTER_DEPS := $(filter deps,$(MAKECMDGOALS))

.PHONY: all run deps test test-unit test-threads test-screen bench data lint format clean help
.SECONDARY:
.DELETE_ON_ERROR:

all: build/skerry ## build the game

run: build/skerry ## build and play
	build/skerry

# Installs the Debian packages $(1), unless all are there.
install_packages = packages='$(1)'; \
	sudo=$$([ "$$(id -u)" = 0 ] || echo sudo); \
	[ "$$(dpkg-query -W -f '$${db:Status-Status}\n' $$packages 2>&1 | sort -u)" = installed ] || \
	{ $$sudo apt-get update && \
	  $$sudo env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=600 install -y --no-install-recommends $$packages; }

deps: ## install the Debian packages
	@$(call install_packages,$(BUILD_PACKAGES) $(TEST_PACKAGES) $(EXTRA_PACKAGES))

test: test-unit test-threads test-screen ## run all tests; needs no screen

test-unit: $(UNIT_TESTS:=.run) ## unit and property tests under ASan and UBSan

test-threads: $(THREAD_TESTS:=.run) ## the threaded code under ThreadSanitizer

# These drive windows in real time, so they wait until nothing else is compiling.
test-screen: $(DISPLAY_TESTS) build/skerry $(if $(filter test,$(MAKECMDGOALS)),test-unit test-threads) ## renderers and the whole product, under Xvfb
	$(XVFB) sh -ec 'for test in $(DISPLAY_TESTS); do $$test; done; \
		$(PYTHON) -B -m unittest discover -s tests/product'

bench: build/skerry build/tests/bench/tick build/tests/bench/open_model build/tests/bench/tile ## the benchmarks, or PARTS="crowds characters maps fight tick tile" of them
	$(XVFB) $(PYTHON) -B tests/bench/run.py --parts $(PARTS)

data: build/forge ## regenerate data/, or PARTS="..." of it
	build/forge data $(PARTS)

lint: $(patsubst %.c,build/lint/%.ok,$(filter %.c,$(C_FILES))) ## clang-format and clang-tidy
	@clang-format --dry-run --Werror $(C_FILES)

format: ## apply clang-format
	@clang-format -i $(C_FILES)

compile_commands.json: $(C_FILES) Makefile ## for editors
	@echo $(filter %.c,$(C_FILES)) | $(PYTHON) -c 'import json, os, sys; print(json.dumps([ \
		{"directory": os.getcwd(), "file": file, "arguments": ["cc", *sys.argv[1:], "-c", file]} \
		for file in input().split()], indent=1))' $(LANGUAGE) $(TEST_LANGUAGE) >$@

clean: ## remove build/
	rm -rf build

help: ## list the targets
	@sed -n 's/^\([a-z_.-]*\):.* ## \(.*\)/\1|\2/p' $(filter-out %.d,$(MAKEFILE_LIST)) | awk -F'|' '{printf "  %-22s %s\n", $$1, $$2}'

build/skerry: build/release/src/app/main.o build/release/engine.a
	$(CC) $(LDFLAGS) -o $@ $^ $(WINDOW_LINK) $(ENGINE_LINK)

$(VERSION_READERS:%=build/release/%.o): Makefile

build/forge: $(call objects,release,$(FORGE_SOURCES)) build/release/engine.a
	$(CC) $(LDFLAGS) -o $@ $^ $(ENGINE_LINK)

build/tests/bench/open_model: $(call objects,release,tests/bench/open_model.c tests/support/gltf_file.c) build/release/engine.a
	@mkdir -p $(@D)
	$(CC) $(LDFLAGS) -o $@ $^ $(ENGINE_LINK)

$(UNIT_TESTS): build/tests/unit/%: build/asan/tests/unit/%.o build/asan/support.a build/asan/engine.a
	@mkdir -p $(@D)
	$(CC) $(ADDRESS_CHECKS) $(WATCH_ALLOCATIONS) -o $@ $^ -lcmocka $(ENGINE_LINK)

%/test_hud: WATCH_ALLOCATIONS += -Xlinker --wrap=canvas_text

$(THREAD_TESTS): build/tests/threads/%: build/tsan/tests/threads/%.o $(call objects,tsan,$(THREADED_SOURCES))
	@mkdir -p $(@D)
	$(CC) $(THREAD_CHECKS) -o $@ $^ -lcmocka $(ENGINE_LINK)

$(DISPLAY_TESTS): build/tests/display/%: build/asan/tests/display/%.o build/asan/support.a build/asan/engine.a
	@mkdir -p $(@D)
	$(CC) $(ADDRESS_CHECKS) -o $@ $^ -lcmocka $(WINDOW_LINK) $(ENGINE_LINK)

# One test's output at a time, so that parallel runs stay readable.
build/tests/%.run: build/tests/%
	@$< >$<.log 2>&1; status=$$?; cat $<.log; exit $$status

# Thin archives, so that each program links only what it uses.
build/%/engine.a: $(call objects,%,$(ENGINE_SOURCES))
	@rm -f $@; $(AR) rcsT $@ $^

build/%/support.a: $(call objects,%,$(SUPPORT_SOURCES))
	@rm -f $@; $(AR) rcsT $@ $^

define compile
	@mkdir -p $(@D)
	@echo "cc $@"
	@$(CC) $(LANGUAGE) $(if $(filter src/%,$<),$(WARNINGS),$(TEST_LANGUAGE) -Wall -Werror=incompatible-pointer-types) $(1) $(EXACT_FLOATS) -MMD -MP -c -o $@ $<
endef

# stb's JPEG writer shifts bits out of a signed number.
%/formats/jpeg_write.o: ADDRESS_CHECKS += -fno-sanitize=shift-base

build/release/%.o: %.c | $(AFTER_DEPS)
	$(call compile,$(CPPFLAGS) $(CFLAGS))

build/asan/%.o: %.c | $(AFTER_DEPS)
	$(call compile,$(ADDRESS_CHECKS))

build/tsan/%.o: %.c | $(AFTER_DEPS)
	$(call compile,$(THREAD_CHECKS))

# The linter would spend most of its time in cglm, so it gets no intrinsics and only the declarations.
build/lint/cglm: | $(AFTER_DEPS)
	@mkdir -p $(@D) && cp -r $$(pkg-config --variable=includedir cglm)/cglm $@.part
	@find $@.part -name '*.h' -exec perl -0pi -e 's/^CGLM_INLINE\n([^{]*) \{.*?^\}/$$1;/gms' {} + && mv $@.part $@

build/lint/%.ok: NO_SIMD = $(if $(filter src/render/soft/tuned/kernels%,$<),,-U__SSE__ -U__SSE2__)
build/lint/%.ok: %.c .clang-tidy | build/lint/cglm
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- $(LANGUAGE) $(TEST_LANGUAGE) $(NO_SIMD) -isystem build/lint >$@.log 2>&1 || { cat $@.log; exit 1; }
	@$(CC) $(LANGUAGE) $(TEST_LANGUAGE) -MM -MP -MT $@ -MF $(@:.ok=.d) $<
	@touch $@

include src/forge/pictures/pictures.mk
include src/package/package.mk
include src/package/windows/windows.mk
include tests/fuzz/fuzz.mk
include tests/play/play.mk
include tests/ports/arm.mk
include tests/ports/wayland.mk
include tests/product/builds.mk
include tests/windows/windows.mk

-include $(call find,build/*/src build/*/tests,*.d)
