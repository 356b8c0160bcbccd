package app

import (
	"os"
	"path/filepath"
	"time"

	"voxelcade/internal/files"
	"voxelcade/world/guard"
)

// takeScreenshot saves the frame that has just been composed, and tells the player how that went.
func (l *loop) takeScreenshot(width, height int) {
	name := time.Now().Format("2006-01-02_15-04-05.000") + ".png"
	path := guard.FreeName(filepath.Join(l.options.Folders.Screenshots(), name), nil)
	if err := l.saveFrame(path, width, height); err != nil {
		l.say(err.Error())
		return
	}
	l.say("Saved " + path)
}

func (p *presenter) saveFrame(path string, width, height int) error {
	picture, err := p.display.NextPicture(&p.frame, width, height)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return files.WriteError(path, err)
	}
	return files.SavePicture(path, picture)
}
