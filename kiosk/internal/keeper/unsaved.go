package keeper

import (
	"context"
	"errors"
	"slices"

	"keyreef/profiles"
	"keyreef/profiles/store"
)

// ReadOnly reports whether the store can be read but takes no writes, which is
// how a worn-out card ends.
func (k *Keeper) ReadOnly() bool {
	e, is := errors.AsType[*store.Error](k.trouble)
	return is && e.Reason == store.ReadOnly && k.HasStore()
}

// Unsaved gets the records that the card has refused, and that only memory has.
func (k *Keeper) Unsaved(then func([]profiles.Record, error)) {
	Start(k, Job[[]profiles.Record]{
		Work: func(context.Context, *store.Store) ([]profiles.Record, error) {
			return slices.Clone(k.backlog.records), nil
		},
		Done: then,
	})
}
