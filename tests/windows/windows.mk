# The Windows port under Wine. See docs/platforms.md.

WINE_PACKAGES := wine wine64 unzip libarchive-tools libtiff-tools openexr draco
WINE_HELPERS := build/windows/tests/explorer.exe build/windows/tests/xinput1_4.dll

.PHONY: test-windows bench-windows wine-packages

wine-packages: | $(AFTER_DEPS)
	@$(call install_packages,$(BUILD_PACKAGES) $(TEST_PACKAGES) $(WINDOWS_PACKAGES) $(WINE_PACKAGES))

# A second make, so that it sees the packages.
test-windows: wine-packages ## run the Windows zip under Wine; installs what it needs
	@$(MAKE) windows build/skerry $(WINE_HELPERS)
	$(XVFB) env $(call port_tests,test_windows)

bench-windows: wine-packages ## time soft under Wine beside Linux
	@$(MAKE) windows build/skerry
	$(XVFB) $(PYTHON) -B tests/bench/run.py --parts windows

build/windows/tests/explorer.exe: build/windows/tests/windows/explorer.o
	@$(WINDOWS_CC) -mwindows -municode -o $@ $<

build/windows/tests/xinput1_4.dll: build/windows/tests/windows/xinput.o
	@$(WINDOWS_CC) -shared -o $@ $<
