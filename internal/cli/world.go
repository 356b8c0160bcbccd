package cli

import (
	"fmt"
	"strings"
	"time"

	"voxelcade/assets"
	"voxelcade/games/kit/text"
	"voxelcade/world/store"
)

type worldCommands struct {
	List     worldList     `cmd:"" help:"List the saved worlds, the last played first."`
	Check    worldCheck    `cmd:"" help:"Read the whole of a world, and say whether it is sound."`
	Backup   worldBackup   `cmd:"" help:"Copy a world, even while it is being played."`
	Restore  worldRestore  `cmd:"" help:"Put a backup in the place of a world, whose own file is kept beside it."`
	Delete   worldDelete   `cmd:"" help:"Move a world to the trash, where it stays for 30 days."`
	Undelete worldUndelete `cmd:"" help:"Bring a world back from the trash."`
	Map      worldMap      `cmd:"" help:"Draw a world from above."`
	Places   worldPlaces   `cmd:"" help:"List what lies around the start of a new world."`
	Export   worldExport   `cmd:"" help:"Write a box of a world as a voxel file or a mesh."`
}

func (env *environment) worlds() store.Folder {
	return store.Folder{Dir: env.folders.Data, Blocks: assets.BaseBlocks().Table, Warn: env.warn}
}

// worldName is the argument of a command for one world.
type worldName struct {
	Name string `arg:"" help:"The world's name."`
}

// printable returns the name as it can be printed within a line.
func (n worldName) printable() string { return text.EscapeControls(strings.TrimSpace(n.Name)) }

type worldCheck struct{ worldName }

func (c *worldCheck) Run(env *environment) error {
	header, err := env.worlds().Check(c.Name)
	if err != nil {
		return err
	}
	const verdict = "%s is sound: seed %d, terrain version %d, edited chunks %d\n"
	_, err = fmt.Fprintf(env.out, verdict, c.printable(), header.Seed, header.Generator, header.Chunks)
	return err
}

type worldBackup struct {
	worldName
	Output string `short:"o" placeholder:"FILE.db" help:"Where to put the copy, if not among the world's backups."`
}

func (c *worldBackup) Run(env *environment) error {
	path, err := env.worlds().Backup(c.Name, c.Output)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(env.out, path)
	return err
}

type worldRestore struct {
	worldName
	File string `arg:"" optional:"" help:"A backup; by default, the world's latest that is sound."`
}

func (c *worldRestore) Run(env *environment) error {
	restored, err := env.worlds().Restore(c.Name, c.File)
	if err != nil {
		return err
	}
	fmt.Fprintf(env.out, "%s is restored as of %s, from %s\n", c.printable(), restored.Saved.Format(time.DateTime), restored.From)
	if restored.Aside != "" {
		fmt.Fprintf(env.out, "The file that it replaced is now %s\n", restored.Aside)
	}
	return nil
}

type worldDelete struct{ worldName }

func (c *worldDelete) Run(env *environment) error {
	if err := env.worlds().Delete(c.Name); err != nil {
		return err
	}
	_, err := fmt.Fprintf(env.out, "%s is deleted; for 30 days, `voxelcade world undelete` brings it back\n", c.printable())
	return err
}

type worldUndelete struct{ worldName }

func (c *worldUndelete) Run(env *environment) error {
	name, err := env.worlds().Undelete(c.Name)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(env.out, "%s is back\n", text.EscapeControls(name))
	return err
}
