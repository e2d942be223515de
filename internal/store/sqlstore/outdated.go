package sqlstore

import "context"

// Outdated reports whether the store has an earlier format, without migrating it. It fails
// with [ErrNewer] if it has a later one.
func (s *Store) Outdated(ctx context.Context) (bool, error) {
	version, err := s.version(ctx)
	return version < len(migrations), err
}

func (s *Store) version(ctx context.Context) (int, error) {
	if exists, err := s.Exists(ctx); !exists {
		return 0, err
	}
	version, err := value[int](s.pool(ctx), `SELECT coalesce(max(version_id), 0) FROM `+versionTable)
	if version > len(migrations) {
		return version, ErrNewer
	}
	return version, err
}

// CopyUnmigrated copies the tickets, the ledger and the other tables of the first format into an
// empty database, which gets the format that this store has.
func (s *Store) CopyUnmigrated(ctx context.Context, destination *Store) error {
	version, err := s.version(ctx)
	if err != nil || version == 0 {
		return err
	}
	if err := destination.migrateTo(ctx, version); err != nil {
		return err
	}
	w := destination.newWriter()
	defer w.disconnect()
	t, err := w.beginBulk(ctx)
	if err != nil {
		return err
	}
	err = s.view(ctx, func(from source) error {
		for _, match := range createdTable.FindAllStringSubmatch(schema, -1) {
			if err := t.copyTable(from, match[1]); err != nil {
				return err
			}
		}
		return nil
	})
	const indexedFrom = 3 // before that, the migration builds the search tables
	if err == nil && version >= indexedFrom {
		err = t.indexAll()
	}
	if err != nil {
		return err
	}
	return t.commit()
}
