package console

import "keyreef/kiosk/internal/canvas"

// pen is the two colours that a terminal draws with. Changing them takes ten
// bytes, so a picture keeps them for as long as it can.
type pen struct{ fg, bg canvas.Colour }

// upright returns the text for a cell of a picture, with no block but the upper half.
func (p *pen) upright(cell canvas.Cell) string {
	if p.bg = cell.Bg; cell.Rune == ' ' {
		return " "
	}
	p.fg = cell.Fg
	return "▀"
}

// anyWay is upright with the lower and the full block as well, so that one pen
// draws all cells of two colours. It needs a font whose blocks leave no gaps.
func (p *pen) anyWay(row []canvas.Cell, x int) string {
	upper, lower := row[x].Halves()
	switch plain := upper == lower; {
	case plain && upper == p.bg:
		return " "
	case plain && upper == p.fg && !nearLetter(row, x):
		return "█"
	case plain:
		*p = pen{nextColour(row[x+1:], upper, p.bg), upper}
		return " "
	case *p == pen{upper, lower}:
		return "▀"
	case *p == pen{lower, upper}, lower > upper: // a bright background has the longer code
		*p = pen{lower, upper}
		return "▄"
	default:
		*p = pen{upper, lower}
		return "▀"
	}
}

// nearLetter keeps the spaces between words for programs that read the console.
func nearLetter(row []canvas.Cell, x int) bool {
	return x > 0 && isLetter(row[x-1]) || x+1 < len(row) && isLetter(row[x+1])
}

func isLetter(cell canvas.Cell) bool { return cell.Rune != ' ' && cell.Rune != canvas.HalfBlock }

// nextColour guesses the colour that will be needed beside one that is known.
func nextColour(cells []canvas.Cell, known, otherwise canvas.Colour) canvas.Colour {
	const sight = 6
	for _, cell := range cells[:min(len(cells), sight)] {
		if cell.Fg != known {
			return cell.Fg
		} else if cell.Bg != known {
			return cell.Bg
		}
	}
	return otherwise
}
