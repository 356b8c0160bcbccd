# Every target installs the system packages that it needs; scripts/deps.sh lists them.

LINT_VERSION := v2.15.0
LINT := bin/tools/$(LINT_VERSION)/golangci-lint
MESA_CACHE := bin/mesa-cache

.PHONY: run dev build test soak monkey fuzz promise pictures accept gallery lint bench dist clean

# Opens the game, or draws each scene to a PNG where there is no display. ARGS go to the program.
run: build
	@scripts/run.sh $(ARGS)

# Opens the game on the checkout's shaders/, which reload on every save.
dev: build
	bin/voxelcade $(ARGS) --shaders shaders

build:
	@scripts/deps.sh build
	go build -o bin/voxelcade .

test: | $(MESA_CACHE)
	@scripts/deps.sh build display test
	go test -timeout 30m ./...

# The same tests at full size, every picture on two other drivers, and the terrain on an emulated arm64.
soak: | $(MESA_CACHE)
	@scripts/deps.sh build display test soak
	VOXELCADE_SOAK=1 go test -count=1 -p 1 -timeout 90m ./...

# Plays every scene with random input for an hour, the last quarter of it under the race detector.
MONKEY := go test ./internal/app -count=1 -v -timeout 0 -run '^TestRandomInputInEveryScene$$'
SEED := 1
monkey: | $(MESA_CACHE)
	@scripts/deps.sh build display test
	$(MONKEY) -monkey 45m -seed $(SEED)
	$(MONKEY) -race -monkey 15m -seed $(SEED)1

# Feeds each reader of files whatever the fuzzer can think of.
FUZZTIME := 1m
fuzz:
	@scripts/fuzz.sh $(FUZZTIME)

# Adds new commands, flags, keys, and shader inputs and functions to those that must stay.
promise:
	@scripts/deps.sh build
	go test ./internal/cli -count=1 -run '^TestWhatWasReleasedIsStillThere$$' -promise

# Compares every scene with its reference picture, and shows the differences in out/pictures/.
pictures: | $(MESA_CACHE)
	@scripts/deps.sh build display
	go test ./internal/app -count=1 -v -run '^TestReferencePictures$$' $(ACCEPT)

# Makes what is drawn now the reference, wherever it differs, and renews the signatures of doctor --full.
accept: ACCEPT := -accept
accept: pictures
	go test ./internal/doctor -count=1 -v -timeout 30m -run '^TestEveryPictureHasASignature$$' -accept

# Mesa compiles slowly, so the tests share what it has compiled.
test soak monkey pictures accept: export MESA_SHADER_CACHE_DIR := $(CURDIR)/$(MESA_CACHE)
$(MESA_CACHE):
	@mkdir -p $@

# Redraws the pictures in the README and the manual.
gallery: build
	@scripts/display.sh scripts/gallery.sh

# Lints everything, and then the packages whose files differ in a build without cgo.
lint: $(LINT)
	@scripts/deps.sh build
	$(LINT) run ./...
	CGO_ENABLED=0 $(LINT) run . ./internal/cli ./internal/bench

$(LINT):
	GOBIN="$(CURDIR)/$(dir $@)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

bench: build
	bin/voxelcade bench mesh
	bin/voxelcade bench mesh --from bytes
	bin/voxelcade bench terrain
	bin/voxelcade bench serve
	@scripts/display.sh bin/voxelcade bench stream --upload
	@scripts/display.sh bin/voxelcade bench frames sandbox
	@scripts/display.sh bin/voxelcade bench frames hopper
	@scripts/display.sh bin/voxelcade bench frames tictactoe
	@scripts/display.sh bin/voxelcade bench frames planet --set planet.detail=64
	@scripts/display.sh bin/voxelcade bench frames penalty
	go test -run NONE -bench NukeAmongDebris -benchtime 10x ./games/planet/internal/sim
	go test -run NONE -bench TwoHundred -benchtime 3600x ./games/sandbox/internal/creatures
	go test -run NONE -bench SavingInPlay -benchtime 20x ./games/sandbox
	go test -run NONE -bench LargeWorld -benchtime 50x ./world/store

# Builds the Linux and Windows packages into dist/, on Debian or a relative.
dist:
	@scripts/deps.sh build dist
	@scripts/dist.sh

clean:
	rm -rf bin dist out
