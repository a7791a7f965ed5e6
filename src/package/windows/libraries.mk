# Cross-builds the libraries of the Windows port from Debian's sources. windows.mk runs it in the
# cache folder, where it leaves prefix/. Delete built/NAME there to have one built again.

HOST := x86_64-w64-mingw32
PREFIX := $(CURDIR)/prefix
ZLIB := /usr/$(HOST)/lib/libz.a
export PKG_CONFIG_LIBDIR := $(PREFIX)/lib/pkgconfig
# The game's own flags are not for these.
unexport DESTDIR CC CFLAGS CXXFLAGS CPPFLAGS LDFLAGS

# Debian's source packages, each after those that it uses.
LIBRARIES := glfw3 glew cgif utf8proc bzip2 xz-utils libzstd libarchive freetype libjpeg-turbo libwebp \
	lerc tiff libogg libvorbis imath openexr openal-soft draco assimp
FROM_TRIXIE := glfw3 cgif tiff openal-soft zlib

# A library with NAME.files is just those, compiled. The others have CMake's NAME.options.
glew.files := -DGLEW_STATIC -DGLEW_NO_GLU -Iinclude src/glew.c
glew.headers := include/GL
cgif.files := -Iinc src/*.c
cgif.headers := inc/cgif.h
utf8proc.files := -DUTF8PROC_STATIC utf8proc.c
utf8proc.headers := utf8proc.h
bzip2.files := blocksort.c bzlib.c compress.c crctable.c decompress.c huffman.c randtable.c
bzip2.headers := bzlib.h
bzip2.name := bz2
libzstd.files := -DZSTD_DISABLE_ASM lib/common/*.c lib/compress/*.c lib/decompress/*.c
libzstd.headers := lib/zstd.h lib/zstd_errors.h
libzstd.name := zstd

off = $(foreach name,$(2),-D$(1)$(name)=OFF)
glfw3.options := $(call off,GLFW_BUILD_,EXAMPLES TESTS DOCS)
freetype.options := $(foreach name,BZIP2 PNG HARFBUZZ BROTLI,-DFT_DISABLE_$(name)=ON)
libjpeg-turbo.options := -DENABLE_SHARED=OFF -DWITH_TURBOJPEG=OFF
libwebp.options := $(call off,WEBP_BUILD_,ANIM_UTILS CWEBP DWEBP GIF2WEBP IMG2WEBP VWEBP WEBPINFO LIBWEBPMUX WEBPMUX EXTRAS)
tiff.options := $(call off,tiff-,tools tests contrib docs opengl) -Dcxx=OFF -DCMAKE_C_FLAGS='-DLERC_STATIC -DLZMA_API_STATIC'
libogg.options := -DINSTALL_DOCS=OFF
openexr.options := $(call off,OPENEXR_,BUILD_TOOLS INSTALL_TOOLS INSTALL_EXAMPLES)
# A DLL, so that a user can replace it, as its licence asks.
openal-soft.options := $(call off,ALSOFT_,UTILS EXAMPLES EAX EMBED_HRTF_DATA) -DCMAKE_CXX_FLAGS_RELEASE='-O2 -DNDEBUG'
# A DLL, since only the importer's child process loads it.
assimp.options := $(call off,ASSIMP_BUILD_,ALL_IMPORTERS_BY_DEFAULT TESTS ASSIMP_TOOLS ZLIB) \
	$(foreach name,GLTF_IMPORTER FBX_IMPORTER MINIZIP,-DASSIMP_BUILD_$(name)=ON) -DBUILD_SHARED_LIBS=ON \
	-DASSIMP_NO_EXPORT=ON -DASSIMP_WARNINGS_AS_ERRORS=OFF -DASSIMP_IGNORE_GIT_HASH=ON -DDRACO_LIBRARIES='$(PREFIX)/lib/libdraco.a' \
	-DZLIB_LIBRARY_REL=$(ZLIB) -DZLIB_LIBRARY_DBG=$(ZLIB) \
	-DCMAKE_CXX_FLAGS='-DASSIMP_ENABLE_DRACO=1 -I$(PREFIX)/include -I$(PREFIX)/include/stb -I$(PREFIX)/include/utf8cpp'

# C++ is built with -O1, which takes half the time.
CMAKE_OPTIONS := -G Ninja -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=x86_64 \
	-DCMAKE_C_COMPILER=$(HOST)-gcc-posix -DCMAKE_CXX_COMPILER=$(HOST)-g++-posix -DCMAKE_RC_COMPILER=$(HOST)-windres \
	-DCMAKE_FIND_ROOT_PATH='/usr/$(HOST);$(PREFIX)' $(foreach kind,INCLUDE LIBRARY PACKAGE,-DCMAKE_FIND_ROOT_PATH_MODE_$(kind)=ONLY) \
	-DCMAKE_INSTALL_PREFIX='$(PREFIX)' -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF \
	-DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG' -DCMAKE_CXX_FLAGS_RELEASE='-O1 -DNDEBUG' \
	-DCMAKE_SHARED_LINKER_FLAGS='-static -s' -DZLIB_LIBRARY=$(ZLIB)

# The large C++ libraries spend much of their time on the same headers. TARGET, then its headers.
STANDARD_HEADERS := algorithm array atomic chrono functional iostream map memory mutex sstream string unordered_map vector
openexr.precompiled := OpenEXR ImfHeader.h
openal-soft.precompiled := OpenAL $(STANDARD_HEADERS)
assimp.precompiled := assimp $(STANDARD_HEADERS)
precompile = echo 'target_precompile_headers($(firstword $(1)) PRIVATE \
	$(foreach header,$(wordlist 2,$(words $(1)),$(1)),$$<$$<COMPILE_LANGUAGE:CXX>:<$(header)$$<ANGLE-R>>))' >>CMakeLists.txt

define with_cmake
$(if $($*.precompiled),$(call precompile,$($*.precompiled)) &&) \
cmake -S . -B cross $(CMAKE_OPTIONS) $($*.options) && cmake --build cross && cmake --install cross
endef

define with_compiler
$(HOST)-gcc-posix -O2 -c $($*.files) && $(HOST)-ar rcs '$(PREFIX)/lib/lib$(or $($*.name),$*).a' *.o && \
cp -r $($*.headers) '$(PREFIX)/include'
endef

# Its CMake files crash CMake 3.25. It takes the encoding of names from setlocale, which in msvcrt
# cannot say UTF-8; given no locale it takes the program's code page, which the manifest sets.
define libarchive.recipe
sed -i 's/locale = setlocale(LC_CTYPE, NULL)/locale = NULL/' libarchive/archive_string.c && \
./configure --host=$(HOST) --prefix='$(PREFIX)' CC=$(HOST)-gcc-posix CFLAGS=-O2 \
	CPPFLAGS='-I$(PREFIX)/include -DLZMA_API_STATIC' LDFLAGS='-L$(PREFIX)/lib' \
	$(addprefix --disable-,shared bsdtar bsdcat bsdcpio dependency-tracking) \
	$(addprefix --without-,xml2 expat openssl cng iconv lz4 libb2) && \
$(MAKE) -j$$(nproc) install ACLOCAL=: AUTOMAKE=: AUTOCONF=: AUTOHEADER=:
endef

# Only the decoder of what glTF allows, as one file: its CMake files build the encoder and tools too.
define draco.recipe
printf '#define DRACO_%s_SUPPORTED\n' MESH_COMPRESSION NORMAL_ENCODING STANDARD_EDGEBREAKER >src/draco/draco_features.h && \
find $(addprefix src/draco/,attributes compression core mesh metadata point_cloud) -name '*.cc' | \
	grep -v 'test\|encod\|kd_tree\|points_tree\|cycle_timer' | sort | sed 's/.*/#include "&"/' >decoder.cc && \
$(HOST)-g++-posix -O1 -DNDEBUG -Isrc -c decoder.cc && $(HOST)-ar rcs '$(PREFIX)/lib/libdraco.a' decoder.o && \
cd src && find draco -name '*.h' | xargs cp --parents -t '$(PREFIX)/include'
endef

# Debian takes minizip and the DLL's resources out of assimp's sources, and has it ask CMake for Draco.
define assimp.recipe
cp -rT ../zlib/contrib/minizip contrib/unzip && touch contrib/unzip/crypt.c && \
sed -i -e '/^find_package(draco/d' -e 's|res/assimp.rc||' code/CMakeLists.txt && $(with_cmake)
endef

.NOTPARALLEL:
.SECONDARY:
.DELETE_ON_ERROR:

all: $(LIBRARIES:%=built/%)
	@rm -rf source apt

built/assimp: | source/zlib

built/%: | source/% prefix
	@echo "building $* for Windows"
	@(cd source/$* && $(or $($*.recipe),$(if $($*.files),$(with_compiler),$(with_cmake)))) >source/$*.log 2>&1 || \
		{ tail -n 30 source/$*.log; exit 1; }
	@cp source/$*/debian/copyright prefix/licences/$*.txt
	@touch $@

# The libraries that are only headers are the same for every system.
prefix:
	mkdir -p built $(addprefix prefix/,include lib licences)
	cp -rL $(addprefix /usr/include/,cglm stb utf8cpp) prefix/include

include $(dir $(lastword $(MAKEFILE_LIST)))../debian_sources.mk

source/%: | apt/bookworm/sources.updated apt/trixie/sources.updated
	$(call unpack_source,apt/$(if $(filter $*,$(FROM_TRIXIE)),trixie,bookworm),$*,$@)
