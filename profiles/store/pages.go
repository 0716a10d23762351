package store

// bbolt trusts its pages. One flipped bit can send it round a loop until the
// stack overflows, or make it write over live data, and neither can be recovered
// from. Its own Check reads the whole file and can itself crash. So before bbolt
// is asked for anything, this file reads the pages that it will need, with every
// number checked. The layout is that of bbolt's file format 2.

import (
	"bytes"
	"encoding/binary"
	"hash/fnv"
	"io"
	"slices"
)

const (
	pageSize       = 4096 // pinned: a larger page only means more written a commit
	pageHeaderSize = 16   // id(8) flags(2) count(2) overflow(4)
	elementSize    = 16
	bucketSize     = 16 // root(8) sequence(8), and then the page itself if root is 0
	metaPages      = 2
	metaSize       = 64

	branchPage   = 0x01
	leafPage     = 0x02
	freelistPage = 0x10
	longFreelist = 0xffff // in place of a count, which is then the first element

	deepestTree = 16
)

var native = binary.NativeEndian

// meta is where a commit starts.
type meta struct{ root, freelist, pages, transaction uint64 }

// newestMeta returns the later of the two commits that are readable. A broken
// one is damage, because bbolt would silently go back to the other.
func newestMeta(file io.ReaderAt) (newest meta, err error) {
	for id := range int64(metaPages) {
		page := make([]byte, pageHeaderSize+metaSize)
		n, _ := file.ReadAt(page, id*pageSize)
		b := page[pageHeaderSize:]
		sum := fnv.New64a()
		sum.Write(b[:56])
		if n < len(page) || sum.Sum64() != native.Uint64(b[56:]) || native.Uint32(b[8:]) != pageSize {
			err = damagef("page %d does not start a database", id)
		} else if m := (meta{native.Uint64(b[16:]), native.Uint64(b[32:]), native.Uint64(b[40:]), native.Uint64(b[48:])}); m.transaction >= newest.transaction {
			newest = m
		}
	}
	return newest, err
}

// scope is what bbolt is about to do.
type scope struct {
	prefixes [][]byte // of the keys that it will touch, sorted
	writing  bool     // and so may reuse any page that is listed as free
}

// wholeFile is the scope of every page.
func wholeFile() scope { return scope{prefixes: [][]byte{nil}, writing: true} }

// touches reports whether a key from low up to high is in scope. Nil is no bound.
func (s scope) touches(low, high []byte) bool {
	at, _ := slices.BinarySearchFunc(s.prefixes, low, bytes.Compare)
	return at > 0 && bytes.HasPrefix(low, s.prefixes[at-1]) ||
		at < len(s.prefixes) && (high == nil || bytes.Compare(s.prefixes[at], high) < 0)
}

type pageUse uint8

const (
	unseen pageUse = iota
	inUse
	unreadLeaf // in use, and perhaps the pages after it too
	free
)

type inspection struct {
	scope
	file io.ReaderAt
	uses []pageUse

	// For reuse, by depth.
	buffers  [deepestTree][]byte
	elements [deepestTree][]element
}

// inspect returns damage unless bbolt can safely do what scope says.
func inspect(file io.ReaderAt, size int64, scope scope) error {
	m, err := newestMeta(file)
	if err != nil {
		return err
	}
	if m.pages > uint64(size/pageSize) {
		return damage("the file is cut short")
	}
	in := inspection{scope: scope, file: file, uses: make([]pageUse, m.pages)}
	if err := in.bucket(m.root); err != nil {
		return err
	}
	return in.freelist(m.freelist)
}

// claim notes a page's use. No page has two, which also rules out loops.
func (in *inspection) claim(id uint64, use pageUse) error {
	if id < metaPages || id >= uint64(len(in.uses)) || in.uses[id] != unseen {
		return damagef("page %d is out of range or used twice", id)
	}
	in.uses[id] = use
	return nil
}

// read claims a page and returns it with its overflow. The bytes last until the
// next read at that depth.
func (in *inspection) read(id uint64, depth int) ([]byte, error) {
	if err := in.claim(id, inUse); err != nil {
		return nil, err
	}
	if depth >= deepestTree {
		return nil, damagef("page %d lies too deep", id)
	}
	page := slices.Grow(in.buffers[depth][:0], pageSize)[:pageSize]
	if _, err := in.file.ReadAt(page, int64(id)*pageSize); err != nil || native.Uint64(page) != id {
		return nil, damagef("page %d cannot be read", id)
	}
	overflow := uint64(native.Uint32(page[12:]))
	for extra := range overflow {
		if err := in.claim(id+1+extra, inUse); err != nil {
			return nil, err
		}
	}
	page = append(page, make([]byte, overflow*pageSize)...)
	if _, err := in.file.ReadAt(page[pageSize:], int64(id+1)*pageSize); overflow > 0 && err != nil {
		return nil, damagef("the rest of page %d cannot be read", id)
	}
	in.buffers[depth] = page
	return page, nil
}

func flagsOf(page []byte) uint16 { return native.Uint16(page[8:]) }
func countOf(page []byte) int    { return int(native.Uint16(page[10:])) }

// element is an entry of a branch, with a child, or of a leaf, with a value.
type element struct {
	key, value []byte
	child      uint64
	isBucket   bool
}

// elementsOf returns the entries of a branch or leaf, if there are some and they
// lie inside it in order. They last until the next call at that depth.
func (in *inspection) elementsOf(page []byte, depth int) ([]element, bool) {
	if len(page) < pageHeaderSize || len(page) < pageHeaderSize+countOf(page)*elementSize {
		return nil, false
	}
	elements := slices.Grow(in.elements[depth][:0], countOf(page))[:countOf(page)]
	in.elements[depth] = elements
	for i := range elements {
		e, b := &elements[i], page[pageHeaderSize+i*elementSize:]
		word := func(n int) uint64 { return uint64(native.Uint32(b[4*n:])) }
		var at, keySize, valueSize uint64
		switch flagsOf(page) {
		case branchPage:
			at, keySize, e.child = word(0), word(1), native.Uint64(b[8:])
		case leafPage:
			e.isBucket, at, keySize, valueSize = word(0) != 0, word(1), word(2), word(3)
		}
		if keySize == 0 || at+keySize+valueSize > uint64(len(b)) {
			return nil, false
		}
		e.key, e.value = b[at:at+keySize], b[at+keySize:at+keySize+valueSize]
		if i > 0 && bytes.Compare(elements[i-1].key, e.key) >= 0 {
			return nil, false
		}
	}
	return elements, len(elements) > 0
}

// bucket checks the root page, and the one bucket that it names.
func (in *inspection) bucket(root uint64) error {
	page, err := in.read(root, 0)
	if err != nil {
		return err
	}
	elements, _ := in.elementsOf(page, 0)
	at := slices.IndexFunc(elements, func(e element) bool { return string(e.key) == bucketName })
	if at < 0 || !elements[at].isBucket || len(elements[at].value) < bucketSize {
		return damage("the records cannot be found")
	}
	value := elements[at].value
	if top := native.Uint64(value); top != 0 {
		_, err := in.tree(top, 1, nil, nil)
		return err
	}
	if _, ok := in.elementsOf(value[bucketSize:], 1); !ok || flagsOf(value[bucketSize:]) != leafPage {
		return damagef("page %d is garbled", root)
	}
	return nil
}

// tree checks a page whose keys run from low up to high, and what is in scope
// below it.
func (in *inspection) tree(id uint64, depth int, low, high []byte) (isLeaf bool, err error) {
	page, err := in.read(id, depth)
	if err != nil {
		return false, err
	}
	elements, ok := in.elementsOf(page, depth)
	if !ok || low != nil && !bytes.Equal(elements[0].key, low) ||
		high != nil && bytes.Compare(elements[len(elements)-1].key, high) >= 0 {
		return false, damagef("page %d is garbled", id)
	}
	if flagsOf(page) == leafPage {
		return true, nil
	}
	aboveLeaves := false // all leaves are equally deep, so one child tells
	for i, e := range elements {
		next := high
		if i+1 < len(elements) {
			next = elements[i+1].key
		}
		// Keys below the first go to the first child, so that one is always read.
		if i == 0 || in.writing && !aboveLeaves || in.touches(e.key, next) {
			aboveLeaves, err = in.tree(e.child, depth+1, e.key, next)
		} else {
			err = in.claim(e.child, unreadLeaf)
		}
		if err != nil {
			return false, err
		}
	}
	return false, nil
}

// freelist checks that no page which is listed as free is in use.
func (in *inspection) freelist(id uint64) error {
	page, err := in.read(id, 0)
	if err != nil {
		return err
	}
	count, ids := uint64(countOf(page)), page[pageHeaderSize:]
	if count == longFreelist {
		count, ids = native.Uint64(ids), ids[8:]
	}
	if flagsOf(page) != freelistPage || count > uint64(len(ids)/8) {
		return damagef("page %d is no list of free pages", id)
	}
	for i := range count {
		listed := native.Uint64(ids[8*i:])
		if err := in.claim(listed, free); err != nil {
			return err
		}
		if err := in.leafBefore(listed); err != nil {
			return err
		}
	}
	return nil
}

// leafBefore reads the leaf, if any, whose overflow could reach a free page.
func (in *inspection) leafBefore(id uint64) error {
	if !in.writing {
		return nil
	}
	for id--; id >= metaPages && in.uses[id] == unseen; {
		id--
	}
	if in.uses[id] != unreadLeaf {
		return nil
	}
	in.uses[id] = unseen
	_, err := in.read(id, 1)
	return err
}
