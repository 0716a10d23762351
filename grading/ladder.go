package grading

// Animal is a rung of the ladder, from 0 at the bottom. A skin gives each rung
// its name and picture.
type Animal int

var ladder = [...]struct {
	id   string
	from float64 // points
}{
	{"snail", 0}, {"crab", 15}, {"turtle", 25}, {"jellyfish", 40}, {"fish", 55},
	{"penguin", 75}, {"seal", 95}, {"dolphin", 120}, {"shark", 150}, {"orca", 190},
}

const (
	// Rungs is the height of the ladder.
	Rungs = len(ladder)

	// openRungs are shown to everyone. The rest are a surprise, and no goal that
	// a beginner is measured against.
	openRungs = 8
)

// String returns the rung's id, which is the same in every skin.
func (a Animal) String() string { return ladder[a].id }

// VisibleRungs returns how many rungs a child sees, given the highest reached.
func VisibleRungs(highest Animal) int { return max(openRungs, int(highest)+1) }

func climb(points float64) (animal Animal, progress float64) {
	for next := 1; next < Rungs; next++ {
		if low, high := ladder[next-1].from, ladder[next].from; points < high {
			return Animal(next - 1), (points - low) / (high - low)
		}
	}
	return Animal(Rungs - 1), 1
}
