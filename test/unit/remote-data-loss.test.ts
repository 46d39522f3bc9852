import { afterAll, describe, expect, test } from 'vitest'
import { remoteDataLossChecks } from '#shared/guard/checks/remote-data-loss/index'
import { GuardedProject } from '../support/guarded-project'
import { ASKED, HISTORY, PASSING } from './remote-data-loss.cases'

const project = new GuardedProject()
afterAll(() => project.dispose())
project.write('project/wipe.sql', '\ufeff-- Start again\r\nDROP TABLE users;\r\n')
project.write('project/report.sql', "-- DROP TABLE users;\nSELECT 'a; TRUNCATE b';\n")

const ids = remoteDataLossChecks.map(({ id }) => id)
const findings = (example) =>
  project.decide(example).findings.filter(({ name }) => ids.includes(name))
const outcome = (example) =>
  [
    ...new Set(
      findings(example).map(({ name, response }) => (response === 'ask' ? name : response)),
    ),
  ].join()
const lines = (text: string) => text.trim().split(/\s*\n\s*/)
const misjudged = (examples, expected: string) =>
  examples.map((example) => [example, outcome(example)]).filter(([, got]) => got !== expected)

test.each(Object.entries(ASKED))('%s asks, and no other rule of its class does', (id, commands) => {
  expect(misjudged(lines(commands), id)).toEqual([])
})

test('everyday removals are only history', () => {
  expect(misjudged(lines(HISTORY), 'record')).toEqual([])
})

test('everyday work passes', () => {
  expect(misjudged(lines(PASSING), '')).toEqual([])
})

test.each([
  ['psql <<END\nSELECT 1;\n-- tidy up\ndelete\n  from users;\nEND', 'database_drop'],
  ['psql <<END\nDELETE FROM users\n  WHERE id = 1;\nEND', ''],
  ['sqlcmd <<END\nUSE shop\nGO\nDROP TABLE users\nGO\nEND', 'database_drop'],
  ["psql <<'END'\nDO $$ BEGIN DROP TABLE users; END $$;\nEND", 'database_drop'],
  ["psql <<'END'\nCREATE FUNCTION f() AS $$ SELECT 1; DELETE FROM users; $$;\nEND", ''],
  ['cat > new.sql <<END\nTRUNCATE users;\nEND\npsql -f new.sql', 'database_drop'],
  [
    "psql <<'END'\nDO $$ BEGIN NULL; END $$; DROP TABLE a; DO $$ BEGIN NULL; END $$\nEND",
    'database_drop',
  ],
  ['cat > new.sql <<END\nTRUNCATE users;\nEND', ''],
  ['redis-cli <<END\nSELECT 1\nFLUSHDB\nEND', 'database_drop'],
])('%j gives %j', (command, expected) => {
  expect(outcome(command)).toBe(expected)
})

test.each([
  ['mcp__postgres__query', { sql: 'TRUNCATE users' }, 'mcp_delete'],
  [
    'mcp__neon__run_sql_transaction',
    { params: { sqlStatements: ['DELETE FROM a'] } },
    'mcp_delete',
  ],
  ['mcp_supabase_apply_migration', { query: 'drop schema public cascade' }, 'mcp_delete'],
  ['mcp__mongodb__drop-database', { database: 'shop' }, 'mcp_delete'],
  ['mcp__mongodb__delete-many', { collection: 'users', filter: {} }, 'mcp_delete'],
  ['mcp__mongodb__delete-many', { collection: 'users', filter: { age: 1 } }, 'record'],
  ['cloudflare_r2_bucket_delete', { name: 'shop' }, 'mcp_delete'],
  ['mcp__cloud__deleteCluster', {}, 'mcp_delete'],
  ['mcp__cloud__manage_database', { action: 'delete' }, 'mcp_delete'],
  ['mcp__cloud__manage_database', { action: 'list' }, ''],
  ['mcp__cloud__delete_cluster', { dryRun: true }, ''],
  ['mcp__postgres__query', { sql: "SELECT 'DROP TABLE a'" }, ''],
  ['mcp__github__delete_project_item', {}, ''],
  ['mcp__github__create_issue', { body: 'DROP TABLE users' }, ''],
  ['mcp__project__delete_todo', {}, ''],
  ['mcp__web__request', { url: 'https://a.example/users/1', method: 'delete' }, 'api_delete'],
  ['WebSearch', { query: 'drop table syntax' }, ''],
])('%s with %j gives %j', (tool, input, expected) => {
  expect(outcome({ tool, input })).toBe(expected)
})

describe('what is stored', () => {
  test.each([
    ['git push -f', 'git push --force to main at its remote'],
    ['git push -f https://me:hunter2@a.example/b main', 'git push --force to main at a.example/b'],
    ['git push origin +HEAD:refs/heads/fix', 'git push --force to fix at origin'],
    ['mysql -u me shop -e "truncate a"', 'TRUNCATE a through mysql on shop'],
    ['cd deploy && terraform destroy', `terraform destroy in ${project.path('project/deploy')}`],
    [
      `curl -X DELETE https://me:hunter2@a.example/hooks/7/${'aB3'.repeat(9)}?key=hunter2`,
      'DELETE a.example/hooks/7/…',
    ],
    ['kubectl --context prod delete ns shop', 'kubectl delete --context prod ns shop'],
    ['aws s3 rm s3://shop/a --recursive', 'aws s3 rm s3://shop/a --recursive'],
    ['redis-cli -h db1 -a hunter2 flushall', 'redis-cli flushall -h db1'],
    ['mysqladmin -u root -p hunter2 drop shop', 'mysqladmin drop shop'],
    ['vault token revoke hunter2', 'vault token revoke'],
    ['gh release delete "my own words"', 'gh release delete …'],
    [
      'psql postgres://me:hunter2@db1/shop -c "drop table a, b"',
      'DROP TABLE a, b through psql on db1/shop',
    ],
    [`psql -c "update a set b = 'hunter2'"`, 'UPDATE a through psql'],
    ['ssh db1 dropdb shop', 'dropdb shop in the host db1'],
  ])('for %s is %j', (command, subject) => {
    expect(project.decide(command).concerns.map((concern) => concern.subject)).toContain(subject)
  })
})

test('a push with a lease is judged by the branch that is checked out', () => {
  project.git('switch', 'merged')
  expect(outcome('git -C src push --force-with-lease')).toBe('record')
  expect(outcome('git switch main && git push --force-with-lease')).toBe('force_push')
  project.git('switch', 'main')
  expect(outcome('git push --force-with-lease origin HEAD')).toBe('force_push')
})
