package profiles

import (
	"cmp"
	"slices"

	"keyreef/profiles/internal/record"
)

// WordList is words or sentences that a teacher has given a class.
type WordList struct {
	ID    ID
	Class ID
	Title string
	Items []string

	// Passage is a text kept whole, with a line for each paragraph. It is "" for a
	// list of words. A passage's Items are the same text in pieces of one run each.
	Passage string
}

// tagPassage follows the items, so a release that does not know it finds a list of sentences.
const tagPassage record.Tag = 3

// AddWordList gives a class a list, in place of any with the same title.
func (s *School) AddWordList(class ID, title string, items []string) WordList {
	return s.AddList(class, WordList{Title: title, Items: items})
}

// AddList is AddWordList for a list or a passage. Its ID and Class are not read.
func (s *School) AddList(class ID, given WordList) WordList {
	e, ok := s.classes.living(class)
	if !ok {
		return WordList{}
	}
	counter := 1
	if lists := s.listRecords(e); len(lists) > 0 {
		counter += lists[0].Field(tagCounter).Int()
	}
	fields := record.Fields{}.With(tagCounter, record.Numbers(counter)).With(tagName, record.Value(given.Title))
	for _, item := range given.Items {
		fields = fields.With(tagItem, record.Value(item))
	}
	if given.Passage != "" {
		fields = fields.With(tagPassage, record.Value(given.Passage))
	}
	list := record.New(record.WordList, NewID(), e.id(), fields)
	s.change(append(s.listRemovals(e, plain(given.Title)), list)...)
	return wordList(list, e.id())
}

// WordLists returns a class's lists, the newest first.
func (s *School) WordLists(class ID) []WordList {
	e, ok := s.classes.living(class)
	if !ok {
		return nil
	}
	var lists []WordList
	seen := map[string]bool{} // two stations may each have added the title
	for _, r := range s.listRecords(e) {
		if !seen[titleKey(r)] {
			seen[titleKey(r)] = true
			lists = append(lists, wordList(r, e.id()))
		}
	}
	return lists
}

// RemoveWordList takes a list away from its class.
func (s *School) RemoveWordList(id ID) {
	for _, class := range s.classes.all() {
		for _, r := range s.listRecords(class) {
			if r.ID() == id && !class.erased {
				s.change(s.listRemovals(class, titleKey(r))...)
				return
			}
		}
	}
}

func titleKey(list Record) string { return plain(string(list.Field(tagName))) }

// listRecords returns the lists that have not been removed, the newest first.
func (s *School) listRecords(class *entity) []Record {
	var lists []Record
	for _, id := range class.ids() {
		for _, r := range s.lists[id] {
			if !slices.Contains(s.removed[id], r.ID()) {
				lists = append(lists, r)
			}
		}
	}
	slices.SortFunc(lists, func(a, b Record) int {
		return cmp.Or(cmp.Compare(b.Field(tagCounter).Int(), a.Field(tagCounter).Int()), b.ID().Compare(a.ID()))
	})
	return lists
}

func (s *School) listRemovals(class *entity, title string) []Record {
	var removals []Record
	for _, r := range s.listRecords(class) {
		if titleKey(r) == title {
			removals = append(removals, link(record.Removal, r.Owner(), r.ID()))
		}
	}
	return removals
}

func wordList(r Record, class ID) WordList {
	list := WordList{ID: r.ID(), Class: class, Title: string(r.Field(tagName)), Passage: string(r.Field(tagPassage))}
	for tag, value := range r.Fields() {
		if tag == tagItem {
			list.Items = append(list.Items, string(value))
		}
	}
	return list
}
