//go:build image

package imagetest

import (
	"bytes"
	"encoding/binary"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// node is a part of a board, as its device tree describes it.
type node struct {
	name, path string
	parent     *node
	properties map[string][]byte
}

// deviceTree is every node, parents first.
type deviceTree []*node

// readDeviceTree reads the flattened format of the Devicetree Specification, chapter 5.
func readDeviceTree(t *testing.T, file string) deviceTree {
	const beginNode, endNode, property, end = 1, 2, 3, 9
	blob, err := os.ReadFile(file)
	require.NoError(t, err)
	word := func(at int) int { return int(binary.BigEndian.Uint32(blob[at:])) }
	text := func(at int) string { return string(blob[at : at+bytes.IndexByte(blob[at:], 0)]) }
	require.Equal(t, 0xd00dfeed, word(0), file)

	var tree deviceTree
	var open *node
	for at, names := word(8), word(12); word(at) != end; at = (at + 3) &^ 3 {
		token := word(at)
		at += 4
		switch token {
		case beginNode:
			open = &node{name: text(at), parent: open, properties: map[string][]byte{}}
			if open.parent != nil {
				open.path = open.parent.path + "/" + open.name
			}
			tree = append(tree, open)
			at += len(open.name) + 1
		case endNode:
			open = open.parent
		case property:
			open.properties[text(names+word(at+4))] = blob[at+8:][:word(at)]
			at += 8 + word(at)
		}
	}
	return tree
}

// contents returns every property, by node.
func (tree deviceTree) contents() map[string]map[string][]byte {
	contents := map[string]map[string][]byte{}
	for _, n := range tree {
		contents[n.path] = n.properties
	}
	return contents
}

func (n *node) has(property string) bool { _, found := n.properties[property]; return found }

func (n *node) texts(property string) []string {
	return strings.FieldsFunc(string(n.properties[property]), func(r rune) bool { return r == 0 })
}

func (n *node) numbers(property string) (numbers []uint32) {
	for cell := range slices.Chunk(n.properties[property], 4) {
		numbers = append(numbers, binary.BigEndian.Uint32(cell))
	}
	return numbers
}

func (n *node) enabled() bool {
	return n == nil || !slices.Contains(n.texts("status"), "disabled") && n.parent.enabled()
}

// kind is the name without its address: "mmc" for mmc@7e202000.
func (n *node) kind() string { kind, _, _ := strings.Cut(n.name, "@"); return kind }

// link tells whether a property points at nodes that must work first. If numbers
// follow each pointer, the node pointed at gives their count in the property "cells".
func link(property string) (cells string, isLink bool) {
	switch {
	case strings.HasSuffix(property, "gpios"), property == "gpio":
		return "#gpio-cells", true
	case strings.HasSuffix(property, "-supply"), strings.HasPrefix(property, "pinctrl-") && property != "pinctrl-names":
		return "", true
	}
	cells, isLink = map[string]string{
		"clocks": "#clock-cells", "assigned-clocks": "#clock-cells", "resets": "#reset-cells", "dmas": "#dma-cells",
		"phys": "#phy-cells", "power-domains": "#power-domain-cells", "mboxes": "#mbox-cells", "iommus": "#iommu-cells",
		"interrupts-extended": "#interrupt-cells", "msi-parent": "#msi-cells",
		"interrupt-parent": "", "ddc": "", "firmware": "", "raspberrypi,firmware": "",
	}[property]
	return cells, isLink
}

// needs returns the nodes and all that they stand on: their buses, clocks, pins and so on.
func (tree deviceTree) needs(t *testing.T, nodes []*node) []*node {
	nodes = slices.Clone(nodes)
	add := func(n *node) {
		if n != nil && !slices.Contains(nodes, n) {
			nodes = append(nodes, n)
		}
	}
	for i := 0; i < len(nodes); i++ {
		n := nodes[i]
		add(n.parent)
		for property := range n.properties {
			cells, isLink := link(property)
			if !isLink {
				continue
			}
			for rest := n.numbers(property); len(rest) > 0; rest = rest[1:] {
				at := slices.IndexFunc(tree, func(other *node) bool { return slices.Contains(other.numbers("phandle"), rest[0]) })
				require.GreaterOrEqual(t, at, 0, "%s: %s points nowhere", n.path, property)
				if property != "clocks" || tree[at].enabled() { // the clock manager lists inputs that it can do without
					add(tree[at])
				}
				if tree[at].has(cells) {
					rest = rest[tree[at].numbers(cells)[0]:]
				}
			}
		}
	}
	return nodes
}
