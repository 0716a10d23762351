package classroom

import (
	"math/rand/v2"

	"github.com/stretchr/testify/require"

	"keyreef/kiosk/internal/keeper"
	"keyreef/profiles/store"
)

// MakeTrouble changes how one of the workers behaves, at random: it stalls, fails,
// does a single job or works again. A monkey calls it now and then.
func (r *Room) MakeTrouble(rng *rand.Rand) {
	w := []keeper.Worker{keeper.Card, keeper.Stick}[rng.IntN(2)]
	switch rng.IntN(8) {
	case 0, 1:
		r.Hold(w)
	case 2:
		r.Fail(w, &store.Error{Reason: store.Full})
	case 3:
		r.Step(w)
	default:
		r.EndTrouble()
	}
	r.Frame()
}

// EndTrouble lets both workers work again.
func (r *Room) EndTrouble() {
	for _, w := range []keeper.Worker{keeper.Card, keeper.Stick} {
		r.Fail(w, nil)
		r.Release(w)
	}
}

// RequireAllSaved ends any trouble, and checks that the card then holds the same
// classes, pupils and settings as memory.
func (r *Room) RequireAllSaved() {
	r.T.Helper()
	r.EndTrouble()
	require.NoError(r.T, r.Keeper.Flush())
	r.settle()
	require.Equal(r.T, r.Keeper.Station(), r.Store.Station())
	kept, stored := r.Keeper.School(), r.Store.School()
	require.Equal(r.T, kept.Classes(), stored.Classes())
	for _, class := range kept.Classes() {
		require.Equal(r.T, kept.Pupils(class.ID), stored.Pupils(class.ID))
		require.Equal(r.T, kept.WordLists(class.ID), stored.WordLists(class.ID))
	}
}
