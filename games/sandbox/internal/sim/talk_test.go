package sim

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/link"
)

func TestComingAndGoingIsToldOnlyWhenOthersAreThere(t *testing.T) {
	ada := newGame(t)
	ada.send(SetProfile{Profile{Name: "Ada"}})
	ada.run(namingTicks)
	expectEqual(t, "the arrivals alone", ada.count(Joined), 0)

	feet := ada.Body.Feet
	late, err := ada.world.Join(2, Arrival{At: feet[:]})
	if err != nil {
		t.Fatal(err)
	}
	ada.run(10)
	SetProfile{Profile{Name: "Bo"}}.apply(late)
	ada.run(namingTicks)
	expectEqual(t, "the arrivals", ada.count(Joined), 1)
	expectEqual(t, "who came", ada.last(Joined).Name, "Bo")

	ada.world.Leave(late)
	ada.run(1)
	expectEqual(t, "who went", ada.last(Left).Name, "Bo")
	ada.world.Leave(ada.Player)
	ada.send()
	expectEqual(t, "the departures once the last has gone", ada.count(Left), 1)
}

func TestNoTwoPlayersHaveNamesThatReadAlike(t *testing.T) {
	ada := newGame(t)
	ada.SetProfile(Profile{Name: "Ada"})
	long := strings.Repeat("x", link.MaxNameLength)
	for i, c := range []struct{ wanted, got string }{
		{"Ada", "Ada 2"},
		{"aDA", "aDA 3"},
		{"A\u200bda", "A\u200bda 4"},
		{"Ada 2", "Ada 2 2"},
		{long, long},
		{long, long[2:] + " 2"},
	} {
		friend := ada.addFriend(PlayerID(i+2), c.wanted, 0, 0)
		friend.SetProfile(Profile{Name: c.wanted, Colors: Colors{Shirt: math.MaxUint32}})
		expectEqual(t, "the name", friend.Profile.Name, c.got)
		expectEqual(t, "the shirt", friend.Profile.Colors.Shirt, 0xffffff)
	}
}

func TestAFloodOfChatOrPointingIsCutShortAndThePlayerIsTold(t *testing.T) {
	ada, _ := newPair(t)
	ada.send(slices.Repeat([]Action{Say{Text: "spam"}}, MaxActions)...)
	expectEqual(t, "the lines", ada.count(Said), 5)
	expectEqual(t, "the refusals", ada.count(Refused), 1)
	ada.expectTold("refusal.chatting-too-fast")

	ada.run(int(chatPace.periodTicks))
	ada.send(Say{Text: " one\x1b[2J\nmore "}, Say{Text: "too many"})
	expectEqual(t, "the last line", ada.last(Said).Text, "one[2J more")

	ada.run(30)
	ada.send(slices.Repeat([]Action{Point{At: ada.Body.Feet}}, MaxActions)...)
	expectEqual(t, "the marks", ada.count(Pointed), 3)
	ada.expectTold("refusal.pointing-too-fast")
}

func TestNobodyPointsAtWhatIsNoPlaceOrTooFar(t *testing.T) {
	ada, _ := newPair(t)
	far := ada.Body.Feet.Add(mgl64.Vec3{MaxPointMetres + 1, 0, 0})
	for _, place := range []mgl64.Vec3{{math.NaN(), 0, 0}, {0, math.Inf(-1), 0}, {0, 0, 1e300}, far} {
		ada.send(Point{At: place})
	}
	expectEqual(t, "the marks", ada.count(Pointed), 0)
	ada.expectTold("refusal.too-far-to-point")
}

func TestTalkAndNamesAreInNeitherTheHashNorTheSave(t *testing.T) {
	play := func(actions ...Action) (hash uint64, saved []byte) {
		ada, bo := newPair(t)
		bo.send(actions...)
		ada.world.WriteRecords()
		return ada.world.Hash(), ada.world.Blocks.Record(bo.recordName(mainRecord), nowhere)
	}
	quietHash, quietSave := play()
	hash, save := play(Say{Text: "hello"}, Point{At: mgl64.Vec3{0, 3000, 0}}, SetProfile{Profile{Name: "Zed", Colors: Colors{Hair: 7}}})
	expectEqual(t, "the hash", hash, quietHash)
	expectEqual(t, "whether the records are alike", len(save) > 0 && bytes.Equal(save, quietSave), true)
}
