# The Windows port, cross-built with MinGW-w64. See docs/platforms.md.

MINGW := x86_64-w64-mingw32
WINDOWS_CC := $(MINGW)-gcc-posix
WINDOWS_COMPILER_PACKAGES := gcc-mingw-w64-x86-64-posix
WINDOWS_PACKAGES := $(WINDOWS_COMPILER_PACKAGES) g++-mingw-w64-x86-64-posix libz-mingw-w64-dev build-essential pkg-config \
	cmake ninja-build nasm debian-archive-keyring libcglm-dev libstb-dev libutfcpp-dev librsvg2-bin icoutils zip

# Raise the number when libraries.mk changes what it builds.
WINDOWS_CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/skerry/windows-1
WINDOWS_PREFIX := $(WINDOWS_CACHE)/prefix
WINDOWS_RELEASE := skerry-$(VERSION)-windows

WINDOWS_LAUNCHER := src/platform/win32/launcher.c
WINDOWS_ONLY := $(filter $(windows.only),$(ALL_SOURCES)) $(wildcard tests/windows/*.c)
WINDOWS_SOURCES := $(filter-out $(FORGE_SOURCES) $(WINDOWS_LAUNCHER),$(call sources_for,windows))

WINDOWS_DEFINES := -D__USE_MINGW_ANSI_STDIO=1 $(patsubst %,-D%_STATIC,GLEW LIBARCHIVE UTF8PROC) -DGLEW_NO_GLU
# The game prints with MinGW's printf, so formats are to be checked against C11's and not Microsoft's.
WINDOWS_FLAGS := '-Dformat(style,...)=format(gnu_printf,__VA_ARGS__)'
# gcc does not align the stack for AVX on Windows, but would use instructions that need it.
WINDOWS_FLAGS += -Wa,-muse-unaligned-vector-move
# MinGW's isnan has a branch for floats, which gcc warns of when it is given a double.
WINDOWS_FLAGS += -Wno-float-conversion
windows_headers = $(foreach folder,. AL freetype2 OpenEXR Imath,$(1) $(2)/$(folder))

# The stack is as large as on Linux, for every thread.
WINDOWS_LINK := -mwindows -static -s -Wl,--stack,8388608 -L$(WINDOWS_PREFIX)/lib $(WINDOWS_PREFIX)/lib/libOpenAL32.dll.a \
	$(addprefix -l,glfw3 glew archive utf8proc freetype cgif tiff Lerc jpeg webpdemux webp vorbisfile vorbisenc vorbis ogg \
		OpenEXRCore-3_1 OpenEXR-3_1 IlmThread-3_1 Iex-3_1 Imath-3_1 zstd lzma bz2 z stdc++ opengl32 dwrite ole32 uuid) -pthread
WINDOWS_DLLS := $(addprefix $(WINDOWS_PREFIX)/bin/,OpenAL32.dll libassimp-5.dll)
# Those whose code is in the program, though libraries.mk does not build them.
WINDOWS_LICENSED_PACKAGES := libz-mingw-w64-dev libcglm-dev libstb-dev libutfcpp-dev mingw-w64-common gcc-mingw-w64-base

.PHONY: windows check-windows windows-compiler windows-libraries

windows: build/$(WINDOWS_RELEASE).zip ## cross-build a zip for Windows in build/

windows-compiler: | $(AFTER_DEPS)
	@$(call install_packages,$(WINDOWS_COMPILER_PACKAGES))

windows-libraries: | windows-compiler
	@$(call install_packages,$(WINDOWS_PACKAGES))
	@mkdir -p $(WINDOWS_CACHE)
	@MAKEFLAGS= flock $(WINDOWS_CACHE) make -rs -C $(WINDOWS_CACHE) -f $(abspath src/package/windows/libraries.mk)

build/windows/%.o: override CC := $(WINDOWS_CC)
build/windows/%.o: LIBRARY_FLAGS := $(WINDOWS_DEFINES) $(call windows_headers,-isystem,$(WINDOWS_PREFIX)/include)
build/windows/%.o: %.c | windows-libraries
	$(call compile,-O2 $(WINDOWS_FLAGS))

$(VERSION_READERS:%=build/windows/%.o): Makefile

build/windows/skerry.ico: src/package/skerry.svg | windows-libraries
	@mkdir -p $(@D)/icon
	@for side in 16 24 32 48 64 256; do rsvg-convert -w $$side -h $$side -o $(@D)/icon/$$side.png $< || exit; done
	@icotool -c -o $@ $(@D)/icon/??.png --raw $(@D)/icon/256.png

build/windows/resources.o: src/package/windows/skerry.rc.in src/package/windows/skerry.manifest build/windows/skerry.ico Makefile
	@sed -e 's/@VERSION@/$(VERSION)/' -e "s/@NUMBERS@/$$(echo $(VERSION) | tr . ,)/" $< | \
		$(MINGW)-windres -I $(@D) -I $(<D) -o $@

build/windows/skerry.exe: $(call objects,windows,$(WINDOWS_SOURCES)) build/windows/resources.o
	@echo "ld $@"
	@$(WINDOWS_CC) -o $@ $^ $(WINDOWS_LINK)

build/windows/skerry.com: $(call objects,windows,$(WINDOWS_LAUNCHER))
	@$(WINDOWS_CC) -s -o $@ $^

# Debian's copyright files refer to the common licences, so those go too.
build/$(WINDOWS_RELEASE).zip: STAGE := build/windows/$(WINDOWS_RELEASE)
build/$(WINDOWS_RELEASE).zip: build/windows/skerry.exe build/windows/skerry.com README.md CHANGELOG.md $(shell find data shaders docs -type f)
	@rm -rf $@ $(STAGE)
	@$(call copy_into,data shaders README.md CHANGELOG.md LICENSE docs,$(STAGE))
	@cp -r build/windows/skerry.exe build/windows/skerry.com $(WINDOWS_DLLS) $(WINDOWS_PREFIX)/licences $(STAGE)
	@cp -rL /usr/share/common-licenses $(STAGE)/licences
	@$(foreach package,$(WINDOWS_LICENSED_PACKAGES),cp /usr/share/doc/$(package)/copyright $(STAGE)/licences/$(package).txt &&) :
	@cd build/windows && zip -qrX ../$(@F) $(WINDOWS_RELEASE)
	@rm -r $(STAGE)
	@echo "made $@"

# The check and the linter read Linux's copies of the libraries' headers, so they need none built.
WINDOWS_CHECK_FLAGS = $(WINDOWS_DEFINES) $(call windows_headers,-idirafter,/usr/include) \
	-idirafter /usr/include/$(shell $(CC) -print-multiarch)
# The other files that are most likely to differ: those that use a library or the system, or what msvcrt lacks.
WINDOWS_CHECKED = $(shell grep -lP '\#include <(?!cglm|ctype|limits|math|stdarg|float|assert|immintrin)|\baligned_alloc|timespec|"platform/os.h"' \
	$(filter-out $(WINDOWS_ONLY),$(WINDOWS_SOURCES)))

check-windows: LIBRARY_FLAGS := $(WINDOWS_CHECK_FLAGS) -DSKERRY_VERSION='""'
check-windows: WARNINGS += -Werror
check-windows: $(call objects,windows-check,$(filter src/%,$(WINDOWS_ONLY))) ## compile the Windows files, and check the others' syntax for Windows
	@$(WINDOWS_CC) $(LANGUAGE) $(WARNINGS) $(WINDOWS_FLAGS) -U__SSE__ -U__SSE2__ -fsyntax-only $(WINDOWS_CHECKED)

build/windows-check/%.o: override CC := $(WINDOWS_CC)
build/windows-check/%.o: %.c | windows-compiler
	$(call compile,-O0 $(WINDOWS_FLAGS))

$(WINDOWS_ONLY:%.c=build/lint/%.ok): LIBRARY_FLAGS := $(WINDOWS_CHECK_FLAGS)
$(WINDOWS_ONLY:%.c=build/lint/%.ok): build/lint/%.ok: %.c .clang-tidy $(wildcard src/platform/*.h src/platform/*/*.h) | windows-compiler
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- --target=$(MINGW) -idirafter /usr/$(MINGW)/include $(LANGUAGE) >$@.log 2>&1 || { cat $@.log; exit 1; }
	@touch $@
