package archive

import "keyreef/profiles/internal/record"

// batchSize is a trade: each batch costs a commit, and about five times its size
// in memory.
const batchSize = 1 << 20

// Visit takes one record. Its error ends the walk.
type Visit func(record.Record) error

// Source walks over a set of records.
type Source func(Visit) error

// Of returns the source of records in memory.
func Of(records ...record.Record) Source {
	return func(visit Visit) error {
		for _, r := range records {
			if err := visit(r); err != nil {
				return err
			}
		}
		return nil
	}
}

// Then returns the records of one source and then those of the next.
func (s Source) Then(next Source) Source {
	return func(visit Visit) error {
		if err := s(visit); err != nil {
			return err
		}
		return next(visit)
	}
}

// Without returns the records for which drop is false.
func (s Source) Without(drop func(record.Record) bool) Source {
	return func(visit Visit) error {
		return s(func(r record.Record) error {
			if drop(r) {
				return nil
			}
			return visit(r)
		})
	}
}

// InBatches hands the records to take, about a megabyte at a time.
func (s Source) InBatches(take func([]record.Record) error) error {
	var batch []record.Record
	size := 0
	err := s(func(r record.Record) error {
		batch = append(batch, r)
		if size += r.Len(); size < batchSize {
			return nil
		}
		full := batch
		batch, size = nil, 0
		return take(full)
	})
	if err != nil || len(batch) == 0 {
		return err
	}
	return take(batch)
}
