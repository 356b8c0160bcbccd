package store

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"voxelcade/world"
	"voxelcade/world/live"
)

// contents is everything that a game can ask of a world, as text.
type contents map[string]string

// everything lists the keys to ask for. Some are of rows that do not exist, so that a row which has moved is seen too.
type everything struct {
	chunks  []world.Key
	records []live.RecordKey
}

func (e everything) read(f *File) contents {
	h := f.Header
	all := contents{"header": fmt.Sprint(h.ID, h.Seed, h.Creative, h.Generator, h.Created, h.Ticks, h.Centre)}
	for _, k := range e.chunks {
		all[chunkKey(k).String()] = fmt.Sprint(f.Has(k), f.Voxels(k))
	}
	for _, k := range e.records {
		all[recordKey(k).String()] = string(f.Record(k))
	}
	return all
}

// makeVillage saves a world whose tables and indexes each take several pages, and which has free pages too.
func makeVillage(t *testing.T, d Folder) (e everything) {
	r := rand.New(rand.NewPCG(1, 0))
	g := play(d.Create("w", 1, false))
	for round := range 2 {
		for i := range int64(130) {
			corner := sky.Key(0).Offset(i%12, 0, i/12).Origin()
			for range 1 + r.IntN(20) {
				g.w.Set(corner.Add(world.Pos{X: r.Int64N(32), Y: r.Int64N(32), Z: r.Int64N(32)}), world.Material(1+r.IntN(9)), 0)
			}
			g.w.SetRecord("chest", corner, fmt.Appendf(nil, "%d", r.Uint64()))
		}
		long := make([]byte, 9000-5000*round)
		for i := range long {
			long[i] = byte(r.Uint32())
		}
		g.w.SetRecord(Player.Name, Player.At, long)
		g.w.Tick(new(live.FlowRules), live.NewAwake())
		check(t, g.save())
	}
	for key := range g.salvage(g.reader).rows {
		if key.table == chunksTable {
			e.chunks = append(e.chunks, key.chunk())
		} else {
			e.records = append(e.records, live.RecordKey{Name: key.name, At: world.Pos{X: key.x, Y: key.y, Z: key.z}})
		}
	}
	for x := range int64(16) {
		e.chunks = append(e.chunks, sky.Key(0).Offset(x, 2, 0))
		e.records = append(e.records, live.RecordKey{Name: "chest", At: sky.Key(0).Offset(x, 2, 0).Origin()})
	}
	check(t, g.Close())
	return e
}

// harmTrial harms the file of one world again and again. Its spare is up to date, so all of it can always be recovered.
type harmTrial struct {
	t        *testing.T
	d        Folder
	warned   *warnings
	keys     everything
	sound    map[string]string
	want     contents
	outcomes map[string]int
}

func newHarmTrial(t *testing.T) *harmTrial {
	h := &harmTrial{t: t, d: newFolder(t), outcomes: map[string]int{}}
	h.keys = makeVillage(t, h.d)
	h.sound = files(h.d.pathOf("w", ""))
	f := must(h.d.Read("w"))
	h.want = h.keys.read(f)
	check(t, f.Close())
	h.warned = expectWarnings(&h.d)
	return h
}

func (h *harmTrial) compare(what string, f *File) {
	h.t.Helper()
	got := h.keys.read(f)
	for _, key := range slices.Sorted(maps.Keys(h.want)) {
		if got[key] != h.want[key] {
			h.t.Errorf("%s: %s is %.60q, want %.60q; told %q", what, key, got[key], h.want[key], h.warned.take())
			return
		}
	}
}

// try plays the world with a harmed file, and then opens it again. Both times it must be exactly as it was.
func (h *harmTrial) try(what string, harm func(file []byte)) {
	t, d := h.t, h.d
	check(t, os.RemoveAll(d.worlds()))
	check(t, os.MkdirAll(d.pathOf("w", ""), 0o755))
	harmed := []byte(h.sound[mainFile])
	harm(harmed)
	check(t, os.WriteFile(d.pathOf("w", mainFile), harmed, 0o644))
	check(t, os.WriteFile(d.pathOf("w", spareFile), []byte(h.sound[spareFile]), 0o644))

	_, checking := d.Check("w")
	outcome := "harmless"
	f, err := d.Open("w")
	if errors.Is(err, ErrDamaged) || errors.Is(err, ErrNewer) {
		outcome = "refused, and restored"
		must(d.Restore("w", ""))
		f, err = d.Open("w")
	}
	if err != nil {
		t.Fatalf("%s: %v", what, err)
	}
	h.compare(what, f)
	if told := h.warned.take(); told != "" && checking == nil {
		t.Errorf("%s: the check passed a file of which play says %q", what, told)
	}
	changes := &live.Changes{Records: map[live.RecordKey][]byte{{Name: "more"}: {1}}, Ticks: f.Ticks, Centre: f.Centre}
	if err := errors.Join(f.Commit(changes), f.Close()); err != nil {
		t.Errorf("%s: %v", what, err)
	}
	if len(setAside(d, damagedPrefix)) > 0 {
		outcome = "repaired"
	}
	h.warned.take()

	if _, err := d.Check("w"); err != nil {
		t.Errorf("%s: after play, %v", what, err)
	}
	f = must(d.Read("w"))
	h.compare(what+", after play", f)
	check(t, f.Close())
	h.outcomes[outcome]++
}

func TestNoFlippedBitChangesAWorld(t *testing.T) {
	t.Parallel()
	flips := 16
	if os.Getenv("VOXELCADE_SOAK") != "" {
		flips = 2000
	}
	h, r := newHarmTrial(t), rand.New(rand.NewPCG(2, 0))
	size := len(h.sound[mainFile])
	for i := range flips {
		at, bit := r.IntN(size), r.IntN(8)
		if i%4 == 3 {
			// The start of a page says where its rows are, and a flip there hides rows without garbling any.
			at = at/pageSize*pageSize + r.IntN(24)
		}
		h.try(fmt.Sprintf("bit %d of byte %d", bit, at), func(file []byte) { file[at] ^= 1 << bit })
	}
	if h.outcomes["repaired"] < flips/4 {
		t.Errorf("too few flips did any harm: %v", h.outcomes)
	}
	t.Logf("%d flips in %d bytes: %v", flips, size, h.outcomes)
}

const pageSize = 4096

// The first page holds SQLite's own header and the text of the schema, which no checksum covers.
func TestNoFlipInTheFirstPageChangesAWorld(t *testing.T) {
	t.Parallel()
	const writeVersionAt, headerBytes = 18, 108
	places := []int{writeVersionAt}
	h := newHarmTrial(t)
	if os.Getenv("VOXELCADE_SOAK") != "" {
		for at := range pageSize {
			if at < headerBytes || h.sound[mainFile][at] != 0 {
				places = append(places, at)
			}
		}
	}
	for _, at := range places {
		bit := at % 5
		h.try(fmt.Sprintf("bit %d of byte %d", bit, at), func(file []byte) { file[at] ^= 1 << bit })
	}
	t.Log(h.outcomes)
}

func TestNoZeroedPageChangesAWorld(t *testing.T) {
	t.Parallel()
	step := 3
	if os.Getenv("VOXELCADE_SOAK") != "" {
		step = 1
	}
	h := newHarmTrial(t)
	for page := 0; page < len(h.sound[mainFile])/pageSize; page += step {
		h.try(fmt.Sprintf("page %d", page+1), func(file []byte) { clear(file[page*pageSize:][:pageSize]) })
	}
	t.Log(h.outcomes)
}

func TestOneGarbledCopyOfTheHeaderLosesNothingEvenWithNoSpare(t *testing.T) {
	for _, number := range []string{"1", "2"} {
		d := newFolder(t)
		makeWorld(t, d, "w", 2)
		check(t, os.Remove(d.pathOf("w", spareFile)))
		tamper(t, d.pathOf("w", mainFile), "UPDATE world SET seed = 3 WHERE copy = "+number)
		if _, err := d.Check("w"); !errors.Is(err, ErrDamaged) {
			t.Errorf("the check says %v", err)
		}
		expectWarnings(&d)
		buildMore(t, d, "w", 1)
		if h := must(d.Check("w")); h.Seed != 1 || builtIn(t, d, "w") != 3 {
			t.Errorf("the header is %+v", h)
		}
	}
}
