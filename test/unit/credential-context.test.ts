import { expect, test } from 'vitest'
import { detect } from '#shared/detection/detect'
import { fill } from '../support/examples'
import { libraries } from '../support/libraries'

const scan = (template: string) => detect(fill(template), { libraries, customRules: [] })

test.each([
  ['export DB_PASSWORD="dev9x"', 'DB_PASSWORD'],
  ['     3→GH=ghp_{alnum:36}', 'GH'],
  ['{"deploy": "ghp_{alnum:36}"}', 'deploy'],
  [String.raw`"A=1\nGH=ghp_{alnum:36}"`, 'GH'],
  ['const octo: string = "ghp_{alnum:36}"', 'octo'],
  ['- name: GH\n  value: ghp_{alnum:36}', 'GH'],
  ['gh --with ghp_{alnum:36}', '--with'],
  ['deploy --password hunter2', '--password'],
  ['DATABASE_URL=postgres://app:hunter2@db/app', 'DATABASE_URL'],
  ['Authorization: Bearer {alnum:40}', 'Authorization'],
  ['spring.datasource.password=hunter2', 'spring.datasource.password'],
  ['use ghp_{alnum:36}', undefined],
  ['swordfish:ghp_{alnum:36}', undefined],
  ['x{alnum:20}=ghp_{alnum:36}', undefined],
  ['ssn078051120=ghp_{alnum:36}', undefined],
  [`${'long_'.repeat(30)}name=ghp_{alnum:36}`, undefined],
  ['swordfish_password=swordfish', undefined],
])('the holder in %j is %s', (template, name) => {
  expect(scan(template).map((hit) => hit.name)).toEqual([name])
})

test.each([
  ['POSTGRES_PASSWORD=postgres', 'default'],
  ['MINIO_ROOT_PASSWORD: minioadmin', 'default'],
  ['amqp://app:admin123@queue', 'default'],
  ['sk_{}test_4eC39HqLyjWD{}arjtT1zdp7dc', 'default'],
  ['key = "{alnum:32}"', 'generic'],
  ['logIn({ password: "hunter2" })', 'generic'],
  ['API_TOKEN=abc123def456', 'generic'],
  ['func TestRedact(t *testing.T) {\n\tapiKey := "{alnum:32}"', 'generic'],
  ['func TestRedact(t *testing.T) {}\nAPI_KEY={alnum:32}', undefined],
  ['DB_PASSWORD=dev123x', undefined],
  ['db:\n  password: swordfish', undefined],
  ['ACME_KEY={alnum:32}', undefined],
  ['apiKey: "{alnum:32}"', undefined],
  ['key = "ghp_{alnum:36}"', undefined],
])('the doubt about %j is %s, and it can be masked', (template, doubt) => {
  expect(scan(template).map((hit) => [hit.doubt, hit.confidence === 'low'])).toEqual([
    [doubt, false],
  ])
})
