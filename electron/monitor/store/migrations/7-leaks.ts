export const LEAKS = `
  ALTER TABLE events ADD COLUMN exposure TEXT;
  ALTER TABLE events ADD COLUMN place TEXT;
`
