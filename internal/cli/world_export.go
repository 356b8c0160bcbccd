package cli

import (
	"errors"
	"os"
	"path/filepath"

	"voxelcade/assets"
	"voxelcade/internal/files"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/terrain/versions"
	"voxelcade/world/vox"
)

type worldExport struct {
	worldName
	Output string `short:"o" required:"" placeholder:"OUT.vox|OUT.vol|OUT.obj|OUT.glb" help:"The file to write: one unit a block, Y up."`
	JSON   bool   `name:"json" help:"Print the figures as one JSON object."`
	cutFlags
	exportFlags
}

func (c *worldExport) Run(env *environment) error {
	options, err := c.readOptions()
	if err != nil {
		return err
	}
	if options.Box == nil {
		return usageError{errors.New("a world has no end, so it needs a box; give --from X,Y,Z and --to X,Y,Z")}
	}
	if err := checkOutputs(nil, c.Output); err != nil {
		return err
	}
	if err := vox.CheckCopy(*options.Box, c.Output); err != nil {
		return usageError{err}
	}
	// Copying takes long, so a missing folder is found first.
	if _, err := os.Stat(filepath.Dir(c.Output)); err != nil {
		return files.WriteError(c.Output, err)
	}
	model, err := c.copyBox(env, options)
	if err != nil {
		return err
	}
	written, err := c.export(model, c.Output)
	if err != nil {
		return err
	}
	return newMeshReport(model, written).print(env, c.JSON, model.Name, model.Format)
}

func (c *worldExport) copyBox(env *environment, options vox.Options) (*vox.Model, error) {
	saved, err := env.worlds().Read(c.Name)
	if err != nil {
		return nil, err
	}
	defer saved.Close()
	blocks := assets.BaseBlocks()
	generator, err := versions.Open(saved.Generator, saved.Seed, blocks.Table)
	if err != nil {
		return nil, err
	}
	terrain := live.Open(generator, saved).Terrain()
	chunkAt := func(key world.Key) *world.Chunk {
		if terrain.Survey(key) == world.Empty {
			return nil
		}
		return terrain.Chunk(key)
	}

	bar := env.newShareBar("Copying")
	defer bar.clear()
	options.Progress = bar.show
	model, err := vox.Land{Name: saved.Name(), Chunk: chunkAt, Material: blocks.ExportMaterial}.Copy(options)
	if err != nil {
		return nil, err
	}
	return model, saved.Loss()
}
