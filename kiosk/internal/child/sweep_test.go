package child_test

import (
	"fmt"
	"testing"
	"time"

	"keyreef/grading"
	"keyreef/input"
	"keyreef/kiosk/internal/child"
	"keyreef/kiosk/internal/story"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// The story itself fails on any clipped text, or missing message, picture or glyph.
func TestEveryScreenFitsInEveryLanguageAndSize(t *testing.T) {
	sizes := append([][2]int{{ui.LaneWidth, ui.LaneHeight}, {60, 16}, {100, 15}, {50, 24}, {80, 22}}, story.Sizes...)
	for i, language := range story.Languages {
		for _, skin := range []string{"sea", "dinosaurs"} {
			t.Run(language[0]+"-"+skin, func(t *testing.T) {
				s, p := story.AtDesk(t, language[0], language[1])
				p.Name = "Şükrü-Maximiliana Łucja W."
				p.Prefer(profiles.Preferences{Skin: skin, LargeText: skin == "dinosaurs", Palette: ui.PaletteNames[i%len(ui.PaletteNames)]})
				look := func(name string) {
					if language[0] == "de" { // every height at which a layout might change
						for height := ui.LaneHeight; height <= 45; height++ {
							s.Resize(ui.LaneWidth+height*height%90, height)
						}
					}
					for _, size := range sizes {
						s.Resize(size[0], size[1])
						s.Picture(fmt.Sprintf("%s-%s-%s-%dx%d", language[0], skin, name, size[0], size[1]))
					}
					s.Resize(100, 30)
				}
				child.Begin(p, &child.Races{})
				look("sit")
				s.Wait(6 * time.Second)
				look("hands")
				s.Press(enter)
				look("bumps")
				s.Press(enter)
				s.PassGuide()
				s.Type(string([]rune(s.BigText()[0])[:3]) + s.InScript("x"))
				s.Wait(time.Second)
				look("lesson")
				s.Press(input.KeySpace, input.KeyCapsLock, 33, 36)
				look("caps-lock")
				s.Press(input.KeyCapsLock)
				s.Finish(15)
				look("no-star")
				for range 2 {
					s.Press(enter)
					passNews(s, p)
					s.Finish(0)
				}
				look("step")
				s.Press(enter)
				passNews(s, p)
				s.Finish(2)
				s.Wait(time.Second)
				look("celebration")
				s.Press(enter)
				look("result")
				s.Press(up)
				passNews(s, p)
				s.Type(string([]rune(s.BigText()[0])[:2]))
				s.Wait(8 * time.Second)
				look("ghost")
				s.Press(esc)
				passLessons(p, 6, 30)
				s.Press(input.KeyEnd)
				look("map")
				for place, name := range map[int]string{raceTile: "lobby", animalsTile: "animals", keysTile: "keys", jumpTile: "jump"} {
					pick(s, place)
					look(name)
					s.Press(esc)
				}
				look("tiles")
				pick(s, looksTile)
				for range 4 {
					s.Press(enter)
					look("looks")
					s.Press(right)
				}
				s.Press(esc, up)

				passLessons(p, len(p.Course.Lessons()), 10)
				for s.Press(input.KeyHome); !s.Shows(fmt.Sprint(len(p.Course.Lessons()), " · ")); s.Press(right) {
					s.Resize(80, 24)
					s.Resize(ui.LaneWidth, ui.LaneHeight)
				}
				look("map-end")
				s.Press(enter)
				look("story")
				s.Press(esc)
				for _, perMinute := range []int{10, 20, 30, 45, 60, 80, 100, 130, 160, 200}[:grading.Rungs] {
					p.Desk.Push(child.OwnText(p, s.InScript("as")))
					s.Pace = 2 * time.Minute / time.Duration(perMinute)
					if s.Frame(); perMinute > 120 {
						p.Desk.Replace(child.OwnText(p, s.InScript("asasasasasasas")))
						s.Pace /= 2
						s.Frame()
					}
					s.Finish(0)
					look(fmt.Sprint("result-", perMinute))
					p.Desk.Pop()
				}
			})
		}
	}
}
