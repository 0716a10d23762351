package art

import (
	"slices"
	"sync"

	"keyreef/grading"
)

// Skin is a world for the ladder: a folder in pictures/skins with a large and a
// small picture for each rung, a strip of ground, some plants, a guide and a
// [World]. Its names and cheers are in the message catalogue.
type Skin struct {
	Name   string
	folder string
	plants []*Sprite
	place  *Place // nil away from the course
}

const defaultSkin = "sea"

// Skins returns every skin, the default first.
var Skins = sync.OnceValue(func() []Skin {
	names := slices.DeleteFunc(skinFolders(), func(name string) bool { return name == defaultSkin })
	var skins []Skin
	for _, name := range append([]string{defaultSkin}, names...) {
		skin := Skin{Name: name, folder: "skins/" + name + "/"}
		for _, plant := range Names(skin.folder + "plants") {
			skin.plants = append(skin.plants, Picture(plant))
		}
		skins = append(skins, skin)
	}
	return skins
})

func skinFolders() []string {
	entries, _ := pictureFiles.ReadDir(pictureFolder + "/skins") // embedded, so it is there
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

// SkinNamed returns the skin of that name, or the default.
func SkinNamed(name string) Skin {
	skins := Skins()
	return skins[max(slices.IndexFunc(skins, func(s Skin) bool { return s.Name == name }), 0)]
}

// Animal returns a rung's large picture, 36 by 24 pixels.
func (s Skin) Animal(rung grading.Animal) *Sprite { return Picture(s.folder + rung.String()) }

// SmallAnimal returns a rung's small picture, 10 by 8 pixels, facing right.
func (s Skin) SmallAnimal(rung grading.Animal) *Sprite {
	return Picture(s.folder + rung.String() + "-small")
}

// Ground returns a strip that tiles along the foot of a scene.
func (s Skin) Ground() *Sprite {
	if s.place != nil {
		return s.place.Ground
	}
	return Picture(s.folder + "ground")
}

// Plants returns what stands on the ground.
func (s Skin) Plants() []*Sprite { return s.plants }

// At returns the skin with the ground and plants of a stage of the course.
func (s Skin) At(stage string) Skin {
	s.place = s.World().Place(stage)
	s.plants = s.place.Plants
	return s
}

// Place returns the place that At has chosen, if any.
func (s Skin) Place() (*Place, bool) { return s.place, s.place != nil }

// Pose is what the guide is doing.
type Pose string

// The poses. The guide points to the right; mirror the picture for the left.
const (
	Waving   Pose = "wave"
	Pointing Pose = "point"
	Cheering Pose = "cheer"
	Thinking Pose = "think"
)

// Guide returns the character who shows a child the way, 24 by 24 pixels.
func (s Skin) Guide(pose Pose) *Sprite { return Picture(s.folder + "guide/" + string(pose)) }

// SmallGuide returns the guide for a lane, 12 by 10 pixels.
func (s Skin) SmallGuide(pose Pose) *Sprite { return s.Guide(pose + "-small") }
