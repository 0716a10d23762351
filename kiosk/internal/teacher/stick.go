package teacher

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles/importer"
	"keyreef/profiles/store"
	"keyreef/systemd"
)

// withStick goes on with the folder of a stick: at once if there is one, after
// asking if there are several, and otherwise as soon as one is plugged in.
func (o Office) withStick(title string, then func(folder string)) {
	o.Desk.Push(&stickWait{office: o, title: title, then: then})
}

type stickWait struct {
	office Office
	title  string
	then   func(folder string)

	looking, looked bool
	nextLook        time.Duration
	sticks          []systemd.Stick
	home            string // offered in place of a stick on an ordinary computer
}

func (w *stickWait) Update(e ui.Event) {
	desk := w.office.Desk
	switch {
	case e.Back():
		desk.Pop()
	case e.Enter() && w.home != "":
		desk.Pop()
		w.then(w.home)
	case e.Kind != ui.Ticked, w.looking:
	case len(w.sticks) > 0:
		desk.Pop()
		w.choose()
	case desk.Clock.Reached(w.nextLook):
		w.look()
	}
}

func (w *stickWait) look() {
	o := w.office
	w.looking = true
	o.Keeper.Do(func(*store.Store) func() {
		sticks, home := o.Host.Sticks(), ""
		if !o.Host.IsStation() {
			home, _ = os.UserHomeDir() // with none, none is offered
		}
		return func() {
			w.looking, w.looked, w.sticks, w.home = false, true, sticks, home
			w.nextLook = o.Desk.Clock.Now() + time.Second
		}
	})
}

func (w *stickWait) choose() {
	desk := w.office.Desk
	if len(w.sticks) == 1 {
		w.then(w.sticks[0].Path)
		return
	}
	var items []form.Item
	for _, stick := range w.sticks {
		item := form.Item{Label: cmp.Or(stick.Label, desk.Text.Get("stick.unnamed")), Pick: func() {
			desk.Pop()
			w.then(stick.Path)
		}}
		if stick.ReadOnly {
			item.Value = desk.Text.Get("stick.read-only")
		}
		items = append(items, item)
	}
	desk.Push(form.Choose(desk, w.title, desk.Text.Get("stick.which"), items...))
}

func (w *stickWait) Draw(c canvas.Canvas) {
	desk := w.office.Desk
	hints := []ui.Hint{desk.Hint(ui.KeyEsc, "common.back")}
	if w.home != "" {
		hints = append(hints, desk.Hint(ui.KeyEnter, "stick.home"))
	}
	if c = desk.Page(c, w.title, "", hints...); w.looked {
		desk.Poster(c, ui.Icon("stick"), desk.Text.Get("stick.plug-in"))
	}
}

// withFile has the teacher pick a file from a stick. Read gets it off the event loop.
func (o Office) withFile(title, nothingThere string, wanted func(name string) bool, read func(importer.File) (next func(), err error)) {
	open := func(path string) {
		o.work(title, func(*store.Store, func(int, int)) (func(), error) {
			file, err := importer.Load(path)
			if err != nil {
				return nil, err
			}
			return read(file)
		})
	}
	o.withStick(title, func(folder string) {
		o.work(title, func(*store.Store, func(int, int)) (func(), error) {
			var items []form.Item
			for _, path := range findFiles(folder, wanted) {
				within, name := filepath.Split(path)
				items = append(items, form.Item{Label: norm.NFC.String(name), Value: norm.NFC.String(within), Pick: func() { open(filepath.Join(folder, path)) }})
			}
			return func() {
				if len(items) == 0 {
					o.tell("stick", title, nothingThere, nil)
					return
				}
				menu := form.Choose(o.Desk, title, o.Desk.Text.Get("stick.which-file"), items...)
				menu.Numbered = false
				o.Desk.Push(menu)
			}, nil
		})
	})
}

// findFiles lists the wanted files in all folders, the nearest first, so that
// nobody has to browse. It stops early on a disk of holiday photos.
func findFiles(root string, wanted func(name string) bool) (paths []string) {
	const mostFolders, mostFiles = 1000, 500
	folders := []string{""}
	for i := 0; i < min(len(folders), mostFolders) && len(paths) < mostFiles; i++ {
		entries, _ := os.ReadDir(filepath.Join(root, folders[i])) // an unreadable folder hides only itself
		for _, entry := range entries {
			switch name, path := entry.Name(), filepath.Join(folders[i], entry.Name()); {
			case strings.ContainsAny(name[:1], ".$~"), name == "System Volume Information":
			case entry.IsDir():
				folders = append(folders, path)
			case entry.Type().IsRegular() && wanted(name):
				paths = append(paths, path)
			}
		}
	}
	return paths
}
