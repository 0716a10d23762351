// Package reef holds the screens of what a child earns: the reef (or valley)
// that they fill, the moment of a new find, and the story that the course's
// stages tell. None needs reading or sound: the arrows choose and Enter goes on.
//
// What is earned comes from package rewards, and what it looks like from the
// skin's art.World.
package reef

import (
	"maps"
	"slices"

	"keyreef/grading/rewards"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/player"
	"keyreef/profiles"
)

// thing is the stored number of something in a reef. Finds count from 0.
type thing int

const (
	nothing    thing = -1
	firstPlant thing = 1000
	book       thing = 2000 // the story so far, which every reef has
)

func (t thing) isFind() bool  { return t >= 0 && t < rewards.Finds }
func (t thing) isPlant() bool { return t >= firstPlant && t < firstPlant+rewards.MostPlants }

// A reef has a spot for every find, every plant and the book. Spots are stored,
// and count down each column in turn.
const (
	rows, columns = 3, 36
	spots         = rows * columns
)

// layout is what stands where.
type layout struct {
	world *art.World
	at    [spots]thing
	looks map[thing]int // which of the world's plants a plant is
}

// newLayout puts everything that a child owns on a spot of its own: where it was
// put, if that is free, and otherwise on the first that suits it.
func newLayout(world *art.World, found int, stored profiles.Reef) *layout {
	l := &layout{world: world, looks: map[thing]int{}}
	for spot := range l.at {
		l.at[spot] = nothing
	}
	owned := []thing{book}
	for find := range found {
		owned = append(owned, thing(find))
	}
	for _, number := range slices.Sorted(maps.Keys(stored)) {
		if plant := thing(number); plant.isPlant() {
			owned, l.looks[plant] = append(owned, plant), stored[number].Look
		}
	}
	var waiting []thing
	for _, t := range owned {
		if placing, placed := stored[int(t)]; placed && placing.Spot < spots && l.at[placing.Spot] == nothing {
			l.at[placing.Spot] = t
		} else {
			waiting = append(waiting, t)
		}
	}
	for _, t := range waiting {
		l.at[l.freeSpot(l.floats(t))] = t
	}
	return l
}

func layoutOf(p *player.Player) *layout {
	return newLayout(p.Desk.Theme.Skin.World(), p.Effort().Found(), p.Reef())
}

// freeSpot keeps what floats off the ground and the rest out of the top row,
// until nothing else is left.
func (l *layout) freeSpot(floats bool) int {
	suitable := [...]int{rows - 1, 1}
	if floats {
		suitable = [...]int{1, 0}
	}
	for top := 0; top < spots; top += rows {
		for _, row := range suitable {
			if l.at[top+row] == nothing {
				return top + row
			}
		}
	}
	return l.spotOf(nothing)
}

func (l *layout) spotOf(t thing) int { return slices.Index(l.at[:], t) }

func (l *layout) floats(t thing) bool { return t.isFind() && l.world.Finds[t].Floats }

// plant puts a new plant on a spot.
func (l *layout) plant(spot, look int) {
	next := firstPlant
	for l.spotOf(next) >= 0 {
		next++
	}
	l.at[spot], l.looks[next] = next, look
}

func (l *layout) picture(t thing) *art.Sprite {
	switch {
	case t.isFind():
		return l.world.Finds[t].Picture
	case t.isPlant():
		return l.world.Plants[l.looks[t]%len(l.world.Plants)]
	default:
		return art.Picture("words/book")
	}
}

// placings returns the layout as it is stored.
func (l *layout) placings() profiles.Reef {
	reef := profiles.Reef{}
	for spot, t := range l.at {
		if t != nothing {
			reef[int(t)] = profiles.Placing{Spot: spot, Look: l.looks[t]}
		}
	}
	return reef
}
