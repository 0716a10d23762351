package art

import (
	"embed"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"

	"keyreef/kiosk/internal/canvas"
)

//go:embed worlds
var worldFiles embed.FS

// World is what a skin has for a child's own reef and for the journey through
// the course. It is listed in worlds/SKIN.toml, and named in world-SKIN.toml of
// the message catalogue.
type World struct {
	Finds  []Find    // in the order of earning
	Plants []*Sprite // those of all places, each once
	Places []Place
	Shell  *Sprite // the small earning
	Young  *Sprite // who is lost, and whom the journey takes home
}

// Find is a creature or thing for the reef.
type Find struct {
	ID      string
	Picture *Sprite
	Floats  bool // it swims or flies, and needs nothing to stand on
}

// Place is the scenery of one stage of the course.
type Place struct {
	Stage    string
	Ground   *Sprite
	Plants   []*Sprite
	Landmark *Sprite
	Friend   *Sprite         // who lives here, and shows the way on
	Shower   []canvas.Colour // what falls at the finale: leaves, sparks, snow
}

// Place returns a stage's place. A stage without one gets the first.
func (w *World) Place(stage string) *Place {
	return &w.Places[max(slices.IndexFunc(w.Places, func(p Place) bool { return p.Stage == stage }), 0)]
}

var worlds sync.Map // of a skin's name to its *World

// World returns the skin's world. Do not change it.
func (s Skin) World() *World {
	world, ok := worlds.Load(s.Name)
	if !ok {
		world, _ = worlds.LoadOrStore(s.Name, s.readWorld())
	}
	return world.(*World)
}

func (s Skin) readWorld() *World {
	var file struct {
		Young, Shell    string
		Finds, Floating []string
		Places          []struct {
			Stage, Friend, Shower string
			Plants                []string
		}
	}
	_, _ = toml.DecodeFS(worldFiles, "worlds/"+s.Name+".toml", &file) // a test reads every skin's
	w := &World{Young: s.picture(file.Young), Shell: s.picture(file.Shell)}
	for _, name := range file.Finds {
		id := path.Base(name)
		w.Finds = append(w.Finds, Find{id, s.picture(name), slices.Contains(file.Floating, id)})
	}
	for _, listed := range file.Places {
		place := Place{
			Stage: listed.Stage, Friend: s.picture(listed.Friend),
			Ground: s.picture("grounds/" + listed.Stage), Landmark: s.picture("landmarks/" + listed.Stage),
		}
		for _, name := range listed.Plants {
			plant := s.picture(name)
			place.Plants = append(place.Plants, plant)
			if !slices.Contains(w.Plants, plant) {
				w.Plants = append(w.Plants, plant)
			}
		}
		for _, letter := range listed.Shower {
			colour, _ := canvas.ColourOf(letter)
			place.Shower = append(place.Shower, colour)
		}
		w.Places = append(w.Places, place)
	}
	return w
}

// picture reads a name as from the skin's folder, or with a leading slash from the top.
func (s Skin) picture(name string) *Sprite {
	if shared, ok := strings.CutPrefix(name, "/"); ok {
		return Picture(shared)
	}
	return Picture(s.folder + name)
}
