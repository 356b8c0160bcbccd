package creatureview

import "voxelcade/render/draw"

// batches gathers instances so that all those of one model are drawn with one call.
type batches struct {
	index  map[*draw.Model]int
	queues [][]draw.Instance
}

// add queues an instance of a model, unless that is nil.
func (b *batches) add(m *draw.Model, in *draw.Instance) {
	if m == nil {
		return
	}
	at, known := b.index[m]
	if !known {
		at = len(b.queues)
		b.index[m] = len(b.queues)
		b.queues = append(b.queues, nil)
	}
	in.Model = m
	b.queues[at] = append(b.queues[at], *in)
}

func (b *batches) flush(f *draw.Frame) {
	for i, queue := range b.queues {
		f.Instances = append(f.Instances, queue...)
		b.queues[i] = queue[:0]
	}
}
