package live

import (
	"voxelcade/world"
	"voxelcade/world/terrain"
)

const (
	// standingReach is how many blocks about a player must be known for them to stand and work there.
	standingReach = 12
	// askingReach is how many are asked for whether or not anything is drawn.
	askingReach = 40
)

// Remote keeps a Replica in step with an original on another machine, which it cannot ask and wait for.
// The goroutine that owns the replica owns it too.
type Remote struct {
	*Replica
	download *download
	// news is the chunks, of any level, whose look has changed since TakeNews by anything but Apply.
	news []world.Key
}

// NewRemote returns a replica that knows of no edits yet.
func NewRemote(generator terrain.Generator) *Remote {
	d := newDownload()
	replica := NewReplica(generator, d)
	replica.world.terrain.isDownloading = true
	return &Remote{Replica: replica, download: d}
}

// MoveTo says where the player is, about which edits are asked for and kept.
func (r *Remote) MoveTo(at world.Pos) {
	for _, k := range r.download.moveViewer(at) {
		r.forget(k)
	}
}

// ApplyAt is Apply for the changes that the original made up to a tick. Ticks must not go back.
func (r *Remote) ApplyAt(tick int64, lists ...[]Change) {
	for _, changes := range lists {
		r.download.remember(changes, tick)
	}
	r.apply(lists, func(k world.Key, p *patch) { r.download.keepPatch(k, p, tick) })
}

// Notice says that level-0 chunks have changed by a tick, too far away for the replica to be told how.
func (r *Remote) Notice(tick int64, chunks []world.Key) {
	known := len(r.news)
	for _, k := range chunks {
		r.news = r.download.takeNotice(k, tick, r.news)
	}
	r.forgetAll(r.news[known:])
}

// Questions returns the chunks to ask the original for now. It is called about ten times a second.
func (r *Remote) Questions() []world.Key {
	return r.download.nextQuestions(chunksAbout(r.download.viewer, askingReach))
}

// Take takes in one of the original's answers.
func (r *Remote) Take(answer Answer) (err error) {
	known := len(r.news)
	r.news, err = r.download.takeAnswer(answer, r.news)
	r.forgetAll(r.news[known:])
	return err
}

// CanStand reports whether the edits about the player have come.
func (r *Remote) CanStand() bool {
	r.download.mu.Lock()
	defer r.download.mu.Unlock()
	for _, k := range chunksAbout(r.download.viewer, standingReach) {
		if !r.download.isCurrent(k) {
			return false
		}
	}
	return true
}

// Reconnect has everything asked for again, since changes may have been missed. Readers must read all of it anew.
func (r *Remote) Reconnect() { r.download.doubtAll() }

// TakeNews returns the chunks, of any level, that readers must read again because of notices and answers.
func (r *Remote) TakeNews() []world.Key {
	news := r.news
	r.news = nil
	return news
}

func (r *Remote) forgetAll(chunks []world.Key) {
	for _, k := range chunks {
		r.forget(k)
	}
}

// forget drops what the replica has made of a chunk.
func (r *Remote) forget(k world.Key) {
	r.world.terrain.edited.Forget(k)
	if k.Level == 0 {
		r.world.forgetSlot(k)
		r.changedUnderGuesses = true
	}
}

// chunksAbout returns the level-0 chunks within some blocks of a place, its own first.
func chunksAbout(at world.Pos, reach int64) []world.Key {
	own := at.Key(0)
	first := at.Add(world.Pos{X: -reach, Y: -reach, Z: -reach}).Key(0)
	last := at.Add(world.Pos{X: reach, Y: reach, Z: reach}).Key(0)
	chunks := []world.Key{own}
	for p := range world.Between(world.Pos{X: first.X, Y: first.Y, Z: first.Z}, world.Pos{X: last.X, Y: last.Y, Z: last.Z}) {
		if k := (world.Key{X: p.X, Y: p.Y, Z: p.Z}); k != own {
			chunks = append(chunks, k)
		}
	}
	return chunks
}
