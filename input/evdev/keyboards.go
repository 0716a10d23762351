package evdev

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"

	"keyreef/input"
)

const (
	// A new node is unreadable until udev has seen it, and a restarting program may still hold its
	// grab. Neither is worth a message unless it lasts this long.
	defaultPatience = 3 * time.Second
	// Retries within the patience. No file event tells that a grab has ended.
	retries      = 12
	reportBuffer = 1024
)

// Keyboards is all keyboards of the machine, present and future.
type Keyboards struct {
	folder   string
	open     opener
	patience time.Duration
	watcher  *fsnotify.Watcher

	reports chan Report
	lost    chan string   // the path of a node whose reader has ended
	relight chan struct{} // lights has changed
	closing chan struct{}
	running sync.WaitGroup
	close   func() error

	lightsMutex sync.Mutex
	lights      map[ID]bool

	// Only run touches these.
	nodes      map[string]*node
	troubles   map[string]trouble
	toldDenied bool
}

type node struct {
	device
	id  ID
	lit bool
}

// trouble is a node that could not be taken.
type trouble struct {
	since time.Duration
	told  bool
}

// Watch grabs all keyboards, and those plugged in later, until Close. Having none is no error.
func Watch() (*Keyboards, error) {
	if err := supported(); err != nil {
		return nil, err
	}
	return watch(inputFolder, openNode, defaultPatience)
}

func watch(folder string, open opener, patience time.Duration) (*Keyboards, error) {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("cannot watch for keyboards: %w", err)
	}
	k := &Keyboards{
		folder: folder, open: open, patience: patience, watcher: watcher,
		reports: make(chan Report, reportBuffer),
		lost:    make(chan string),
		relight: make(chan struct{}, 1),
		closing: make(chan struct{}),
		lights:  map[ID]bool{},
		nodes:   map[string]*node{},
	}
	k.close = sync.OnceValue(func() error {
		close(k.closing)
		k.running.Wait()
		close(k.reports)
		return watcher.Close()
	})
	k.running.Go(k.run)
	return k, nil
}

// Reports delivers the news. Close closes it.
func (k *Keyboards) Reports() <-chan Report { return k.reports }

// SetCapsLock switches a keyboard's light, now and whenever it is plugged in again. It never blocks.
func (k *Keyboards) SetCapsLock(id ID, on bool) {
	k.lightsMutex.Lock()
	defer k.lightsMutex.Unlock()
	if k.lights[id] == on {
		return
	}
	k.lights[id] = on
	select {
	case k.relight <- struct{}{}:
	default:
	}
}

// Close gives the keyboards back to the console.
func (k *Keyboards) Close() error { return k.close() }

func (k *Keyboards) run() {
	rescan := time.NewTimer(0)
	defer rescan.Stop()
	for {
		select {
		case <-rescan.C:
			if unsettled := k.scan(); unsettled {
				rescan.Reset(k.patience / retries)
			}
		case change := <-k.watcher.Events:
			if !change.Has(fsnotify.Write) { // switching a light is a write
				rescan.Reset(0)
			}
		case <-k.watcher.Errors: // changes were lost
			rescan.Reset(0)
		case path := <-k.lost:
			k.drop(path)
			rescan.Reset(k.patience / retries) // its path may already belong to a new device
		case <-k.relight:
			for _, n := range k.nodes {
				if n.lit != k.light(n.id) {
					k.showLight(n)
				}
			}
		case <-k.closing:
			for _, n := range k.nodes {
				n.Close()
			}
			return
		}
	}
}

// follow watches the folder, or its parent while the folder does not exist. The parent is left
// again because every write to the console is a change in /dev.
func (k *Keyboards) follow() error {
	parent := filepath.Dir(k.folder)
	if k.watcher.Add(k.folder) != nil {
		if err := k.watcher.Add(parent); err != nil {
			return err
		}
		if made := k.watcher.Add(k.folder) == nil; !made {
			return nil
		}
	}
	_ = k.watcher.Remove(parent) // it fails if the parent was not watched
	return nil
}

// scan takes every keyboard that is not taken yet, and tells whether to look again without being
// woken by a change.
func (k *Keyboards) scan() (unsettled bool) {
	unsettled = k.follow() != nil // first, so that nothing falls between looking and watching
	earlier := k.troubles
	k.troubles = map[string]trouble{}
	var denied error
	note := func(path string, id ID, err error) {
		busy := errors.Is(err, errBusy)
		if !busy && !errors.Is(err, fs.ErrPermission) {
			return // taken, no keyboard, or just unplugged
		}
		t, known := earlier[path]
		if !known {
			t.since = Now()
		}
		lasting := Now()-t.since >= k.patience
		unsettled = unsettled || busy || !lasting
		if lasting && !busy {
			denied = err
		}
		if lasting && busy && !t.told {
			t.told = true
			k.send(Report{Kind: Busy, Keyboard: id, Err: fmt.Errorf("%s: %w", path, err)})
		}
		k.troubles[path] = t
	}

	paths, err := nodesIn(k.folder)
	note(k.folder, "", err)
	for _, path := range paths {
		if k.nodes[path] == nil {
			id, err := k.take(path)
			note(path, id, err)
		}
	}

	shutOut := denied != nil && len(k.nodes) == 0
	if shutOut && !k.toldDenied {
		k.send(Report{Kind: Denied, Err: explainDenied(denied)})
	}
	k.toldDenied = shutOut
	return unsettled
}

func (k *Keyboards) take(path string) (ID, error) {
	dev, info, err := openKeyboard(k.open, path)
	if err != nil {
		return "", err
	}
	if err := dev.Grab(); err != nil {
		dev.Close()
		return info.ID, err
	}
	n := &node{device: dev, id: info.ID}
	held, _ := dev.Held() // if this fails so will the first read
	k.showLight(n)
	if !k.has(n.id) {
		k.send(Report{Kind: Plugged, Keyboard: n.id})
	}
	k.nodes[path] = n
	k.running.Go(func() {
		readKeys(dev, held, func(e input.Event) { k.send(Report{Kind: Pressed, Keyboard: info.ID, Event: e}) })
		select {
		case k.lost <- path:
		case <-k.closing:
		}
	})
	return n.id, nil
}

func (k *Keyboards) drop(path string) {
	n := k.nodes[path]
	n.Close()
	delete(k.nodes, path)
	if !k.has(n.id) {
		k.send(Report{Kind: Unplugged, Keyboard: n.id})
	}
}

func (k *Keyboards) has(id ID) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(k.nodes)), func(n *node) bool { return n.id == id })
}

func (k *Keyboards) light(id ID) bool {
	k.lightsMutex.Lock()
	defer k.lightsMutex.Unlock()
	return k.lights[id]
}

func (k *Keyboards) showLight(n *node) {
	n.lit = k.light(n.id)
	_ = n.SetCapsLockLight(n.lit) // a keyboard with a dark light still types
}

func (k *Keyboards) send(r Report) {
	select {
	case k.reports <- r:
	case <-k.closing:
	}
}
