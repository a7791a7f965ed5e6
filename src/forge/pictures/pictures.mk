# The views by which the look is judged. They need no display.

.PHONY: pictures

pictures: build/skerry ## fixed views into build/pictures and docs/pictures, or VIEWS="..." of them
	$(PYTHON) -B src/forge/pictures/take.py $(VIEWS)
