package arcade

import (
	"slices"
	"strconv"
	"sync"

	"keyreef/engine/games/catch"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/sound"
	"keyreef/kiosk/internal/ui"
)

// canSpeak reports whether the station has a voice.
var canSpeak = sync.OnceValue(func() bool {
	_, speech := sound.Available()
	return speech
})

// picker is a board as a screen, which Esc or the end of the turn leaves.
type picker struct {
	player *player.Player
	board  board
}

func (k *picker) Update(e ui.Event) {
	if e.Back() || e.Kind == ui.Ticked && k.player.TurnIsOver() {
		k.player.Desk.Pop()
		return
	}
	k.board.update(e)
	if desk := k.player.Desk; desk.SoundOn && (e.Across() != 0 || e.Down() != 0) {
		desk.Speaker.Say(desk.Text.Language(), k.board.chosen().name)
	}
}

func (k *picker) draw(c canvas.Canvas, title, corner string) {
	desk := k.player.Desk
	c = desk.Page(c, title, corner,
		desk.Hint(ui.KeyEnter, "common.ok"), desk.Hint(ui.KeyEsc, "common.back"), desk.Hint(ui.KeyArrows, "common.choose"))
	k.board.draw(desk, c)
}

// menu offers the games.
type menu struct{ picker }

// Menu returns the screen on which a child picks a game and its options. It pops
// itself on Esc, and when the child's turn is over.
func Menu(p *player.Player) ui.Screen {
	var games []choice
	for _, game := range Games {
		// Made once, so that a game's options last while the menu is open.
		options := sync.OnceValue(func() *lobby { return newLobby(defaultSetup(p, game)) })
		games = append(games, choice{
			picture: ui.Icon(game), name: p.Desk.Text.Get(game + ".title"), about: p.Desk.Text.Get(game + ".about"),
			pick: func() { p.Desk.Push(options()) },
		})
	}
	return &menu{picker{player: p, board: board{rows: [][]choice{games}}}}
}

func (m *menu) Draw(c canvas.Canvas) { m.draw(c, m.player.Desk.Text.Get("games.title"), m.player.Name) }

// lobby offers one game's options. Its first card starts the game, so Enter is
// all that a child needs to know.
type lobby struct {
	picker
	setup setup
	// starts has the option that each card of the first row starts the game with.
	starts []option
	sets   []option // Letter Catch's other letters, which start it from the second row
	offer  []option // Word Dash's modifiers
}

func newLobby(s setup) *lobby {
	l := &lobby{picker: picker{player: s.Player}, setup: s}
	switch s.game {
	case catchGame:
		l.starts = []option{easy, hard}
		if s.Desk.SoundOn && canSpeak() {
			l.starts = append(l.starts, listen)
		}
		for _, name := range catch.SetNames() {
			l.sets = append(l.sets, option(lettersPrefix+name))
		}
	case bubblesGame:
		l.starts = append([]option{letters, shortWords}, l.week()...)
	default:
		l.shuffle()
	}
	l.layOut()
	return l
}

func (l *lobby) week() []option {
	if len(l.setup.weekWords()) == 0 {
		return nil
	}
	return []option{weekWords}
}

func (l *lobby) layOut() {
	text := l.player.Desk.Text
	if l.setup.game != dashGame {
		l.board.rows = [][]choice{l.starters(l.starts), append(l.switches(allKeys), l.starters(l.sets)...)}
		return
	}
	play := choice{picture: ui.Icon("play"), name: text.Get("games.play"), about: text.Get("dash.about"), pick: func() { l.setup.start() }}
	dice := choice{picture: art.Picture("games/shuffle"), name: text.Get("dash.shuffle"), about: text.Get("dash.about-shuffle")}
	dice.pick = func() {
		l.shuffle()
		l.layOut()
	}
	l.board.rows = [][]choice{
		slices.Concat([]choice{play}, l.switches(l.week()...), l.switches(allKeys, classic)),
		l.switches(slowStart, timeBank, noBreaks, tricky),
		append(l.switches(l.offer...), dice),
	}
}

func (l *lobby) starters(options []option) (cards []choice) {
	for _, o := range options {
		cards = append(cards, l.card(o, func() { l.setup.with(o).start() }))
	}
	return cards
}

func (l *lobby) card(o option, pick func()) choice {
	text := l.player.Desk.Text
	return choice{picture: o.picture(), name: o.name(text), about: o.about(text), pick: pick}
}

func (l *lobby) switches(options ...option) []choice {
	var cards []choice
	for _, o := range options {
		card := l.card(o, func() { l.toggle(o) })
		card.on = l.setup.has(o)
		cards = append(cards, card)
	}
	return cards
}

func (l *lobby) toggle(o option) {
	if l.setup.has(o) {
		l.setup = l.setup.without(o)
	} else {
		l.setup = l.setup.with(o)
	}
	if o == allKeys && l.setup.game == dashGame {
		l.shuffle() // other keys can type other topics
	}
	l.player.Desk.Play(sound.Pop)
	l.layOut()
}

// topics returns the topics and languages that the child's keys have enough words of.
func (l *lobby) topics() []option {
	var topics []option
	for _, topic := range l.setup.without(l.setup.chosen(material)).source().Topics() {
		topics = append(topics, option(topicPrefix+topic))
	}
	if len(topics) > 0 {
		for _, code := range l.setup.otherLanguages() {
			topics = append(topics, option(languagePrefix+code))
		}
	}
	return topics
}

// shuffle offers four modifiers: one or two relations, and topics. Those switched
// on stay, and otherwise what was not on offer comes first.
func (l *lobby) shuffle() {
	const offered = 4
	topics, rng := l.topics(), l.player.Rand
	if picked := l.setup.chosen(material); picked != weekWords && !slices.Contains(topics, picked) {
		l.setup = l.setup.without(picked)
	}
	rank := func(o option) int {
		switch {
		case l.setup.has(o):
			return 0
		case !slices.Contains(l.offer, o):
			return 1
		default:
			return 2
		}
	}
	deal := func(from []option, count int) []option {
		rng.Shuffle(len(from), func(i, j int) { from[i], from[j] = from[j], from[i] })
		slices.SortStableFunc(from, func(a, b option) int { return rank(a) - rank(b) })
		return from[:min(count, len(from))]
	}
	topics = deal(topics, offered-1-rng.IntN(2))
	l.offer = slices.Concat(topics, deal([]option{family, rhymes, soundsAlike}, offered-len(topics)))
}

func (l *lobby) Draw(c canvas.Canvas) {
	shown, corner := l.setup, ""
	switch column := l.board.column; {
	case l.starts == nil:
	case l.board.row > 0 && column > 0:
		shown = shown.with(l.sets[column-1])
	default:
		shown = shown.with(l.starts[column]) // on the switch below, the first
	}
	if best, _ := l.player.Progress.Best(shown.subject()); best > 0 {
		corner = "★ " + l.player.Desk.Text.Get("games.best", "Score", strconv.Itoa(best))
	}
	l.draw(c, l.setup.title(), corner)
}
