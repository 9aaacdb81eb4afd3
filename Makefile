# The front door. CMake does the building; scripts/setup.sh sees to the packages that each target needs.

BUILD ?= build
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
# CMAKE_ARGS go to cmake, and ARGS to ctest or to the drawing benchmark, which then runs alone.

# $(call configure,TESTS,BENCH)
configure = cmake -G Ninja -S . -B "$(BUILD)" -DCMAKE_INSTALL_PREFIX="$(PREFIX)" \
	-DKINEO_TESTS=$(1) -DKINEO_BENCH=$(2) $(CMAKE_ARGS)
compile = cmake --build "$(BUILD)" --parallel $(JOBS)
sources = find include src cli examples tests bench node/addon -name node_modules -prune -o \( -name '*.[ch]' -o -name '*.cpp' \)

.PHONY: all demo test bench install deb lint format clean
.NOTPARALLEL:

all:
	@scripts/setup.sh build
	$(call configure,OFF,OFF)
	$(compile)

demo: all
	@scripts/demo.sh "$(BUILD)"

test:
	@scripts/setup.sh build test
	$(call configure,ON,ON)
	$(compile)
	cd "$(BUILD)" && ctest --parallel $(JOBS) --output-on-failure $(ARGS)

bench:
	@scripts/setup.sh build bench
	$(call configure,OFF,ON)
	$(compile) --target kineo-bench kineo-bench-motion kineo-bench-physics
	for folder in bench bench/motion; do \
		if [ -f $$folder/package.json ] && command -v npm >/dev/null; then (cd $$folder && npm ci) || exit; fi; \
	done
	"$(BUILD)/bench/kineo-bench" $(ARGS)
	$(if $(ARGS),,"$(BUILD)/bench/physics/kineo-bench-physics")
	$(if $(ARGS),,"$(BUILD)/bench/motion/kineo-bench-motion")
	$(if $(ARGS),,if [ -d node/node_modules ]; then cd node && KINEO_BUILD="$(abspath $(BUILD))" npm run build && npm run bench; fi)

install: all
	cmake --install "$(BUILD)"

deb:
	@scripts/setup.sh deb
	$(MAKE) all PREFIX=/usr
	cd "$(BUILD)" && cpack

lint:
	@scripts/setup.sh build test lint
	$(sources) -exec clang-format --dry-run --Werror {} +
	find .ci/run node/build.sh scripts tests \( -name '*.sh' -o -name run \) -exec shellcheck --external-sources {} +
	tests/web/lint.sh
	$(call configure,ON,ON)
	run-clang-tidy -p "$(BUILD)" -j $(JOBS) -quiet -extra-arg=-Wno-unknown-warning-option

format:
	@scripts/setup.sh lint
	$(sources) -exec clang-format -i {} +

clean:
	if [ -f "$(BUILD)/CMakeCache.txt" ]; then rm -rf "$(BUILD)"; fi
