package keeper

import (
	"cmp"
	"context"

	"keyreef/profiles/store"
)

// Job is slow work with a result.
type Job[T any] struct {
	Worker Worker
	// Work runs off the event loop, so it must not touch the keeper or a screen.
	// The store is nil if the keeper has none.
	Work func(context.Context, *store.Store) (T, error)
	// Done gets the result on the event loop, unless the job was cancelled.
	Done func(T, error)
}

// Start queues a job. It runs after its worker's earlier jobs, and after every
// save so far has been tried. Whatever a Stick or Link job merges into the store is in
// memory before Done is called, and gets there even if the job fails or is cancelled.
//
// Cancel ends the job's context and drops its result. A job that has not begun never does.
func Start[T any](k *Keeper, job Job[T]) (cancel func()) {
	ctx, cancel := context.WithCancel(context.Background())
	run := func(fault error) func() {
		var result T
		err := cmp.Or(fault, ctx.Err())
		if err == nil {
			result, err = job.Work(ctx, k.store)
		}
		return func() {
			defer cancel()
			if job.Worker != Card {
				k.addMerged()
			}
			if ctx.Err() == nil {
				job.Done(result, err)
			}
		}
	}
	if job.Worker != Card && k.Busy(Card) {
		// Wait in the card's queue first, so that a sync takes the latest runs along.
		k.add(Card, func(error) func() { return func() { k.add(job.Worker, run) } })
	} else {
		k.add(job.Worker, run)
	}
	return cancel
}
