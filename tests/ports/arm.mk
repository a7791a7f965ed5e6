# The ARM port: a cross build for aarch64 in build/arm/, run under qemu.

ARM := aarch64-linux-gnu
ARM_PACKAGES := gcc-$(ARM) qemu-user
ARM_ROOT := build/arm-root
ARM_CC = $(ARM)-gcc --sysroot=$(ARM_ROOT) -isystem $(ARM_ROOT)/usr/include/$(ARM)
arm_config = $(shell PKG_CONFIG_SYSROOT_DIR=$(ARM_ROOT) \
	PKG_CONFIG_LIBDIR=$(ARM_ROOT)/usr/lib/$(ARM)/pkgconfig:$(ARM_ROOT)/usr/share/pkgconfig pkg-config $(1))
ARM_FLAGS = $(eval ARM_FLAGS := $(patsubst -I%,-isystem %,\
	$(call arm_config,--cflags $(ENGINE_LIBRARIES) $(WINDOW_LIBRARIES))))$(ARM_FLAGS)
ARM_LINK = -Wl,--as-needed $(call arm_config,--libs $(ENGINE_LIBRARIES) $(1)) -lm -pthread
ARM_TESTS := $(UNIT_TESTS:build/tests/unit/%=build/arm/bin/%) build/arm/bin/replay
# By way of the environment, so that a child process has them too.
QEMU := QEMU_LD_PREFIX=$(abspath $(ARM_ROOT)) QEMU_SET_ENV=LD_PRELOAD=$(abspath build/arm/bin/qemu_spawn.so)

.PHONY: check-arm test-arm arm-packages

arm-packages: | $(AFTER_DEPS)
	@$(call install_packages,$(BUILD_PACKAGES) $(TEST_PACKAGES) $(ARM_PACKAGES))

# A second make, so that it sees the packages.
test-arm: arm-packages ## the unit tests, a picture and a replay on aarch64, under qemu; installs what it needs
	@$(MAKE) build/skerry build/arm/skerry $(ARM_TESTS:=.run)
	$(XVFB) env $(QEMU) $(call port_tests,test_arm)

# What differs on ARM: the lanes and their choice, the system's calls, and cglm's intrinsics. The
# libraries' headers that these read are the same for every processor.
ARM_CHECKED := $(addprefix src/render/soft/tuned/,kernels_neon.c kernels_avx2.c kernels_avx512.c tuned.c) \
	src/core/maths.c $(wildcard src/platform/posix*.c)
ARM_CHECK_FLAGS := --target=$(ARM) -isystem /usr/$(ARM)/include

check-arm: $(call objects,arm-check,$(ARM_CHECKED)) ## compile what is particular to aarch64, with clang

build/arm-check/%.o: override CC := clang
build/arm-check/%.o: LIBRARY_FLAGS := $(ARM_CHECK_FLAGS)
build/arm-check/%.o: %.c | $(AFTER_DEPS)
	$(call compile,-O0 -Werror)

NEON_LINT := build/lint/src/render/soft/tuned/kernels_neon.ok
$(NEON_LINT): NO_SIMD := $(ARM_CHECK_FLAGS)
$(NEON_LINT): private LIBRARY_FLAGS :=
$(NEON_LINT): $(call find,src/render/soft/tuned,*.h)

# Debian's arm64 libraries, unpacked and not installed. Their settings and fonts are left out, so
# that qemu falls back on this machine's.
arm_apt = $(call private_apt,$(ARM_ROOT).apt) -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Dir::State::status=/dev/null
$(ARM_ROOT)/unpacked:
	rm -rf $(ARM_ROOT) && mkdir -p $(ARM_ROOT) $(ARM_ROOT).apt/lists/partial $(ARM_ROOT).apt/archives/partial
	$(arm_apt) update
	$(arm_apt) install -y --download-only --no-install-recommends libc6-dev $(filter %-dev,$(BUILD_PACKAGES) $(TEST_PACKAGES))
	for package in $(ARM_ROOT).apt/archives/*.deb; do dpkg -x $$package $(ARM_ROOT) || exit; done
	cd $(ARM_ROOT) && rm -rf etc var usr/share/font* && \
		find . -type l -lname '/*' -exec sh -c 'for link; do ln -sfnr ".$$(readlink "$$link")" "$$link"; done' - {} +
	rm -r $(ARM_ROOT).apt
	touch $@

build/arm/%.o: override CC = $(ARM_CC)
build/arm/%.o: LIBRARY_FLAGS = $(ARM_FLAGS)
build/arm/%.o: %.c | $(ARM_ROOT)/unpacked
	$(call compile,$(if $(filter src/%,$<),-O2,-Og))

$(VERSION_READERS:%=build/arm/%.o): Makefile

build/arm/%.a: override AR := $(ARM)-ar

build/arm/skerry: build/arm/src/app/main.o build/arm/engine.a | build/arm/bin/qemu_spawn.so
	@$(ARM_CC) -o $@ $^ $(call ARM_LINK,$(WINDOW_LIBRARIES))

build/arm/bin/qemu_spawn.so: tests/ports/qemu_spawn.c | $(ARM_ROOT)/unpacked
	@mkdir -p $(@D)
	@$(ARM_CC) $(TEST_LANGUAGE) -shared -fPIC -o $@ $<

$(filter %/replay,$(ARM_TESTS)): $(call objects,arm,tests/fuzz/replay.c $(FUZZ_SOURCES))
$(filter-out %/replay,$(ARM_TESTS)): build/arm/bin/%: build/arm/tests/unit/%.o
$(ARM_TESTS): build/arm/support.a build/arm/engine.a | build/arm/bin/qemu_spawn.so
	@$(ARM_CC) $(WATCH_ALLOCATIONS) -o $@ $(filter %.o,$^) $(filter %.a,$^) -lcmocka $(call ARM_LINK)

build/arm/bin/%.run: build/arm/bin/%
	@$(QEMU) qemu-aarch64 $< >$<.log 2>&1; status=$$?; cat $<.log; exit $$status

.PHONY: bench-arm
bench-arm: arm-packages ## count soft's instructions a pixel on aarch64, with NEON and without
	@$(MAKE) build/arm/bin/lanes build/arm/bin/qemu_count.so
	$(QEMU) $(PYTHON) -B tests/bench/run.py --parts arm

build/arm/bin/lanes: build/arm/tests/bench/lanes.o build/arm/engine.a | build/arm/bin/qemu_spawn.so
	@$(ARM_CC) -o $@ $^ $(call ARM_LINK)

build/arm/bin/qemu_count.so: tests/bench/qemu_count.c
	@mkdir -p $(@D)
	@$(CC) -O2 -shared -fPIC -o $@ $<
