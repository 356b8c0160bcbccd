// These name the parts of a mergeJob's scratch, for a job in SI.

#define BANDS     (mergeJob_vector+vectorScratch_bands)
#define STARTS    (mergeJob_vector+vectorScratch_runStarts)
#define REPEATS   (mergeJob_vector+vectorScratch_repeats)
#define NEW_QUADS (mergeJob_vector+vectorScratch_newQuads)
#define NEW_ROWS  (mergeJob_vector+vectorScratch_newQuadRows)
