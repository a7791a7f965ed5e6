# The window systems that a Linux build speaks: those whose development files are installed, or
# WINDOW_SYSTEMS="x11 wayland". Each has its sources and its libraries.

KNOWN_WINDOW_SYSTEMS := x11 wayland
x11_LIBRARIES := x11 xext
wayland_LIBRARIES := wayland-client

is_installed = $(or $(filter deps,$(MAKECMDGOALS)),$(shell pkg-config --exists $(1) && echo yes))
WINDOW_SYSTEMS := $(foreach name,$(KNOWN_WINDOW_SYSTEMS),$(if $(call is_installed,$($(name)_LIBRARIES)),$(name)))

WINDOW_LIBRARIES := glfw3 glew $(foreach name,$(WINDOW_SYSTEMS),$($(name)_LIBRARIES))
OTHER_WINDOW_SOURCES := $(foreach name,$(filter-out $(WINDOW_SYSTEMS),$(KNOWN_WINDOW_SYSTEMS)),src/platform/window/$(name)%)

%/window/unix.o %/window/unix.ok: LANGUAGE += $(WINDOW_SYSTEMS:%=-DWITH_%)

# Written only when the choice changes.
build/release/src/platform/window/unix.o: build/window-systems.txt
build/window-systems.txt: $(if $(subst [$(WINDOW_SYSTEMS)],,[$(file <build/window-systems.txt)]),window-systems-changed)
	@mkdir -p $(@D); echo '$(WINDOW_SYSTEMS)' >$@
.PHONY: window-systems-changed
