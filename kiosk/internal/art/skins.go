package art

import (
	"slices"
	"sync"

	"keyreef/grading"
)

// Skin is a world for the ladder: a folder in pictures/skins with a large and a
// small picture for each rung, a strip of ground and some plants. Its names and
// cheers are in the message catalogue.
type Skin struct {
	Name   string
	folder string
	plants []*Sprite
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
func (s Skin) Ground() *Sprite { return Picture(s.folder + "ground") }

// Plants returns what stands on the ground.
func (s Skin) Plants() []*Sprite { return s.plants }
