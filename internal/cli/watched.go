package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"voxelcade/internal/bench"
	"voxelcade/internal/crash"
	"voxelcade/internal/files"
)

// runWatched runs a game that has something to save, and has a crash of it reported. The command is what the report
// calls the run, and journalPath is that of the player's own recording, if any. The watcher that play gets may be nil.
func runWatched(folders files.Folders, command, journalPath string, play func(context.Context, *crash.Watcher) error) error {
	// An interrupt ends the game in good order, so that the world is saved and the journal is whole. Other commands just end.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	// Without this, a message to a closed pipe would end the game unsaved.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	watcher, err := crash.Watch(folders.Crashes(), journalPath)
	if err != nil {
		// Having no crash reports is no reason not to play.
		return play(ctx, nil)
	}
	watcher.Describe("version", version())
	watcher.Describe("cpu", bench.CPU())
	watcher.DescribeCommand(command, os.Args[1:])
	watcher.Hide(folders.Data)
	watcher.Hide(folders.Config)
	return watcher.Guard(func() error { return play(ctx, watcher) })
}
