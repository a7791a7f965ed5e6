# The views by which the look is judged.

.PHONY: pictures

pictures: build/skerry ## fixed views into build/pictures and docs/pictures, or VIEWS="..." of them
	$(XVFB) $(PYTHON) -B src/forge/pictures/take.py $(VIEWS)
