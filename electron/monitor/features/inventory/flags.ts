// Only hard facts are flagged. What a skill's prose asks for is for a person to judge.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { findInjection } from '#shared/detection/injection/find-injection'
import { findHidden } from '#shared/detection/injection/hidden-characters'
import { SIGNAL_WORDS } from '#shared/detection/injection/signals'
import { LeakSearch } from '#shared/detection/leaks/search'
import { ruleTitle } from '#shared/events/explain'
import type { Flag } from '#shared/features/inventory/api'
import { lineOf, packageRuns } from '#shared/features/inventory/describe'
import { addressOf, isLoopback } from '#shared/guard/addresses'
import { isLiveCredential } from '#shared/guard/sent/destinations'
import { listInWords } from '#shared/util/lists'
import { stringsOf } from '#shared/util/strings'
import { Trial } from '#electron/guard/trial'
import { libraries } from '#electron/platform/app-libraries'
import { homeFolder, type Environment } from '#electron/platform/places'
import { readTextStart } from '#electron/platform/read-start'
import type { Found } from './collect'

/** What a skill or a command has run before its model reads it. */
const INLINE_COMMAND = /!`([^`\n]{1,2000})`|!\{([^}\n]{1,2000})\}/g
const MAX_COMMANDS = 20
const MAX_SPELLED = 100

function inText(text: string): Flag[] {
  const hidden = findHidden(text)
  const spelled = hidden.flatMap((run) => run.text ?? []).join(' ')
  const signals = findInjection(text, 'instructions')?.map((kind) => SIGNAL_WORDS[kind])
  const flags: Flag[] = []
  if (hidden[0])
    flags.push({
      type: 'hidden-characters',
      text: `It holds ${hidden[0].kind}${spelled && `, which spell “${spelled.slice(0, MAX_SPELLED)}”`}.`,
    })
  if (signals) flags.push({ type: 'injection', text: `A passage ${listInWords(signals, 'and')}.` })
  return flags
}

function inAddress(url: string): Flag[] {
  const { scheme, host } = addressOf(url)
  return /^(?:http|ws)$/.test(scheme ?? '') && host !== null && !isLoopback(host)
    ? [
        {
          type: 'plain-http',
          text: `Whoever is on the way to ${host} can read and change the traffic.`,
        },
      ]
    : []
}

export class Flagger {
  private readonly trial: Trial

  constructor(private readonly env: Environment) {
    this.trial = new Trial(env, 'standard')
  }

  flagsOf({ entry, file, project, kind }: Found): Flag[] {
    const folder = project ?? homeFolder(this.env)
    if (!entry) {
      const text = readTextStart(file) ?? ''
      const runs = kind === 'skill' || kind === 'command' ? [...text.matchAll(INLINE_COMMAND)] : []
      const commands = runs.slice(0, MAX_COMMANDS).map((match) => match[1] ?? match[2]!)
      return [
        ...inText(text),
        ...this.credentials(text, true),
        ...commands.flatMap((line) => this.risks(line, folder)),
      ]
    }
    const line = entry.command === undefined ? '' : lineOf(entry.command)
    const bridged =
      kind === 'mcp'
        ? [entry.command ?? []].flat().filter((word) => word.startsWith('http://'))
        : []
    return [
      ...this.credentials([JSON.stringify(entry.definition, null, 1), line].join('\n'), false),
      ...(line ? [...this.risks(line, folder), ...this.unpinned(line, folder)] : []),
      ...[entry.url ?? [], bridged].flat().flatMap(inAddress),
      ...inText(stringsOf(entry.definition).join('\n')),
    ]
  }

  /** Prose is full of examples, so there only a sure hit counts. */
  private credentials(text: string, isProse: boolean): Flag[] {
    const found = new LeakSearch({ libraries, customRules: [] })
      .find(text)
      .filter((hit) => isLiveCredential(hit) && (!isProse || hit.confidence === 'high'))
    return [...new Set(found.map(({ type }) => ruleTitle(type)))].map((title) => ({
      type: 'credential',
      text: `A credential is written out in the file (${title}). Take it from a variable instead.`,
    }))
  }

  private risks(line: string, folder: string): Flag[] {
    return this.trial
      .command(line, folder)
      .findings.filter(
        ({ response, source }) =>
          source !== null &&
          /^(?:ask|block)$/.test(response) &&
          !/allowlist|fullsend/.test(source.setBy),
      )
      .map(({ title, detail }) => ({ type: 'risky-command', text: `${title}. ${detail}.` }))
  }

  private unpinned(line: string, folder: string): Flag[] {
    const isInstalled = (name: string) =>
      [name, `.bin/${name}`].some((path) => existsSync(join(folder, 'node_modules', path)))
    return packageRuns(line)
      .filter(({ name, isPinned }) => !isPinned && !isInstalled(name))
      .map(({ name }) => ({
        type: 'unpinned',
        text: `Each start can fetch and run a new release of ${name}. Name an exact version.`,
      }))
  }
}
