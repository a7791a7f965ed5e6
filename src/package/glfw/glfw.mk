# GLFW 3.4, which speaks both X11 and Wayland. Debian 12 has only 3.3, which speaks one or the other,
# so this builds Debian 13's source.

OWN_GLFW := build/glfw/libglfw.so.3
GLFW_PACKAGES := cmake libwayland-dev libxkbcommon-dev libxrandr-dev libxinerama-dev libxcursor-dev libxi-dev

.PHONY: glfw-packages
glfw-packages: | $(AFTER_DEPS)
	@$(call install_packages,$(GLFW_PACKAGES))

build/glfw/trixie/sources.updated: | glfw-packages

$(OWN_GLFW): src/package/glfw/no-seat.patch | build/glfw/trixie/sources.updated
	$(call unpack_source,$(@D)/trixie,glfw3,$(@D)/source)
	patch -s -p1 -d $(@D)/source <$<
	cmake -S $(@D)/source -B $(@D)/source/build --log-level=WARNING -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=ON \
		$(foreach part,EXAMPLES TESTS DOCS,-DGLFW_BUILD_$(part)=OFF) >$(@D)/build.log
	+cmake --build $(@D)/source/build >>$(@D)/build.log
	cp $(@D)/source/LICENSE.md $@.copyright
	strip -o $@ $(@D)/source/build/src/$(@F)
