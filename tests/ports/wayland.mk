# The Wayland port's checks, and the packages'.

# Runs the Python module $(1), or the TESTS="..." that are asked for.
port_tests = PYTHONPATH=tests/product:tests/ports:tests/bench:tests/windows $(PYTHON) -B -m unittest $(or $(TESTS),$(1))
WAYLAND_TEST_PACKAGES := weston libegl-mesa0 libdecor-0-plugin-1-cairo
# Debian 12's GLFW 3.3 for Wayland. Installing it would remove the one for X11.
DEBIAN_WAYLAND_GLFW := build/glfw/debian/libglfw.so.3

.PHONY: check-wayland test-wayland test-packages wayland-test-packages

check-wayland: build/skerry-wayland ## compile the window for Wayland alone, with no X11 header in reach

# The system's headers, less X11's.
build/no-x11/usr/include: | $(AFTER_DEPS)
	@mkdir -p $@ && ln -s /usr/include/* $@ && rm -f $@/X11 $@/xcb

NO_X11_SOURCES := $(filter-out %/x11.c,$(filter src/platform/window/%,$(SOURCES))) src/render/gl/features.c

build/no-x11/%.o: override WINDOW_SYSTEMS := wayland
build/no-x11/%.o: %.c | build/no-x11/usr/include
	$(call compile,-Og -Werror --sysroot=build/no-x11)

build/skerry-wayland: $(call objects,no-x11,$(NO_X11_SOURCES)) build/release/src/app/main.o build/release/engine.a
	@$(CC) $(LDFLAGS) -o $@ $^ $(filter-out -lX11 -lXext,$(WINDOW_LINK)) $(ENGINE_LINK)

wayland-test-packages: | $(AFTER_DEPS)
	@$(call install_packages,$(BUILD_PACKAGES) $(TEST_PACKAGES) $(GLFW_PACKAGES) $(WAYLAND_TEST_PACKAGES))

$(DEBIAN_WAYLAND_GLFW): | $(OWN_GLFW)
	@mkdir -p $(@D)
	cd $(@D) && apt-get -qq -o APT::Sandbox::User="$$(id -un)" download libglfw3-wayland && dpkg -x *.deb . && cp usr/lib/*/$(@F) .

# A second make, so that it sees the packages.
test-wayland: wayland-test-packages ## the program in Weston, on each build of GLFW; installs what it needs
	@$(MAKE) build/skerry build/skerry-wayland $(OWN_GLFW) $(DEBIAN_WAYLAND_GLFW)
	$(XVFB) env $(call port_tests,test_wayland)

test-packages: wayland-test-packages ## make the tarball and the Debian package, and try them outside the checkout
	@$(MAKE) dist
	@$(MAKE) deb
	$(XVFB) env $(call port_tests,test_packages)
