# Every target installs the system packages that it needs; scripts/deps.sh lists them.

LINT_VERSION := v2.15.0
LINT := bin/tools/$(LINT_VERSION)/golangci-lint

.PHONY: run build test soak lint bench clean

# Opens the game, or draws each scene to a PNG where there is no display. ARGS go to the program.
run: build
	@scripts/run.sh $(ARGS)

build:
	@scripts/deps.sh build
	go build -o bin/voxelcade .

test:
	@scripts/deps.sh build display test
	go test ./...

# The same tests at full size, and the terrain on an emulated arm64.
soak:
	@scripts/deps.sh build display test soak
	VOXELCADE_SOAK=1 go test -count=1 -p 1 -timeout 90m ./...

lint: $(LINT)
	@scripts/deps.sh build
	$(LINT) run ./...

$(LINT):
	GOBIN="$(CURDIR)/$(dir $@)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

bench: build
	bin/voxelcade bench mesh
	bin/voxelcade bench terrain
	@scripts/display.sh bin/voxelcade bench stream --upload
	@scripts/display.sh bin/voxelcade bench frames sandbox
	@scripts/display.sh bin/voxelcade bench frames hopper
	@scripts/display.sh bin/voxelcade bench frames tictactoe
	@scripts/display.sh bin/voxelcade bench frames planet --set planet.detail=64
	@scripts/display.sh bin/voxelcade bench frames penalty
	go test -run NONE -bench NukeAmongDebris -benchtime 10x ./games/planet/internal/sim

clean:
	rm -rf bin out
