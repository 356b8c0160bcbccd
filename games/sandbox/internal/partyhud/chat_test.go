package partyhud

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"voxelcade/games/kit/input"
	"voxelcade/games/kit/link"
	"voxelcade/games/kit/message"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/options"
	"voxelcade/games/sandbox/internal/sim"
)

func TestAloneItTakesNoKeyAndDrawsNothing(t *testing.T) {
	h := newHarness(t)
	h.tap("t enter g l pad-right pad-left 3")
	expectEqual(t, "whether the chat is open", h.Chatting(), false)
	expectEqual(t, "the slot", h.replica.Player.Selected, 2)
	expectEqual(t, "the count of vertices", h.paint(), 0)
}

func TestALineIsSentWholeHoweverItsKeysFallIntoTicksAndTheGameSeesNoneOfThem(t *testing.T) {
	h := newHarness(t)
	bo := h.join("Bo", 3)
	keys := strings.Fields("t w e space 3 m enter")
	for split := 1; split <= len(keys); split++ {
		h.tick(strokes(strings.Join(keys[:split], " "))...)
		h.tick(strokes(strings.Join(keys[split:], " "))...)
		h.wait(125)
		expectEqual(t, "what was heard", strings.Join(bo.heard, "|"), "we 3m")
		expectEqual(t, "whether the chat is open", h.Chatting(), false)
		bo.heard = nil
	}
	player := &h.replica.Player
	expectEqual(t, "the feet", player.Body.Feet, camp)
	expectEqual(t, "the slot", player.Selected, 0)
	expectEqual(t, "the screen", player.Screen, sim.NoScreen)
}

func TestEscapeClosesTheChatWithoutPausingAndKeepsTheDraft(t *testing.T) {
	h := newHarness(t)
	bo := h.join("Bo", 3)
	h.tap("t h i")
	h.tick(strokes("escape")...)
	expectEqual(t, "whether the chat is open", h.Chatting(), false)
	expectEqual(t, "whether the key is left for the pause menu", h.input.Pressed(input.Pause), false)

	h.tap("enter")
	h.tick(input.Event{Kind: input.Text, Text: " " + strings.Repeat("é", 500)})
	h.tap("enter")
	expectEqual(t, "what was heard", strings.Join(bo.heard, "|"), "hi "+strings.Repeat("é", sim.MaxChatLength-3))
}

func TestAGamepadSaysAPhraseAndMutesAPlayer(t *testing.T) {
	h := newHarness(t)
	bo := h.join("Bo", 3)
	h.tap("pad-right pad-a")
	expectEqual(t, "what was heard", strings.Join(bo.heard, "|"), "Come here")

	bo.Do(sim.Say{Text: "before"})
	h.tap("pad-right pad-up pad-up pad-a pad-b")
	bo.Do(sim.Say{Text: "after"})
	bo.Do(sim.Point{At: camp})
	h.tick()
	expectEqual(t, "whether anything is left to be heard", slices.ContainsFunc(h.replica.Events, isTalk), false)
	expectEqual(t, "the count of marks", len(h.marks), 0)
	expectEqual(t, "the history", h.history(), "Bo joined\nAda: Come here")
	expectEqual(t, "whether the chat is open", h.Chatting(), false)
}

func TestTheKeyboardAloneMutesAPlayerAndGoesOnTyping(t *testing.T) {
	h := newHarness(t)
	bo := h.join("Bo", 3)
	h.tap("t a up enter b c enter")
	expectEqual(t, "whether he is muted", h.muted[bo.Replica.Player.ID], true)
	expectEqual(t, "what was heard", strings.Join(bo.heard, "|"), "abc")
}

func TestThePartyReadsOfFallsAndDeathsAndADownedPlayerCanGiveUp(t *testing.T) {
	h := newHarness(t)
	h.join("Bo", 3)
	space := input.Named("space")
	h.tick(input.Event{Kind: input.Press, Key: space})
	knockOut(h.game.Owner())
	h.wait(2 * giveUpTicks)
	expectEqual(t, "whether a jump that was held before has killed her", h.replica.Player.Vitals.Dead(), false)

	h.tick(input.Event{Kind: input.Release, Key: space})
	h.tick(input.Event{Kind: input.Press, Key: space})
	h.wait(giveUpTicks + 1)
	expectEqual(t, "the history", h.history(), "Bo joined\nAda is down and needs help\nAda fell too far")
}

func TestThePartyIsToldWhenItsPlayersCanHurtEachOther(t *testing.T) {
	h := newHarness(t)
	h.join("Bo", 3)
	for _, on := range []bool{true, false} {
		options.Group.Of(h.settings).Rules.FriendlyFire = on
		h.wait(5)
	}
	expectEqual(t, "the history", h.history(), "Bo joined\nPlayers can hurt each other\nPlayers can no longer hurt each other")
}

func TestWhateverAServerSendsStaysTextAndFitsTheChat(t *testing.T) {
	h := newHarness(t)
	h.join("Bo", 3)
	for _, text := range []string{"{{.Name}} %s \x1b[2J\nBo: hi", strings.Repeat("W", 5000), strings.Repeat("ab ", 60), "\xff", ""} {
		for _, kind := range []sim.EventKind{sim.Said, sim.Joined, sim.HelpedUp, sim.Died} {
			h.noteEvent(&sim.Event{Kind: kind, Player: 2, Name: text, Text: text, Fate: sim.Fate{Message: message.New(text)}})
		}
	}
	for _, e := range h.log.entries {
		if e.width() > chatWidth+1 || len(e.rows) > 20 {
			t.Errorf("%q is %v wide, in %d rows", e.rows, e.width(), len(e.rows))
		}
	}
	if want := link.CleanName("{{.Name}} %s [2J Bo: hi") + ": {{.Name}} %s [2J Bo: hi"; !strings.Contains(h.history(), want) {
		t.Errorf("the history lacks %q:\n%s", want, h.history())
	}
}

func TestTheHistoryIsBoundedAndStaysWhereItWasScrolledTo(t *testing.T) {
	h := newHarness(t)
	h.join("Bo", 3)
	say := func() { h.noteEvent(&sim.Event{Kind: sim.Said, Player: 2, Name: "Bo", Text: "line"}) }
	for range 2 * maxEntries {
		say()
	}
	expectEqual(t, "the count of entries", len(h.log.entries), maxEntries)
	h.tap("t")
	h.tick(input.Event{Kind: input.Scroll, Y: 3})
	say()
	expectEqual(t, "the rows back", h.chat.rowsBack, 3*rowsPerWheelStep+1)
	h.tap("page-down")
	expectEqual(t, "the rows back after a page down", h.chat.rowsBack, 0)
}

func TestEveryMessageHasAWordingAndEveryWordingAUse(t *testing.T) {
	paths, _ := filepath.Glob("*.go")
	var used []string
	for _, path := range append(paths, "../view/hud_banner.go") {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range regexp.MustCompile(`"(party\.[a-z.-]+)"`).FindAllSubmatch(source, -1) {
			used = append(used, string(match[1]))
		}
	}
	worded := contenttest.Base().Messages.Keys()
	for _, key := range worded {
		if strings.HasPrefix(key, "fate.") {
			used = append(used, "party."+key)
		}
	}
	for _, key := range used {
		if !slices.Contains(worded, key) {
			t.Errorf("%s has no wording", key)
		}
	}
	for _, key := range worded {
		if strings.HasPrefix(key, "party.") && !slices.Contains(used, key) {
			t.Errorf("nothing says %s", key)
		}
	}
}
