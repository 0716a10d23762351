// Package link switches the link between stations on and off, and tells Syncthing
// which stations belong to the school. The keeper does the merging.
package link

import (
	"context"
	"errors"
	"log"
	"slices"
	"time"

	"keyreef/kiosk/internal/keeper"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles/store"
	"keyreef/systemd"
)

// retryEvery is how often a link that failed to start or stop is tried again.
const retryEvery = 30 * time.Second

// Link is the state of the link. It belongs to the event loop.
type Link struct {
	keeper *keeper.Keeper
	host   *systemd.Host

	offered, possible bool
	on, fixed         bool
	id                string   // this station's, while the link runs
	sharedWith        []string // the link ids that Syncthing was last given
	merges            int      // the keeper's count at the last frame
	hasCable          bool
	failed            bool
	nextTry           time.Duration
}

// New starts or stops the link, as keyreef.toml says or else the teacher last chose.
// A folder from the command line takes its place: somebody else carries that.
func New(k *keeper.Keeper, host *systemd.Host, setting *bool, folder string) *Link {
	l := &Link{keeper: k, host: host, fixed: setting != nil}
	if folder != "" {
		k.Follow(folder)
		return l
	}
	l.offered = host.IsStation() && k.HasStore() && !k.ReadOnly()
	l.possible = l.offered && host.CanLink()
	if l.on = host.LinkWanted(); l.fixed {
		l.on = *setting
	}
	l.apply()
	return l
}

// Offered reports whether the teacher's menu has a line for the link.
func (l *Link) Offered() bool { return l.offered }

// Possible reports whether the machine has what the link needs.
func (l *Link) Possible() bool { return l.possible }

// On reports whether the link is wanted.
func (l *Link) On() bool { return l.on }

// Fixed reports whether keyreef.toml decides, and not the teacher.
func (l *Link) Fixed() bool { return l.fixed }

// Failed reports whether the last start or stop did.
func (l *Link) Failed() bool { return l.failed }

// HasCable reports whether anything is at the other end of a cable.
func (l *Link) HasCable() bool { return l.hasCable }

// Switch turns the link on or off, now and for later starts.
func (l *Link) Switch(on bool) {
	l.on = on
	l.apply()
}

// Tend must be called at every frame. It lets in the stations that a stick or the
// link has brought, and shuts out those that were retired here or elsewhere.
func (l *Link) Tend(clock *ui.Clock, teaching bool) {
	// Listing the stations takes a moment, which a child's key should not wait for.
	mayDiffer := teaching || l.merges != l.keeper.Merges()
	l.merges = l.keeper.Merges()
	switch {
	case l.failed && clock.Reached(l.nextTry):
		l.nextTry = clock.Now() + retryEvery
		l.apply()
	case l.id != "" && mayDiffer && !slices.Equal(l.sharedWith, l.keeper.LinkIDs()):
		l.apply()
	}
}

// apply works in the link's queue, so that the folder is never emptied during a merge.
func (l *Link) apply() {
	switch {
	case !l.possible:
	case l.on:
		l.start()
	default:
		l.stop()
	}
}

func (l *Link) start() {
	type started struct{ id, folder string }
	station, ids, remember := l.keeper.Station().ID, l.keeper.LinkIDs(), l.remember()
	l.sharedWith = ids
	keeper.Start(l.keeper, keeper.Job[started]{
		Worker: keeper.Link,
		Work: func(context.Context, *store.Store) (s started, err error) {
			if err = remember(); err != nil {
				return s, err
			}
			if s.id, err = l.host.LinkID(station); err != nil {
				return s, err
			}
			s.folder, err = l.host.StartLink(append(slices.Clone(ids), s.id))
			return s, err
		},
		Done: func(s started, err error) {
			if l.note(err); err != nil || !l.on || l.id == s.id {
				return
			}
			l.id = s.id
			l.keeper.AddLinkID(s.id)
			l.keeper.Follow(s.folder)
			// Syncthing has this station's id already, so that alone needs no new start.
			known := l.keeper.LinkIDs()
			if slices.Equal(without(known, s.id), without(l.sharedWith, s.id)) {
				l.sharedWith = known
			} else {
				l.start()
			}
		},
	})
}

func without(ids []string, id string) []string {
	return slices.DeleteFunc(slices.Clone(ids), func(other string) bool { return other == id })
}

func (l *Link) stop() {
	remember := l.remember()
	l.id = ""
	l.keeper.Unfollow()
	l.See(Sighting{})
	keeper.Start(l.keeper, keeper.Job[struct{}]{
		Worker: keeper.Link,
		Work: func(context.Context, *store.Store) (struct{}, error) {
			return struct{}{}, errors.Join(remember(), l.host.StopLink())
		},
		Done: func(_ struct{}, err error) { l.note(err) },
	})
}

// remember returns the work of keeping the teacher's choice.
func (l *Link) remember() func() error {
	on := l.on
	return func() error {
		if l.fixed || on == l.host.LinkWanted() {
			return nil
		}
		return l.host.WantLink(on)
	}
}

func (l *Link) note(err error) {
	if err != nil && !l.failed {
		log.Printf("cannot switch the link: %v", err)
	}
	l.failed = err != nil
}
