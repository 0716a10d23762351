package keeper

import "keyreef/profiles"

// LimitedTo returns a keeper of the same data for someone who has only a class's PIN.
// It shows and changes no other class. Of the station's settings it changes only the
// class on the login screen. Jobs still get the whole store, so that a sync is whole.
func (k *Keeper) LimitedTo(class profiles.ID) *Keeper { return &Keeper{data: k.data, only: class} }

// IsLimited reports whether the keeper comes from [Keeper.LimitedTo].
func (k *Keeper) IsLimited() bool { return !k.only.IsZero() }
