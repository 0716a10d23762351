package form

import (
	"keyreef/input"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/ui"
)

// Question is one thing that a prompt asks for, with the answer so far.
type Question struct {
	Label, Answer string
	Figures       bool // the digit keys type digits, even where those need Shift
	Latin         bool // the keys type Latin letters, even on a keyboard of another script
}

// Prompt asks for a line of text, or a few.
type Prompt struct {
	desk         *ui.Desk
	title, intro string
	questions    []Question
	fields       []field
	done         func(answers []string) (objection string)

	alphabet  alphabet
	at        int
	objection string
}

// Ask returns a prompt. Its done either moves on to another screen, or returns
// what is wrong with the answers.
func Ask(desk *ui.Desk, title, intro string, questions []Question, done func(answers []string) (objection string)) *Prompt {
	p := &Prompt{desk: desk, title: title, intro: intro, questions: questions, done: done, alphabet: newAlphabet(desk)}
	for _, question := range questions {
		if question.Latin {
			p.alphabet.toLatin()
		}
		f := newField(question.Answer)
		f.offered = true
		p.fields = append(p.fields, f)
	}
	return p
}

// Update edits the answers, and hands them in with Enter on the last.
func (p *Prompt) Update(e ui.Event) {
	count := len(p.fields)
	switch {
	case e.Back():
		p.desk.Pop()
	case e.Enter() && p.at == count-1:
		answers := make([]string, count)
		for i := range answers {
			answers[i] = p.fields[i].String()
		}
		p.objection, p.at = p.done(answers), 0
	case e.Enter(), e.Is(input.KeyTab):
		p.at = (p.at + 1) % count
	case e.Down() != 0:
		p.at = (p.at + e.Down() + count) % count
	default:
		e = p.alphabet.read(e)
		if digit, is := Digit(e); is && p.questions[p.at].Figures {
			e.Rune = '0' + rune(digit)
		}
		p.fields[p.at].update(e)
	}
}

// Draw shows the questions.
func (p *Prompt) Draw(c canvas.Canvas) {
	desk, theme := p.desk, p.desk.Theme
	c = desk.Page(c, p.title, "", append([]ui.Hint{desk.Hint(ui.KeyEnter, "common.ok"), desk.Hint(ui.KeyEsc, "common.back")}, p.alphabet.hints()...)...)
	c = Intro(Column(c, 66), theme, p.intro)
	y := 1
	for i := range p.fields {
		c.Text(1, y, p.questions[i].Label, theme.Soft)
		line := Panel(c.Rows(y+1, 3), theme)
		if i == p.at {
			p.fields[i].draw(line, desk)
		} else {
			line.Text(0, 0, ui.Shorten(p.fields[i].String(), line.Width), theme.Text)
		}
		y += 4
	}
	p.alphabet.drawKeyboard(c, Alert(c, theme, y, p.objection))
}
