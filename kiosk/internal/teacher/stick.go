package teacher

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strings"
	"time"

	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/keeper"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles/importer"
	"keyreef/profiles/store"
	"keyreef/systemd"
)

// sticks finds a USB stick, and the files on it.
type sticks struct {
	dialog
	host *systemd.Host
}

func newSticks(o Office) sticks { return sticks{o.dialog(), o.Host} }

// busyWriting shows a wait during which the sticks can be written to. At other times they may be read-only.
func (s sticks) busyWriting(title string) busy {
	b := s.busyWithStick(title, "stick.leave-in")
	b.around = s.host.WriteToSticks
	return b
}

// pick goes on with the folder of a stick: at once if there is one, after
// asking if there are several, and otherwise as soon as one is plugged in.
func (s sticks) pick(title string, then func(folder string)) {
	s.desk.Push(&stickWait{sticks: s, title: title, then: then, stillBusy: s.keeper.Busy(keeper.Stick)})
}

// stickWait is the screen that looks for a stick once a second.
type stickWait struct {
	sticks
	title string
	then  func(folder string)

	looking, looked bool
	nextLook        time.Duration
	stillBusy       bool // earlier work on a stick has not ended
	places
}

// places is where files can go.
type places struct {
	found []systemd.Stick
	home  string // offered in place of a stick on an ordinary computer
}

func (w *stickWait) Update(e ui.Event) {
	desk := w.desk
	switch {
	case e.Back():
		desk.Pop()
	case e.Enter() && w.home != "":
		desk.Pop()
		w.then(w.home)
	case e.Kind != ui.Ticked, w.looking:
	case len(w.found) > 0:
		desk.Pop()
		w.choose()
	case desk.Clock.Reached(w.nextLook):
		w.look()
	}
}

func (w *stickWait) look() {
	w.looking = true
	keeper.Start(w.keeper, keeper.Job[places]{
		Worker: keeper.Stick,
		Work: func(context.Context, *store.Store) (places, error) {
			p := places{found: w.host.Sticks()}
			if !w.host.IsStation() {
				p.home, _ = os.UserHomeDir() // with none, none is offered
			}
			return p, nil
		},
		Done: func(p places, _ error) {
			w.looking, w.looked, w.places = false, true, p
			w.nextLook = w.desk.Clock.Now() + time.Second
		},
	})
}

func (w *stickWait) choose() {
	desk := w.desk
	if len(w.found) == 1 {
		w.then(w.found[0].Path)
		return
	}
	var items []form.Item
	for _, stick := range w.found {
		item := form.Item{Label: cmp.Or(printable(stick.Label), desk.Text.Get("stick.unnamed")), Pick: func() {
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
	desk := w.desk
	hints := []ui.Hint{desk.Hint(ui.KeyEsc, "common.back")}
	if w.home != "" {
		hints = append(hints, desk.Hint(ui.KeyEnter, "stick.home"))
	}
	if c = desk.Page(c, w.title, "", hints...); w.looked {
		desk.Poster(c, ui.Icon("stick"), desk.Text.Get("stick.plug-in"))
	} else if w.stillBusy {
		desk.Poster(c, ui.Icon("stick"), desk.Text.Get("stick.still-busy"))
	}
}

// pickFile has the teacher pick one of a stick's wanted files, and reads it.
func (s sticks) pickFile(title, nothingThere string, wanted func(name string) bool, then func(file importer.File, path string)) {
	s.pick(title, func(folder string) {
		await(s.busyWithStick(title, "teacher.wait"), func(ctx context.Context, _ *store.Store) ([]string, error) {
			return findFiles(ctx, folder, wanted), nil
		}, func(paths []string) {
			if len(paths) == 0 {
				s.tell("stick", title, nothingThere, nil)
				return
			}
			s.listFiles(title, folder, paths, then)
		})
	})
}

func (s sticks) listFiles(title, folder string, paths []string, then func(file importer.File, path string)) {
	var items []form.Item
	for _, path := range paths {
		load := func(context.Context, *store.Store) (importer.File, error) {
			file, err := importer.Load(filepath.Join(folder, path))
			file.Name = printable(file.Name) // it may become the name of a class or a word list
			return file, err
		}
		within, name := filepath.Split(path)
		items = append(items, form.Item{Label: printable(name), Value: printable(within), Pick: func() {
			await(s.busyWithStick(title, "teacher.wait"), load, func(file importer.File) { then(file, filepath.Join(folder, path)) })
		}})
	}
	menu := form.Choose(s.desk, title, s.desk.Text.Get("stick.which-file"), items...)
	menu.Numbered = false
	s.desk.Push(menu)
}

// findFiles lists the wanted files in all folders, the nearest first, so that
// nobody has to browse. It stops early on a disk of holiday photos.
func findFiles(ctx context.Context, root string, wanted func(name string) bool) (paths []string) {
	const mostFolders, mostFiles = 1000, 500
	folders := []string{""}
	for i := 0; i < min(len(folders), mostFolders) && len(paths) < mostFiles && ctx.Err() == nil; i++ {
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
