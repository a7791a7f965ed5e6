# Fuzzing; see fuzz.h. What libFuzzer learns stays in build/fuzz/corpus/ for the next run, and a
# fault's input lands in build/fuzz/found/: once it is mended, keep that in tests/fuzz/inputs/TARGET/.

FUZZ_SECONDS ?= 300
FUZZ_CC ?= clang
FUZZ_SOURCES := tests/fuzz/fuzz.c $(call find,tests/fuzz/targets,*.c)
FUZZ_LIMITS := -timeout=60 -rss_limit_mb=2048 -max_len=16384

.PHONY: fuzz test-fuzz

test-unit: test-fuzz

test-fuzz: build/tests/fuzz/replay.run ## the fuzz targets on their seeds and kept inputs

fuzz: build/fuzz/fuzzer build/tests/fuzz/replay ## fuzz each parser, or TARGETS="...", for FUZZ_SECONDS; needs clang
	@mkdir -p build/fuzz/found
	@build/tests/fuzz/replay --seeds build/fuzz/corpus >build/fuzz/targets
	@for target in $(or $(TARGETS),$$(cat build/fuzz/targets)); do \
		log=build/fuzz/$$target.log; \
		FUZZ_TARGET=$$target $< $(FUZZ_LIMITS) -max_total_time=$(FUZZ_SECONDS) \
			-artifact_prefix=build/fuzz/found/$$target- build/fuzz/corpus/$$target \
			$$(ls -d tests/fuzz/inputs/$$target 2>/dev/null) >$$log 2>&1 || \
			{ grep -v '^#[0-9]' $$log | tail -60; failed=1; }; \
		echo "$$target: $$(tail -1 $$log)"; \
	done; [ -z "$$failed" ]

build/tests/fuzz/replay: $(call objects,asan,tests/fuzz/replay.c $(FUZZ_SOURCES)) build/asan/support.a build/asan/engine.a
	@mkdir -p $(@D)
	$(CC) $(ADDRESS_CHECKS) -o $@ $^ -lcmocka $(ENGINE_LINK)

build/fuzz/fuzzer: $(call objects,fuzz,tests/fuzz/libfuzzer.c $(FUZZ_SOURCES)) build/fuzz/support.a build/fuzz/engine.a
	$(FUZZ_CC) $(ADDRESS_CHECKS) -fsanitize=fuzzer -o $@ $^ -lcmocka $(ENGINE_LINK)

# Only code that reads files guides the search: counting the renderer's branches would slow it down.
FUZZ_GUIDED := src/formats/% src/content/% src/store/% src/text/language.c src/core/ini% \
	src/core/reader.c src/core/strings.c src/asset/model.c src/asset/clip.c \
	src/app/% src/render/glsl/compile_log.c

# Older clang does not define the macro that makes arenas poison their gaps.
build/fuzz/%.o: override CC := $(FUZZ_CC)
build/fuzz/%.o: %.c | $(AFTER_DEPS)
	$(call compile,$(ADDRESS_CHECKS) -w -D__SANITIZE_ADDRESS__ $(if $(filter $(FUZZ_GUIDED),$<),-fsanitize=fuzzer-no-link))
