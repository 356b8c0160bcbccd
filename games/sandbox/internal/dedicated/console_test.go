package dedicated

import (
	"encoding/hex"
	"path/filepath"
	"strings"
	"testing"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/settings"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/world"
)

func expectText(t *testing.T, got string, want ...string) {
	t.Helper()
	for _, part := range want {
		if !strings.Contains(got, part) {
			t.Errorf("%q lacks %q", got, part)
		}
	}
}

func TestKickBanUnbanAndRenew(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ada, eve := s.join("ada", "Ada Lovelace"), s.join("eve", "Eve")
	expectText(t, s.command("list"), "players here: 2", `"Ada Lovelace" (`+ada.key.String()+"), ping ")
	s.command("say hello,  all")
	if line := ada.awaitChat("hello, all"); line.Player != sim.Nobody {
		t.Errorf("the server's line came as %+v", line)
	}

	s.command("KICK  ada   lovelace")
	ada.expectEnd(link.Kicked)
	s.log.await(t, "left: "+link.Kicked.Error())
	s.expectMistake("kick Ada Lovelace", "nobody who is here")
	firstInvite := s.invites.all()[0]

	s.command("ban Eve")
	eve.expectEnd(link.Banned)
	await(t, "a new invite", func() bool { return len(s.invites.all()) == 2 })
	expectText(t, s.command("bans"), "players banned: 1", `"Eve"`)
	s.knock("eve", "Eve", s.invites.all()[1]).expectEnd(link.Banned)
	s.command(`unban "Eve"`)
	s.expectMistake("unban Eve", "nobody who is banned")
	s.join("eve", "Eve")

	s.command("renew")
	await(t, "a third invite", func() bool { return len(s.invites.all()) == 3 })
	expectText(t, s.command("invite"), "invite: "+s.invites.all()[2], "friend code: ")
	s.knock("ada", "Ada Lovelace", firstInvite).expectEnd(link.OldInvite)
	s.command("ban Ada Lovelace")
	expectText(t, s.command("list all"), "players known: 2", "last seen ", "banned")
}

func TestThoseWhoAskByTheFriendCodeAreAcceptedOrRefused(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	code := s.host.Status().FriendCode
	ada, eve := s.knock("ada", "Ada", code), s.knock("eve", "Eve", code)
	await(t, "the words", func() bool { return ada.visit.Status().Words != "" })
	expectText(t, s.log.await(t, "accept "+ada.key.String()), ada.visit.Status().Words)
	s.log.await(t, "refuse "+eve.key.String())
	s.command("accept " + ada.key.String())
	s.command("refuse eve")
	ada.awaitWorld()
	eve.expectEnd(link.Declined)
	s.expectMistake("accept Eve", "nobody who asks")
}

func TestVisitorAndUndoWorkOnAPlayerWhoIsAwayWhileTheServerIdles(t *testing.T) {
	t.Parallel()
	s := startServer(t, func(c *Config) { c.World.Creative = true })
	eve := s.join("eve", "Eve 2")
	var ground world.Pos
	isDug := func() (dug bool) {
		s.inWorld(func(w *sim.World) { dug = w.Blocks.Edited(ground) })
		return dug
	}
	s.inWorld(func(w *sim.World) {
		w.Players[0].Body.Pitch = -1.55
		ground = physics.BlockAt(w.Players[0].Body.Feet).Raised(-1)
	})
	eve.controls.Dig = sim.Button{Held: true}
	eve.playUntil("the hole", isDug)
	eve.visit.Close()
	s.awaitPlayers(0)

	s.command("visitor Eve 2")
	s.join("the other Eve", "Eve").visit.Close()
	s.awaitPlayers(0)
	s.expectMistake("undo Eve 2", "in quotes")
	s.expectMistake("undo Eve 2 25", "at most 24")
	s.command("undo Eve 2 0.5")
	s.log.await(t, "has finished; blocks put back: ")
	check(t, s.ended())

	s = startServer(t, func(c *Config) { c.Folder = s.config.Folder })
	if isDug() {
		t.Error("the hole is still there")
	}
	eve = s.join("eve", "Eve 2")
	expectText(t, s.command("list"), "visitor")
	s.command("member " + eve.key.String())
	eve.playUntil("the news", func() bool { return !eve.client.Replica.Player.Visitor })
}

func TestSetChangesARuleAtOnceAndKeepsIt(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "settings.toml")
	s := startServer(t, func(c *Config) {
		c.Choices = settings.Choices{"sandbox.digging": "200"}
		c.SettingsFile = file
	})
	ada := s.join("ada", "Ada")
	s.command("set friendly_fire true")
	s.command("set Sandbox.Damage = 150")
	want := sim.Rules{Damage: 150, Appetite: 100, Digging: 200, DayMinutes: 24, FriendlyFire: true}
	ada.playUntil("the rules", func() bool { return ada.client.Replica.Rules == want })
	expectText(t, s.command("set"), "150%")
	kept, problems := settings.Load(file)
	if len(problems) > 0 || len(kept) != 2 || kept["sandbox.damage"] != "150" {
		t.Errorf("the file has %v, with %v", kept, problems)
	}
}

func TestEachMistakeGetsOneLineAndTheConsoleGoesOn(t *testing.T) {
	t.Parallel()
	mistakes := []string{
		"dance", "\x1b[2J\xff", "kick", "kick Bob", "stop now", "list everybody", "say hello", "say " + strings.Repeat("a", 201),
		"undo", "undo Bob", "undo 2", "undo Bob soon", "set damage", "set damage 7", "set graphics.fov 80", "visitor Bob",
		strings.Repeat(" ", maxCommandBytes) + "stop",
	}
	script := strings.Join(mistakes, "\r\n") + "\n\n  \nbackup\nstop"
	s := startServer(t, func(c *Config) { c.Commands = strings.NewReader("") })
	s.readCommands(strings.NewReader(script))
	s.log.await(t, "the world is saved")
	answers := s.answers.all()
	if len(answers) != len(mistakes)+1 || len(s.answers.with("error: ")) != len(mistakes) {
		t.Fatalf("%d mistakes and a backup were answered with:\n%s", len(mistakes), strings.Join(answers, "\n"))
	}
	expectText(t, answers[len(mistakes)], "backed up to ")
}

func TestANameThatFitsSeveralPlayersIsNeverGuessed(t *testing.T) {
	ada := person{name: "Ada", key: link.Key{0xaa, 1, 2, 3, 4}}
	// One has her name and a key that starts like hers, and another has her key for a name.
	twin := person{name: "ada", key: link.Key{0xaa, 1, 2, 3, 5}}
	bob := person{name: "Bob", key: link.Key{0xbb}}
	impostor := person{name: bob.key.String(), key: link.Key{0xcc}}
	people := []person{ada, twin, bob, impostor}
	longKey := func(p person) string { return hex.EncodeToString(p.key[:])[:longKeyDigits] }

	for typed, want := range map[string]person{
		"bob": bob, `"Bob"`: bob, bob.String(): bob, longKey(bob): bob, "CC000000": impostor, longKey(twin): twin,
	} {
		if got, err := choose(typed, people, "nobody"); err != nil || got != want {
			t.Errorf("%s is %v, or %v", typed, got, err)
		}
	}
	for typed, want := range map[string][]string{
		"Ada":            {longKey(ada), longKey(twin)},
		bob.key.String(): {longKey(bob), impostor.key.String()},
		"bb":             {"nobody is called"},
	} {
		_, err := choose(typed, people, "nobody")
		if err == nil {
			t.Fatalf("%s was taken", typed)
		}
		expectText(t, err.Error(), want...)
	}
}
