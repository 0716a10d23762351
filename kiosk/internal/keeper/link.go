package keeper

import (
	"context"
	"errors"
	"log"
	"slices"
	"time"

	"keyreef/profiles"
	"keyreef/profiles/exchange"
	"keyreef/profiles/store"
)

// link is the folder that the station keeps in step with by itself.
type link struct {
	*exchange.Link // nil if there is none; only the Link worker touches what it points to

	running, again bool
	trouble        error
	reported       profiles.StationReport // the last that this kiosk made
	inReach        []string               // link ids
}

// Follow keeps the station in step with a folder from now on. Each save goes
// there by itself; call SyncLink when the folder has changed.
func (k *Keeper) Follow(dir string) {
	if k.store != nil {
		k.link.Link = &exchange.Link{Store: k.store, Dir: dir}
		k.link.reported, _ = k.school.LastReport(k.station.ID)
		k.SyncLink()
	}
}

// Unfollow forgets the linked folder. A merge that has begun still ends.
func (k *Keeper) Unfollow() { k.link.Link, k.link.trouble = nil, nil }

// SyncLink merges with the linked folder, if there is one. However often it is
// called during a merge, one more follows.
func (k *Keeper) SyncLink() {
	l := &k.link
	if l.again = l.running; l.running || l.Link == nil {
		return
	}
	l.running = true
	folder, now := l.Link, k.date()
	Start(k, Job[exchange.Summary]{
		Worker: Link,
		Work:   func(context.Context, *store.Store) (exchange.Summary, error) { return folder.Sync(now) },
		Done: func(summary exchange.Summary, err error) {
			if l.running = false; l.Link == folder {
				k.linkSynced(summary, err)
			}
			if l.again {
				k.SyncLink()
			}
		},
	})
}

func (k *Keeper) linkSynced(summary exchange.Summary, err error) {
	l := &k.link
	if err != nil && l.trouble == nil {
		log.Printf("link: %v", err)
	}
	if failure, is := errors.AsType[*exchange.Error](err); is && failure.Reason == store.Damaged {
		err = nil // the stations write again what the file held
	}
	if l.trouble = err; err != nil {
		return
	}
	// No report gives cause for another, and an idle station makes none. The last one
	// is not read from the records, where a cloned card would keep overruling it.
	now := k.report()
	typedOnNewDay := summary.RunsOut > 0 && now.Date.Format(time.DateOnly) != l.reported.Date.Format(time.DateOnly)
	if now.Mark != l.reported.Mark || now.Version != l.reported.Version || typedOnNewDay {
		l.reported = now
		k.Report()
	}
}

// LinkFolder returns the linked folder, or "".
func (k *Keeper) LinkFolder() string {
	if k.link.Link == nil {
		return ""
	}
	return k.link.Dir
}

// LinkTrouble returns why the last merge with the linked folder failed, or nil.
func (k *Keeper) LinkTrouble() error { return k.link.trouble }

// SetInReach notes the link ids of the stations that the link reaches just now.
func (k *Keeper) SetInReach(linkIDs []string) { k.link.inReach = linkIDs }

// InReach reports whether the link reaches a station just now.
func (k *Keeper) InReach(linkID string) bool { return slices.Contains(k.link.inReach, linkID) }
