# Debian's source packages, whose signatures apt checks. apt works in a folder of ours, so the
# system's lists stay as they are.

private_apt = apt-get -qq -o Dir::State::Lists='$(abspath $(1))/lists' -o Dir::Cache='$(abspath $(1))' \
	-o APT::Sandbox::User="$$(id -un)"
source_apt = $(call private_apt,$(1)) -o Dir::Etc::SourceList='$(abspath $(1))/sources.list' -o Dir::Etc::SourceParts=-
MIRROR = $(firstword $(shell apt-get indextargets --format '$$(REPO_URI)' 'Label: Debian'))

# FOLDER/RELEASE/sources.updated stands for the list of that release's sources.
%/sources.updated:
	@[ -n '$(MIRROR)' ] || { echo 'apt knows no mirror of Debian: this needs Debian, and apt-get update'; exit 1; }
	@mkdir -p $*/lists/partial
	@echo 'deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(MIRROR) $(notdir $*) main' >$*/sources.list
	@$(call source_apt,$*) update --error-on=any
	@touch $@

# Unpacks the package $(2), from the list in the folder $(1), as the folder $(3).
define unpack_source
	@rm -rf $(3) $(3).part && mkdir -p $(3).part
	@cd $(3).part && $(call source_apt,$(1)) source --only-source $(2) >/dev/null
	@mv $(3).part/*/ $(3) && rm -r $(3).part
endef
