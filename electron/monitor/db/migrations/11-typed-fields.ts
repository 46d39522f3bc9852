/** Stored events keep nulls here, which their digests leave out. `Events` fills in the first two as it reads. */
export const TYPED_FIELDS = `
  ALTER TABLE events ADD COLUMN outcome TEXT;
  ALTER TABLE events ADD COLUMN agent_kind TEXT;
  ALTER TABLE events ADD COLUMN tool TEXT;
  ALTER TABLE events ADD COLUMN response TEXT;
  ALTER TABLE events ADD COLUMN set_by TEXT;
  ALTER TABLE events ADD COLUMN set_in TEXT;
  ALTER TABLE events ADD COLUMN preset TEXT;
  ALTER TABLE agents ADD COLUMN kind TEXT;
  UPDATE agents SET kind = coalesce(guarded_as, iif(tool = 'Claude Code', 'claude-code', NULL));
`
