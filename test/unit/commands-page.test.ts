import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { format, resolveConfig } from 'prettier'
import { expect, test } from 'vitest'
import { program } from '#electron/cli/program'
import { ROOT } from '../support/sandbox'

const INTRODUCTION = `# Commands

Every command works whether or not Perch is running. [Scripts](scripting.md) has the exit codes and the
variables. This page is made from the program itself. To rewrite it, run
\`npx vitest run --project core test/unit/commands-page.test.ts --update\`.`

const escaped = (text: string) =>
  text.replaceAll(/`[^`]*`|[*<_]/g, (part) => (part.length > 1 ? part : `\\${part}`))
const sentence = (text: string) =>
  escaped(`${text.charAt(0).toUpperCase()}${text.slice(1)}.`.replace(/\?\.$/, '?'))

function sectionsOf(command, names: string[]): string[] {
  const help = command.createHelp()
  const options = command.options.filter(({ hidden }) => !hidden)
  return [
    `${names.length > 2 ? '###' : '##'} ${names.join(' ')}`,
    sentence(command.description()),
    `\`${help.commandUsage(command)}\``,
    [
      ...command.registeredArguments.map((one) => [one.name(), help.argumentDescription(one)]),
      ...options.map((option) => [option.flags, help.optionDescription(option)]),
    ]
      .filter(([, text]) => text)
      .map(([term, text]) => `- \`${term}\`: ${escaped(text)}`)
      .join('\n'),
    ...command.commands.flatMap((inner) => sectionsOf(inner, [...names, inner.name()])),
  ]
}

test('docs/commands.md is current (run with --update to rewrite it)', async () => {
  const path = join(ROOT, 'docs/commands.md')
  const sections = program.commands.flatMap((command) =>
    sectionsOf(command, ['perch', command.name()]),
  )
  const options = { ...(await resolveConfig(path)), filepath: path }
  await expect(await format([INTRODUCTION, ...sections].join('\n\n'), options)).toMatchFileSnapshot(
    path,
  )
})

test('the README lists every page of the manual, and every link in the manual leads somewhere', () => {
  const pages = readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' }).map((name) =>
    join(ROOT, 'docs', name),
  )
  const texts = new Map(
    [join(ROOT, 'README.md'), ...pages.filter((path) => path.endsWith('.md'))].map((path) => [
      path,
      readFileSync(path, 'utf8'),
    ]),
  )
  const linksIn = (path: string) =>
    Array.from(
      texts.get(path).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g),
      ([, file, anchor]) => ({ to: file ? join(path, '..', file) : path, anchor }),
    )
  const anchorsIn = (path: string) =>
    Array.from(texts.get(path).matchAll(/^#+ (.*)/gm), ([, title]) =>
      title
        .toLowerCase()
        .replaceAll(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    )
  const [readme, ...manual] = texts.keys()
  expect(linksIn(readme).map(({ to }) => to)).toEqual(expect.arrayContaining(manual))
  const broken = [...texts.keys()].flatMap((path) =>
    linksIn(path).filter(
      ({ to, anchor }) =>
        ![readme, ...pages].includes(to) || (anchor && !anchorsIn(to).includes(anchor)),
    ),
  )
  expect(broken).toEqual([])
})
