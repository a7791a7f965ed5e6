# The Windows port under Wine. See docs/platforms.md.

WINE_PACKAGES := wine wine64 unzip libarchive-tools libtiff-tools openexr draco
WINE_HELPERS := build/windows/tests/explorer.exe build/windows/tests/xinput1_4.dll

.PHONY: test-windows wine-packages

wine-packages: | windows-libraries
	@$(call install_packages,$(BUILD_PACKAGES) $(TEST_PACKAGES) $(WINE_PACKAGES))

ifneq ($(filter test-windows bench-windows,$(MAKECMDGOALS)),)
$(call objects,release,$(SOURCES)): | wine-packages
endif

test-windows: windows build/skerry $(WINE_HELPERS) | wine-packages ## run the Windows zip under Wine, or TESTS="..." of its tests
	$(XVFB) env PYTHONPATH=tests/product:tests/bench:tests/windows $(PYTHON) -B -m unittest $(or $(TESTS),test_windows)

.PHONY: bench-windows
bench-windows: windows build/skerry | wine-packages ## time soft under Wine beside Linux
	$(XVFB) $(PYTHON) -B tests/bench/run.py --parts windows

build/windows/tests/explorer.exe: build/windows/tests/windows/explorer.o
	@$(WINDOWS_CC) -mwindows -municode -o $@ $<

build/windows/tests/xinput1_4.dll: build/windows/tests/windows/xinput.o
	@$(WINDOWS_CC) -shared -o $@ $<
