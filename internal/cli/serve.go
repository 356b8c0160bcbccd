package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"voxelcade/games/kit/friends"
	"voxelcade/games/kit/link"
	"voxelcade/games/kit/settings"
	"voxelcade/games/sandbox"
	"voxelcade/world/store"
)

const (
	maxBackupsKept = 10_000
	// minBackupInterval keeps a slip, such as 1ms for 1m, from copying the world without a break.
	minBackupInterval = time.Second
)

type serveCommand struct {
	World    string   `required:"" placeholder:"NAME" help:"The saved world, which is created if need be."`
	Seed     *int64   `placeholder:"N" help:"The seed of a world that is created."`
	Creative bool     `help:"Create the world in creative mode."`
	Set      []string `placeholder:"KEY=VALUE" sep:"none" help:"Change a setting for this run, such as a rule or the relay."`
	terrainFlag
	weatherFlag

	Listen        string `default:":24816" placeholder:"ADDR" help:"Listen here; by default, at UDP port 24816 of every interface."`
	PublicAddress string `placeholder:"HOST[:PORT]" help:"Put this name or address in the invite."`
	MapPort       bool   `help:"Ask the router to forward the port."`
	MaxPlayers    int    `default:"64" placeholder:"N" help:"Let in at most N players at once."`

	BackupEvery time.Duration `default:"1h" placeholder:"TIME" help:"Back up this often, if anybody has played; 0 for never."`
	BackupsKept int           `default:"24" placeholder:"N" help:"Keep the latest N of those backups."`
}

func (c *serveCommand) check() error {
	if _, err := store.CleanName(c.World); err != nil {
		return usageError{err}
	}
	if c.BackupEvery != 0 && c.BackupEvery < minBackupInterval {
		return usageError{errors.New("--backup-every takes a time of 1s or more, such as 30m, or 0 for never")}
	}
	if err := checkRange("--max-players", c.MaxPlayers, 1, sandbox.MaxPlayers); err != nil {
		return err
	}
	return checkRange("--backups-kept", c.BackupsKept, 1, maxBackupsKept)
}

func (c *serveCommand) Run(env *environment) error {
	if err := c.check(); err != nil {
		return err
	}
	overrides, err := (&settingFlags{Set: c.Set}).choices()
	if err != nil {
		return err
	}
	saved, problems := settings.Load(env.folders.Settings())
	for _, problem := range problems {
		env.warn(problem.Error())
	}
	choices := saved.With(overrides)

	// The signals stay caught to the end, so that a second one does not cut the last save short.
	ctx, release := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer release()
	outliveTerminal()
	out := newLineQueue(env.out)
	defer out.close()
	log := newLineQueue(env.log)
	defer log.close()
	network := openNetwork(env.folders)
	defer network.Close()

	return sandbox.Serve(ctx, sandbox.ServeConfig{
		Folder:       env.folders.Data,
		World:        c.request(),
		Terrain:      int(c.Terrain),
		Weather:      c.Weather,
		Network:      network,
		Host:         c.hostConfig(choices),
		Choices:      choices,
		SettingsFile: env.folders.Settings(),
		BackupEvery:  c.BackupEvery,
		BackupsKept:  c.BackupsKept,
		Commands:     os.Stdin,
		Answer:       out.add,
		OnInvite:     func(code string) { out.add("invite: " + code) },
		Log:          func(line string) { log.add(time.Now().Format(time.DateTime) + " " + line) },
	})
}

func (c *serveCommand) request() sandbox.WorldRequest {
	request := sandbox.WorldRequest{Name: strings.TrimSpace(c.World), Seed: randomSeed(), Creative: c.Creative}
	if c.Seed != nil {
		request.Seed = *c.Seed
		request.SeedChosen = true
	}
	return request
}

func (c *serveCommand) hostConfig(choices settings.Choices) link.HostConfig {
	chosen := choices.Resolve(false)
	return link.HostConfig{
		Listen:        c.Listen,
		PublicAddress: c.PublicAddress,
		Reach:         link.Internet,
		NoPortMapping: !c.MapPort,
		Relay:         friends.NetworkSettings.Of(&chosen).Relay,
		MaxGuests:     c.MaxPlayers,
	}
}
