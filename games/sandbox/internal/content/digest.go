package content

import (
	"fmt"
	"hash/fnv"

	"voxelcade/world"
)

// Digest returns a hash of the order of all that is numbered. Two machines whose digests agree mean the same by each number.
func (c *Content) Digest() uint64 { return c.digest }

func (c *Content) computeDigest() uint64 {
	digest := fnv.New64a()
	for material := range c.Blocks.Table.Len() {
		fmt.Fprintln(digest, "block", c.Block(world.Material(material)).Name)
	}
	for _, item := range c.Items {
		fmt.Fprintln(digest, "item", item.ID)
	}
	for kind, parts := range c.Parts {
		for _, part := range parts {
			fmt.Fprintln(digest, "part", kind, part.ID)
		}
	}
	for _, species := range c.Species {
		fmt.Fprintln(digest, "species", species.ID, len(species.Attacks), len(species.DamageFactors))
	}
	for _, fish := range c.Fish {
		fmt.Fprintln(digest, "fish", fish.ID)
	}
	fmt.Fprintln(digest, len(c.Recipes), len(c.Ages), len(c.Invasion.Waves))
	return digest.Sum64()
}
