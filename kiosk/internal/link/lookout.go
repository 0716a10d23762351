package link

import (
	"slices"
	"time"

	"keyreef/profiles/exchange"
	"keyreef/systemd"
)

const (
	// LookEvery is how often a linked folder is listed. A folder on a server sends no word of changes.
	LookEvery = time.Second
	// syncEvery is how often it is synced even so, to get over a fault and to check old files.
	syncEvery = 30 * time.Second
	// beatEvery is how often a station gives the others a sign of life.
	beatEvery = 8 * time.Second
	// silence is how long a station is in reach after its last one.
	silence = 30 * time.Second
)

// Target is what there is to look at. The zero Target is nothing.
type Target struct {
	host   *systemd.Host
	folder string
	id     string // "" for a folder from the command line
}

// Target returns what a Lookout should watch now.
func (l *Link) Target() Target {
	if folder := l.keeper.LinkFolder(); folder != "" {
		return Target{l.host, folder, l.id}
	}
	return Target{}
}

// Sighting is what a Lookout saw.
type Sighting struct {
	SyncDue  bool
	HasCable bool
	InReach  []string // link ids, sorted
}

// See takes in a sighting.
func (l *Link) See(s Sighting) {
	l.hasCable = s.HasCable
	l.keeper.SetInReach(s.InReach)
	if s.SyncDue {
		l.keeper.SyncLink()
	}
}

// Lookout watches a target. It works off the event loop, since a server may stop answering.
type Lookout struct {
	Target

	last               Sighting
	listing            uint64
	nextSync, nextBeat time.Duration
	beats              map[string]string
	heardUntil         map[string]time.Duration
}

// Look returns what it sees, and whether that is news.
func (o *Lookout) Look(now time.Duration) (s Sighting, news bool) {
	if listing := exchange.Listing(o.folder); listing != o.listing || now >= o.nextSync {
		o.listing, o.nextSync, s.SyncDue = listing, now+syncEvery, true
	}
	if o.id != "" {
		if s.HasCable = o.host.LinkHasCable(); s.HasCable {
			s.InReach = o.exchangeBeats(now)
		}
	}
	news = s.SyncDue || s.HasCable != o.last.HasCable || !slices.Equal(s.InReach, o.last.InReach)
	o.last = s
	return s, news
}

func (o *Lookout) exchangeBeats(now time.Duration) (inReach []string) {
	if o.beats == nil {
		o.beats, o.heardUntil = map[string]string{}, map[string]time.Duration{}
	}
	if now >= o.nextBeat {
		o.host.Beat(o.id)
		o.nextBeat = now + beatEvery
	}
	for id, beat := range o.host.Beats() {
		if earlier, seen := o.beats[id]; seen && beat != earlier && id != o.id {
			o.heardUntil[id] = now + silence
		}
		o.beats[id] = beat
	}
	for id, until := range o.heardUntil {
		if now < until {
			inReach = append(inReach, id)
		}
	}
	slices.Sort(inReach)
	return inReach
}
