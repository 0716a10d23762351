package quiz

import (
	"strings"
	"time"

	"keyreef/engine"
	"keyreef/input"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/sound"
	"keyreef/kiosk/internal/typing"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

const (
	// tickShows is how long a right word stays.
	tickShows = 1200 * time.Millisecond
	// mostExtra is how much longer than its word a try may grow.
	mostExtra = 12
)

// phase is where a child is with one word.
type phase int

const (
	looking phase = iota
	writing
	listening // writing a word that was spoken
	right
	comparing // after a miss
)

// prompts has each phase's pictures and words.
var prompts = [...]struct {
	icon, words string
	pose        art.Pose
}{
	looking:   {"eye", "spelling.look", art.Pointing},
	writing:   {"keys", "spelling.write", art.Thinking},
	listening: {"ear", "spelling.listen", art.Thinking},
	right:     {"check", "spelling.right", art.Cheering},
	comparing: {"eye", "spelling.compare", art.Pointing},
}

// spelling is the screen of a spelling round.
type spelling struct {
	*player.Player
	task  profiles.Task
	round *engine.Spelling
	pen   pen

	word     string
	open     *engine.Open
	phase    phase
	answered time.Duration
	guard    ui.Guard
}

// NewSpelling returns the screen of the next round of a spelling task. It closes itself at the end.
func NewSpelling(p *player.Player, task profiles.Task) ui.Screen {
	list, _ := p.List(task)
	p.BorrowFor(list.Items...)
	s := &spelling{Player: p, task: task, round: engine.NewSpelling(dueWords(list, task.ID, p.Progress))}
	s.ask()
	return s
}

func (s *spelling) ask() {
	s.word, s.open, s.phase = s.round.Word(), engine.NewOpen(""), looking
	if s.task.Options[optionDictation] != "" && s.Desk.SoundOn {
		s.phase = listening
	}
	s.speak()
}

func (s *spelling) language() string { return s.Desk.WordsLanguage(s.Course.Language().Code()) }

func (s *spelling) speak() {
	if s.Desk.SoundOn {
		s.Desk.Speaker.Say(s.language(), s.word)
	}
}

func (s *spelling) Update(e ui.Event) {
	switch {
	case e.Kind == ui.Closed:
		s.save()
	case e.Back():
		s.save()
		s.Desk.Pop()
	case s.phase == right:
		if s.Desk.Clock.Reached(s.answered+tickShows) || e.Enter() && !s.guard.Blocks(e) {
			s.next()
		}
	case s.phase == comparing:
		if e.Enter() && !s.guard.Blocks(e) {
			s.next()
		}
	default:
		s.write(e)
	}
}

// write covers the word at Enter or at the first letter, and it stays covered.
func (s *spelling) write(e ui.Event) {
	word := []rune(s.word)
	stroke, isStroke := s.pen.stroke(s.Desk, e, word[min(len(s.open.Typed()), len(word)):])
	blank := strings.TrimSpace(s.open.String()) == ""
	switch {
	case e.Enter() && !blank, e.Is(input.KeyUp) && s.phase != looking:
		s.answer()
	case e.Enter() && s.phase == looking:
		s.phase = writing
	case e.Enter(), e.Is(input.KeyLeft):
		s.speak()
	case !isStroke, blank && stroke.Rune == ' ':
	case stroke.Rune == engine.Backspace || len(s.open.Typed()) < len(word)+mostExtra:
		if s.open.Type(stroke) && s.phase == looking {
			s.phase = writing
		}
	}
}

func (s *spelling) answer() {
	s.phase, s.answered, s.guard = comparing, s.Desk.Clock.Now(), ui.NewGuard(s.Desk.Clock)
	if s.round.Answer(s.open.String()).Right() {
		s.phase = right
		s.Desk.Play(sound.Pop)
	}
}

func (s *spelling) next() {
	if !s.round.Finished() {
		s.ask()
		return
	}
	s.save()
	_, words := s.round.Progress()
	s.Desk.Replace(newEnding(s.Player, "tests.well-done", s.Desk.Text.Count("spelling.practised", words)))
}

func (s *spelling) save() {
	if len(s.round.FirstTries()) > 0 {
		s.Save(profiles.NewSpellingRun(s.task.Subject, s.round, s.pen.took))
	}
}

func (s *spelling) hints() []ui.Hint {
	desk := s.Desk
	hints := []ui.Hint{desk.Hint(ui.KeyEnter, "result.next")}
	switch s.phase {
	case looking:
		hints[0] = desk.Hint(ui.KeyEnter, "spelling.cover")
	case listening:
		hints = append(hints, desk.Hint("←", "spelling.hear"))
		fallthrough
	case writing:
		hints[0] = desk.Hint(ui.KeyEnter, "common.ok")
		hints = append(hints, desk.Hint("↑", "spelling.show"))
	}
	return append(hints, desk.Hint(ui.KeyEsc, "common.back"))
}

func (s *spelling) Draw(c canvas.Canvas) {
	const widest, tallest, iconWidth = 130, 26, 14
	desk, prompt, scale := s.Desk, prompts[s.phase], 2
	if ui.InLane(c) {
		scale = 1
	}
	c = desk.Page(c, s.Name, s.task.Subject, s.hints()...)
	c = c.Middle(min(c.Width-2, widest), min(c.Height, tallest))
	ui.Name(c.Rows(0, scale), s.pen.advice(desk, desk.Text.Get(prompt.words)), desk.Theme.Text)
	done, all := s.round.Progress()
	ui.Meter(c.Rows(c.Height-1, 1).Inset(1, 0), float64(done)/float64(max(all, 1)), canvas.Forest, canvas.White)

	c = c.Rows(2*scale-1, c.Height-4*scale+2)
	side := scale * iconWidth
	s.drawSide(c.Slice(0, 0, side, c.Height))
	s.drawSheet(c.Slice(side+1, 0, c.Width-side-1, c.Height))
}

// drawSide says in pictures what to do. The guide comes along if there is room.
func (s *spelling) drawSide(c canvas.Canvas) {
	const iconRows = 5
	prompt, half := prompts[s.phase], c.Height/2
	icon, key := c.Rows(0, half), c.Rows(half, c.Height-half)
	if guide := s.Desk.Theme.Skin.Guide(prompt.pose); guide.Width <= c.Width && guide.Height <= 2*(c.Height-iconRows) {
		ui.Place(c.Rows(iconRows, c.Height-iconRows), guide)
		icon, key = c.Slice(0, 0, c.Width/2, iconRows), c.Slice(c.Width/2, 0, c.Width/2, iconRows)
	}
	ui.Place(icon, ui.Icon(prompt.icon))
	if s.phase == looking || s.phase == comparing || len(s.open.Typed()) > 0 && s.phase != right {
		ui.Place(key, ui.Icon("key-enter"))
	}
}

// drawSheet has the word above and the try below. A covered word is not drawn at all.
func (s *spelling) drawSheet(c canvas.Canvas) {
	const leastRoom = 8
	word, typed := []rune(s.word), s.open.Typed()
	sheet := typing.Sheet{Typed: Legible(typed), Model: word, Done: s.phase >= right, Room: max(len(word)+2, len(typed)+1, leastRoom)}
	covered := s.phase == writing || s.phase == listening
	if covered {
		sheet.Model = []rune(" ")
	}
	if s.phase == comparing {
		sheet.Slip = 1 + sharedStart(word, typed)
	}
	if sheet.Draw(c, &s.Desk.Theme); !covered {
		return
	}
	cover := c.Rows(0, (c.Height-1)/2)
	cover.Cover()
	ui.Panel(cover, canvas.Yellow)
	picture, has := art.WordPicture(s.language(), s.word)
	if !has {
		picture = ui.Icon("question")
	}
	if picture.Height <= cover.Height {
		picture = picture.Scaled(2)
	}
	ui.Place(cover, picture)
}

func sharedStart(a, b []rune) (length int) {
	for length < min(len(a), len(b)) && a[length] == b[length] {
		length++
	}
	return length
}
