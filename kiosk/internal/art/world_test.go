package art

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine/course"
	"keyreef/grading/rewards"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/messages"
)

func picturesOf(w *World) []string {
	names := []string{w.Young.name, w.Shell.name}
	for _, find := range w.Finds {
		names = append(names, find.Picture.name)
	}
	for _, plant := range w.Plants {
		names = append(names, plant.name)
	}
	for _, place := range w.Places {
		names = append(names, place.Ground.name, place.Landmark.name, place.Friend.name)
	}
	return names
}

func fitsAThing(t *testing.T, s *Sprite) {
	assert.True(t, s.Width > 0 && s.Width <= ThingWidth && s.Height <= ThingHeight, "%s is %dx%d", s.name, s.Width, s.Height)
}

func usualCourse(t *testing.T, language string) *course.Course {
	keys, err := layout.Load(layout.Usual(language))
	require.NoError(t, err)
	c, err := course.New(language, keys)
	require.NoError(t, err)
	return c
}

func TestEveryFindHasAPictureAndANameOfItsOwn(t *testing.T) {
	for _, skin := range Skins() {
		require.Len(t, skin.World().Finds, rewards.Finds, skin.Name)
		for _, language := range messages.Languages() {
			seen := map[string]bool{}
			for _, find := range skin.World().Finds {
				fitsAThing(t, find.Picture)
				name := messages.For(language).Get("world-" + skin.Name + "." + find.ID)
				assert.NotContains(t, name, messages.Missing)
				assert.LessOrEqual(t, utf8.RuneCountInString(name), 20, name)
				assert.False(t, seen[name], "%s has %q twice", language, name)
				seen[name] = true
			}
		}
	}
}

func TestEveryStageOfEveryCourseIsAPlaceOfItsOwn(t *testing.T) {
	for _, language := range messages.Languages() {
		stages := map[string]bool{}
		for _, lesson := range usualCourse(t, language).Lessons() {
			stages[string(lesson.Stage)] = true
		}
		for _, skin := range Skins() {
			for stage := range stages {
				place, _ := skin.At(stage).Place()
				assert.Equal(t, stage, place.Stage)
				assert.Equal(t, 4, skin.At(stage).Ground().Height)
				assert.True(t, messages.For(language).Has("world-"+skin.Name+".place-"+stage), stage)
				assert.True(t, place.Landmark.Width <= 24 && place.Landmark.Height <= 18, place.Landmark.name)
				assert.NotEmpty(t, place.Shower)
				assert.NotContains(t, place.Shower, canvas.Ink, "a letter that is no colour")
				for _, plant := range place.Plants {
					fitsAThing(t, plant)
				}
			}
		}
	}
}

func TestEarlyWordsHavePictures(t *testing.T) {
	for _, language := range messages.Languages() {
		c := usualCourse(t, language)
		text, err := wordFiles.ReadFile("words/" + language + ".txt")
		require.NoError(t, err)
		early, all := 0, 0
		for _, line := range contentLines(string(text)) {
			name, words := strings.Fields(line)[0], strings.Fields(line)[1:]
			isEarly := false
			for _, word := range words {
				picture, _ := WordPicture(language, word)
				require.Same(t, Picture(name), picture, "%q has two pictures", word)
				fitsAThing(t, picture)
				isEarly = isEarly || strings.Trim(strings.ToLower(word), c.Taught(19)) == ""
			}
			all++
			if isEarly {
				early++
			}
		}
		assert.GreaterOrEqual(t, all, 100, language)
		assert.GreaterOrEqual(t, early, 6, "%s pictures within twenty lessons", language)
	}
}

func TestWordPictureLooksPastCapitalsAndMarks(t *testing.T) {
	for word, want := range map[string]bool{"sol": true, "¡Sol!": true, "solo": false, "sun": false, "": false} {
		_, has := WordPicture("es", word)
		assert.Equal(t, want, has, word)
	}
}
