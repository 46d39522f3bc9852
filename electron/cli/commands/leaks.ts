import { Argument, Option, type Command } from 'commander'
import type { Call } from '#shared/api/contract'
import {
  CREDENTIAL_STATES,
  type Credential,
  type CredentialState,
  type SilenceTarget,
} from '#shared/features/leaks/api'
import { LEAK_CLASSES, type LeakClass } from '#shared/detection/leaks/types'
import { LEAK_RESPONSES, type LeakResponse } from '#shared/detection/leaks/settings'
import { CLASS_NAMES, HARMLESS_WORDS } from '#shared/detection/leaks/vocabulary'
import { UserError } from '#shared/util/errors'
import { localTime, toJson } from '#shared/util/plain-output'
import { plural } from '#shared/util/plural'
import { printable } from '#shared/util/printable'
import { utcOffsetMinutes } from '#shared/util/time'
import { fullPath, namesFrom, wholeNumber } from '../arguments'
import { print, table } from '../output'
import { withSession } from '../session'

const withCall = (work: (call: Call) => Promise<void>) => withSession(({ call }) => work(call))

const MAX_LEADING = 5

const nameOf = ({ title, variable, value }: Credential) =>
  `${title} ${variable ? `${variable}=` : ''}${value}`

function whereOf(place: Credential['places'][number] | undefined): string {
  if (place?.file) return `in ${place.file}${place.line ? `:${place.line}` : ''}`
  return `in a conversation${place?.project ? ` in ${place.project}` : ''}`
}

async function showSummary(
  call: Call,
  { json, days = 30 }: { json?: boolean; days?: number },
): Promise<void> {
  const summary = await call('leaks.summary', {
    days,
    utcOffsetMinutes: utcOffsetMinutes(),
  })
  if (json) return print(toJson(summary))
  const { credentials, counts } = await call('leaks.credentials', {
    state: 'to-rotate',
    limit: MAX_LEADING,
  })
  const { recent } = summary
  const line = ({ total, score, grade }: typeof summary.lifetime) =>
    `${plural(total, 'leak')}, score ${score}, grade ${grade}`
  return print([
    `${plural(counts['to-rotate'], 'credential')} to rotate${counts['to-rotate'] > 0 ? ': see `perch leaks credentials`' : ''}.`,
    ...table(
      credentials.map((one) =>
        ['', String(one.id), nameOf(one), whereOf(one.places[0])].map((cell) => printable(cell)),
      ),
    ),
    ...(counts.harmless > 0
      ? [`${counts.harmless} probably harmless: see \`perch leaks credentials --state harmless\`.`]
      : []),
    `Recent grade: ${recent.grade} (${plural(recent.total, 'distinct value')} in ${plural(days, 'day')}, score ${recent.score})`,
    '',
    'Counting every record, as Canary does:',
    `Lifetime: ${line(summary.lifetime)}`,
    `Last ${plural(days, 'day')}: ${line(summary.period)}`,
    ...table(summary.by.type.slice(0, 15).map(({ name, count }) => ['', name, String(count)])),
  ])
}

function credentialLines(credential: Credential): string[] {
  const { id, firstSeen, lastSeen, places, sentTo, harmless, revoke, revokePage } = credential
  return [
    `${id}  ${nameOf(credential)}, seen ${localTime(firstSeen)}${lastSeen > firstSeen ? ` to ${localTime(lastSeen)}` : ''}`,
    ...places.map((place) => `    ${whereOf(place)}`),
    ...sentTo.map((destination) => `    sent to ${destination}`),
    `    ${harmless ? `${HARMLESS_WORDS[harmless]}.` : revoke}`,
    ...(revokePage && !harmless ? [`    ${revokePage}`] : []),
  ].map((line) => printable(line))
}

async function showSettings(call: Call, json = false): Promise<void> {
  const { responses, silences, problem } = await call('leaks.settings', {})
  if (problem) throw new UserError(problem)
  if (json) return print(toJson({ responses, silences }))
  return print([
    ...table(LEAK_CLASSES.map((name) => [name, responses[name] ?? 'record', CLASS_NAMES[name]])),
    ...(silences.length > 0 ? ['', 'Not sensitive:'] : []),
    ...table(silences.map(({ scope, label }, at) => [String(at + 1), scope, label])).flatMap(
      (row, at) => [row, printable(`    ${silences[at]!.covers}`)],
    ),
  ])
}

function addCredentialCommands(leaks: Command): void {
  leaks
    .command('credentials')
    .description('list each distinct credential, where it was seen and how to revoke it')
    .addOption(
      new Option('--state <state>', 'which of them')
        .choices(CREDENTIAL_STATES)
        .default('to-rotate'),
    )
    .option('--json', 'print one JSON object a line')
    .action(({ state }: { state: CredentialState }, command: Command) =>
      withCall(async (call) => {
        const { credentials } = await call('leaks.credentials', {
          state,
          limit: Number.MAX_SAFE_INTEGER,
        })
        if (command.optsWithGlobals().json) return print(credentials.map(toJson))
        return print(credentials.length > 0 ? credentials.flatMap(credentialLines) : 'None.')
      }),
    )
  leaks
    .command('rotated')
    .description('mark a credential as rotated')
    .argument('<id>', 'as `perch leaks credentials` prints it', wholeNumber(1))
    .option('--undo', 'put it back on the list')
    .action((id: number, { undo }: { undo?: boolean }) =>
      withCall(async (call) => {
        await call('leaks.markRotated', { id, isRotated: !undo })
        await print(undo ? 'It is back on the list.' : 'Marked as rotated.')
      }),
    )
}

function addSettingCommands(leaks: Command): void {
  leaks
    .command('settings')
    .description('show the response to each class of data, and what is silenced')
    .option('--json', 'print one JSON object')
    .action((_options, command: Command) =>
      withCall((call) => showSettings(call, command.optsWithGlobals().json === true)),
    )
  leaks
    .command('respond')
    .description(
      'choose what the guard does: mask hides values in results, and block also refuses prompts and calls',
    )
    .argument('<classes>', `all, or some of ${LEAK_CLASSES.join(', ')}`, (text) =>
      text === 'all' ? [...LEAK_CLASSES] : namesFrom(LEAK_CLASSES)(text),
    )
    .addArgument(new Argument('<response>').choices(LEAK_RESPONSES))
    .action((classes: LeakClass[], response: LeakResponse) =>
      withCall(async (call) => {
        await call('leaks.respond', {
          responses: Object.fromEntries(classes.map((name) => [name, response])),
        })
        await showSettings(call)
      }),
    )
  leaks
    .command('silence')
    .description('call a value, a type or a path not sensitive')
    .option('--event <id>', 'the value of this leak event', wholeNumber(1))
    .option('--credential <id>', 'the value of this credential', wholeNumber(1))
    .option('--rule <type>', 'every value of this type')
    .option('--path <path>', 'every value in this file or folder; * stands for any text', (text) =>
      text.startsWith('*') ? text : fullPath(text),
    )
    .action((target: SilenceTarget, command: Command) => {
      if (Object.keys(target).length !== 1)
        command.error('error: give one of --event, --credential, --rule and --path')
      return withCall(async (call) => {
        const { silence, events } = await call('leaks.silence', target)
        await print([
          printable(`Silenced ${silence.label}, which covers ${plural(events, 'stored leak')}.`),
          printable(silence.covers),
        ])
      })
    })
  leaks
    .command('unsilence')
    .description('undo a silence, and reopen the alerts that it closed')
    .argument('<number>', 'as `perch leaks settings` prints it', wholeNumber(1))
    .action((number: number) =>
      withCall(async (call) => {
        const silence = (await call('leaks.settings', {})).silences[number - 1]
        if (!silence) throw new UserError(`No silence has the number ${number}.`)
        await call('leaks.unsilence', { scope: silence.scope, key: silence.key })
        await print(printable(`${silence.label} is sensitive again.`))
      }),
    )
  leaks
    .command('reset')
    .description('record every class and silence nothing, also after damage to the settings')
    .action(() => withCall((call) => call('leaks.reset', {}).then(() => showSettings(call))))
}

export function addLeaksCommand(program: Command): void {
  const leaks = program
    .command('leaks')
    .description(
      'show what to rotate and the recent grade, or choose what the guard does about leaks',
    )
    .option('--days <n>', 'the length of the recent period (default: 30)', wholeNumber(1, 3650))
    .option('--json', 'print one JSON object')
    .action((options: { json?: boolean; days?: number }) =>
      withCall((call) => showSummary(call, options)),
    )
  addCredentialCommands(leaks)
  addSettingCommands(leaks)
}
