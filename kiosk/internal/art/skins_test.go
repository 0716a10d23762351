package art

import (
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/grading"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/messages"
)

func TestTheSeaIsTheDefaultSkin(t *testing.T) {
	assert.Equal(t, "sea", Skins()[0].Name)
	for name, want := range map[string]string{"": "sea", "space": "sea", "sea": "sea", "dinosaurs": "dinosaurs"} {
		assert.Equal(t, want, SkinNamed(name).Name)
	}
}

func TestSkinsAreCompleteAndHaveTheRightSizes(t *testing.T) {
	for _, skin := range Skins() {
		used := []string{skin.Ground().name}
		assert.Equal(t, 4, skin.Ground().Height, skin.Name)
		for rung := range grading.Animal(grading.Rungs) {
			large, small := skin.Animal(rung), skin.SmallAnimal(rung)
			assert.Equal(t, [2]int{36, 24}, [2]int{large.Width, large.Height}, large.name)
			assert.Equal(t, [2]int{10, 8}, [2]int{small.Width, small.Height}, small.name)
			used = append(used, large.name, small.name)
		}
		assert.NotEmpty(t, skin.Plants(), skin.Name)
		for _, plant := range skin.Plants() {
			assert.LessOrEqual(t, plant.Width, 16, plant.name)
			assert.LessOrEqual(t, plant.Height, 10, plant.name)
			used = append(used, plant.name)
		}
		for _, pose := range []Pose{Waving, Pointing, Cheering, Thinking} {
			large, small := skin.Guide(pose), skin.SmallGuide(pose)
			assert.Equal(t, [4]int{24, 24, 12, 10}, [4]int{large.Width, large.Height, small.Width, small.Height}, large.name)
			used = append(used, large.name, small.name)
		}
		used = append(used, picturesOf(skin.World())...)
		assert.Subset(t, used, Names(skin.folder))
		assert.Subset(t, Names(""), used)
	}
}

// A child who cannot tell the colours apart still has the shapes.
func TestAnimalsDifferInSilhouette(t *testing.T) {
	differ := func(a, b *Sprite, least int) {
		require.Len(t, b.pixels, len(a.pixels), b.name)
		count := 0
		for i, colour := range a.pixels {
			if (colour == transparent) != (b.pixels[i] == transparent) {
				count++
			}
		}
		assert.GreaterOrEqual(t, count, least, "pixels that tell %s from %s", a.name, b.name)
	}
	for _, skin := range Skins() {
		for rung := range grading.Animal(grading.Rungs) {
			for lower := range rung {
				differ(skin.Animal(rung), skin.Animal(lower), 80)
				differ(skin.SmallAnimal(rung), skin.SmallAnimal(lower), 8)
			}
		}
	}
}

func TestNothingInASkinHasTheBackdropsColour(t *testing.T) {
	for _, name := range Names("skins") {
		assert.NotContains(t, Picture(name).pixels, canvas.Sky, name)
	}
}

func TestEveryAnimalHasItsOwnNameAndAShortCheer(t *testing.T) {
	for _, language := range messages.Languages() {
		catalogue := messages.For(language)
		for _, skin := range Skins() {
			seen := map[string]bool{}
			check := func(key string, longest int) {
				id := "skin-" + skin.Name + "." + key
				text := catalogue.Get(id)
				assert.True(t, catalogue.Has(id), "%s lacks %s", language, id)
				assert.LessOrEqual(t, utf8.RuneCountInString(text), longest, text)
				assert.False(t, seen[text], "%s has %q twice", language, text)
				seen[text] = true
			}
			check("name", 15)
			for rung := range grading.Animal(grading.Rungs) {
				check(rung.String(), 15)
				check(rung.String()+"-cheer", 45)
			}
		}
	}
}
