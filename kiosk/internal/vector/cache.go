package vector

import "sync"

// generation is how many new values a cache takes before it lets go of those
// that were not asked for meanwhile.
const generation = 256

// Cache keeps what was slow to make for as long as it is in use. Its zero value
// is ready, and it is safe for concurrent use.
type Cache[Key comparable, Value any] struct {
	mutex      sync.Mutex
	young, old map[Key]Value
}

// Get returns the value for a key, and makes it if need be.
func (c *Cache[Key, Value]) Get(key Key, build func() Value) Value {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	value, known := c.young[key]
	if known {
		return value
	}
	if value, known = c.old[key]; !known {
		value = build()
	}
	if c.young == nil || len(c.young) == generation {
		c.young, c.old = map[Key]Value{}, c.young
	}
	c.young[key] = value
	return value
}
