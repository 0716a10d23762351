package dash

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"unicode"
)

// prompt is a word of a level, and the earlier word that led to it, if one did.
type prompt struct{ text, follows string }

// dealer fills level after level. A level grows outwards from the last word of the
// level before: first that word's companions, then theirs. When none is left that
// fits, it starts afresh from a word that has companions of its own.
type dealer struct {
	source     Source
	difficulty Difficulty
	rng        *rand.Rand

	entries    []entry
	places     map[string]int // in entries, by the word as it is listed
	companions [][]int        // nil until looked up
	dealt      []bool         // in an earlier level
	last       int            // -1 before level 1
}

func newDealer(source Source, difficulty Difficulty, rng *rand.Rand) *dealer {
	d := &dealer{
		source: source, difficulty: difficulty, rng: rng,
		entries: source.entries(), last: -1,
	}
	d.places, d.dealt = make(map[string]int, len(d.entries)), make([]bool, len(d.entries))
	d.companions = make([][]int, len(d.entries))
	for place, e := range d.entries {
		d.places[e.Text] = place
	}
	return d
}

func (d *dealer) companionsOf(place int) []int {
	found := d.companions[place]
	if found == nil {
		found = []int{}
		for _, word := range d.source.companions(d.entries[place].Text) {
			if other, ok := d.places[word.Text]; ok {
				found = append(found, other)
			}
		}
		d.rng.Shuffle(len(found), func(i, j int) { found[i], found[j] = found[j], found[i] })
		d.companions[place] = found
	}
	return found
}

// misfit is how far a word is from what a level asks for. What is relaxed last
// weighs most, and the relation lies between the two fields.
type misfit struct {
	firm int // the shelf, then the length
	soft int // rarity, then having been dealt before
}

func (m misfit) compare(other misfit) int {
	return cmp.Or(cmp.Compare(m.firm, other.firm), cmp.Compare(m.soft, other.soft))
}

// link is a word that an earlier one leads to.
type link struct{ from, to int }

// hand is one level in the making.
type hand struct {
	*dealer
	misfits []misfit
	order   []int // the words, the best fit first
	taken   []bool
	links   []link
}

func (d *dealer) newHand(asked demand) *hand {
	const lengths = 1 << 10 // more than any word can miss by
	h := &hand{dealer: d, misfits: make([]misfit, len(d.entries)), taken: make([]bool, len(d.entries))}
	for place, e := range d.entries {
		m := &h.misfits[place]
		m.firm = int(e.shelf)*lengths + asked.length.misses(e.length)
		if e.Tier > 0 {
			m.soft = 2 * asked.tier.misses(e.Tier)
		}
		if d.dealt[place] {
			m.soft++
		}
	}
	h.order = d.rng.Perm(len(d.entries))
	slices.SortFunc(h.order, func(a, b int) int { return h.misfits[a].compare(h.misfits[b]) })
	return h
}

func (d *dealer) deal(level int) []prompt {
	asked := d.difficulty.demand(level)
	h := d.newHand(asked)
	if d.last >= 0 {
		h.take(d.last)
	}
	prompts := make([]prompt, extraWords+level)
	for i := range prompts {
		next := h.choose()
		h.take(next.to)
		prompts[i].text = d.write(d.entries[next.to], asked.capital)
		if next.from >= 0 {
			prompts[i].follows = d.entries[next.from].spelled
		}
	}
	return prompts
}

func (h *hand) take(place int) {
	h.taken[place], h.dealt[place], h.last = true, true, place
	for _, other := range h.companionsOf(place) {
		h.links = append(h.links, link{place, other})
	}
}

// choose returns the next word. Its link is from -1 if the relation had to give way.
func (h *hand) choose() link {
	open := h.open()
	if best, ok := h.bestLink(h.links, open[0]); ok {
		return best
	}
	if h.source.Relation == Family && h.last >= 0 {
		if best, ok := h.bestLink(h.field(open), open[0]); ok {
			return best
		}
	}
	return link{-1, h.freshStart(open)}
}

// open returns the words from the best one that is not taken yet. Only a child
// with very few keys runs out of them, and then they come round again.
func (h *hand) open() []int {
	first := slices.IndexFunc(h.order, func(place int) bool { return !h.taken[place] })
	if first < 0 {
		clear(h.taken)
		h.taken[h.last] = len(h.taken) > 1
		return h.open()
	}
	return h.order[first:]
}

// serves reports whether a word is free, and as good as the best in all that is firm.
func (h *hand) serves(place, best int) bool {
	return !h.taken[place] && h.misfits[place].firm == h.misfits[best].firm
}

func (h *hand) bestLink(links []link, best int) (found link, ok bool) {
	for _, l := range links {
		if h.serves(l.to, best) && (!ok || h.misfits[l.to].soft < h.misfits[found.to].soft) {
			found, ok = l, true
		}
	}
	return found, ok
}

// field links the last word to the first open one that shares a topic with it.
func (h *hand) field(open []int) []link {
	shared := func(topic string) bool { return slices.Contains(h.entries[h.last].Topics, topic) }
	for _, place := range open {
		if !h.taken[place] && slices.ContainsFunc(h.entries[place].Topics, shared) {
			return []link{{h.last, place}}
		}
	}
	return nil
}

// freshStart returns the best word that can lead to several more, even if it is
// commoner than the level asks: rarity gives way before the relation does.
func (h *hand) freshStart(open []int) int {
	const plenty, soundSearches = 3, 12
	if end := slices.IndexFunc(open, func(place int) bool { return h.misfits[place].firm > h.misfits[open[0]].firm }); end >= 0 {
		open = open[:end]
	}
	// A search by sound reads the whole list, and other lanes must not wait for hundreds.
	stride := 1
	if h.source.Relation == Rhymes || h.source.Relation == SoundsAlike {
		stride += len(open) / soundSearches
	}
	start, most := open[0], 0
	for i := 0; i < len(open) && most < plenty; i++ {
		if h.taken[open[i]] || i%stride != 0 && h.companions[open[i]] == nil {
			continue
		}
		leads := 0
		for _, other := range h.companionsOf(open[i]) {
			if h.serves(other, open[0]) {
				leads++
			}
		}
		if leads > most {
			start, most = open[i], leads
		}
	}
	return start
}

// write gives a word of the language a capital by chance, if the child can type it.
func (d *dealer) write(e entry, chance float64) string {
	if e.Tier > 0 && d.rng.Float64() < chance {
		letters := []rune(e.Text)
		letters[0] = unicode.ToUpper(letters[0])
		if spelled, ok := d.source.Spell(string(letters)); ok {
			return spelled
		}
	}
	return e.spelled
}
