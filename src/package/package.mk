# Installing and packaging. The game finds its files from its own location, so one build serves
# every PREFIX.

PREFIX ?= /usr/local
ROOT = $(DESTDIR)$(PREFIX)
RELEASE := skerry-$(VERSION)-$(shell uname -m)

# What goes outside share/skerry and share/doc/skerry, as MODE:FROM:TO.
LOOSE_FILES := \
	755:build/skerry:bin/skerry \
	644:build/skerry.6:share/man/man6/skerry.6 \
	644:src/package/skerry.desktop:share/applications/skerry.desktop \
	644:src/package/skerry.svg:share/icons/hicolor/scalable/apps/skerry.svg \
	644:src/package/skerry.bash:share/bash-completion/completions/skerry
part = $(word $(1),$(subst :, ,$(2)))

# Copies files and folders into a folder, readable by all whatever the umask.
copy_into = mkdir -p $(2) && tar -c --owner=0 --group=0 --mode=u=rwX,go=rX $(1) | tar -xp -C $(2)

include src/package/debian_sources.mk
include src/package/glfw/glfw.mk

# The tarball's GLFW. Where the system has 3.4 or later, its libglfw.so.3 will do.
DIST_GLFW ?= $(OWN_GLFW)
# Only the importer's child process loads it, so ldd does not list it. See formats/import/worker.c.
ASSIMP = $(shell $(CC) -print-file-name=libassimp.so.5)

.PHONY: install uninstall dist dist-folder deb

# It uninstalls first, since a file left over from another version would pass for a user's own.
install: build/skerry build/skerry.6 ## install under PREFIX (/usr/local), inside DESTDIR
	$(MAKE) uninstall
	$(foreach file,$(LOOSE_FILES),\
		install -D -m $(call part,1,$(file)) $(call part,2,$(file)) '$(ROOT)/$(call part,3,$(file))' &&) :
	install -d '$(ROOT)/share/skerry' '$(ROOT)/share/doc/skerry'
	$(call copy_into,data shaders,'$(ROOT)/share/skerry')
	$(call copy_into,README.md CHANGELOG.md LICENSE docs,'$(ROOT)/share/doc/skerry')
	{ find data shaders -depth -printf 'share/skerry/%p\n'; \
	  find README.md CHANGELOG.md LICENSE docs -depth -printf 'share/doc/skerry/%p\n'; } >build/installed.txt
	install -m 644 build/installed.txt '$(ROOT)/share/skerry/installed.txt'

# It goes by the list that install left, so files that someone added stay, with their folders.
uninstall: ## remove what install put under PREFIX
	rm -f $(foreach file,$(LOOSE_FILES),'$(ROOT)/$(call part,3,$(file))')
	@[ ! -f '$(ROOT)/share/skerry/installed.txt' ] || { cd '$(ROOT)' && \
	  { cat share/skerry/installed.txt; printf '%s\n' share/skerry/installed.txt share/skerry share/doc/skerry; } | \
	  while read -r path; do \
	    if [ -d "$$path" ]; then rmdir --ignore-fail-on-non-empty "$$path"; else rm -f "$$path"; fi || exit; \
	  done; }

dist: dist-folder ## a tarball in build/ that runs where it is unpacked
	tar -czf build/$(RELEASE).tar.gz --owner=0 --group=0 --mode=u=rwX,go=rX -C build $(RELEASE)
	rm -rf build/$(RELEASE)

# An RPATH, unlike a RUNPATH, also serves the libraries' own libraries.
dist-folder: build/release/src/app/main.o build/release/engine.a $(DIST_GLFW)
	rm -rf build/$(RELEASE)
	$(call copy_into,data shaders README.md CHANGELOG.md LICENSE docs,build/$(RELEASE))
	cp src/package/skerry.desktop src/package/skerry.svg build/$(RELEASE)
	$(CC) $(LDFLAGS) -s -Wl,--disable-new-dtags,-rpath,'$$ORIGIN/lib' -o build/$(RELEASE)/skerry \
		$(filter %.o %.a,$^) $(WINDOW_LINK) $(ENGINE_LINK)
	$(PYTHON) -B src/package/bundle.py build/$(RELEASE) build/$(RELEASE)/skerry $(DIST_GLFW) $(realpath $(dir $(ASSIMP)))/$(notdir $(ASSIMP))

deb: build/skerry build/skerry.6 ## a Debian package in build/
	rm -rf build/deb
	$(MAKE) install DESTDIR=build/deb/debian/skerry PREFIX=/usr
	cp src/package/control src/package/shlibs.local build/deb/debian
	printf 'skerry (%s) unstable; urgency=low\n\n  * Release.\n\n -- %s  %s\n' $(VERSION) \
		"$$(sed -n 's/^Maintainer: //p' src/package/control)" "$$(date -R)" >build/deb/debian/changelog
	cd build/deb/debian/skerry/usr && strip bin/skerry && gzip -9n share/man/man6/skerry.6 && \
		mv share/doc/skerry/LICENSE share/doc/skerry/copyright && rm share/skerry/installed.txt
	cd build/deb && install -d debian/skerry/DEBIAN && dpkg-shlibdeps debian/skerry/usr/bin/skerry && \
		dpkg-gencontrol -Pdebian/skerry && dpkg-deb --root-owner-group --build debian/skerry ..

# The options come from the program's own help, so that the two cannot differ.
build/skerry.6: src/package/skerry.6.in build/skerry
	for verb in '' view info convert replay bench; do build/skerry $$verb --help; done | grep '^  --' | sort -u | \
		sed -E 's/^  (--[a-z-]+)( [^ ]+)? +/.TP\n\\fB\1\\fR\2\n/; s/-/\\-/g' >$@.options
	sed -e 's/@VERSION@/$(VERSION)/' -e '/^@OPTIONS@/{r $@.options' -e 'd}' $< >$@
