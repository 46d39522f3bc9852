// Fills in the scripts of resources/hook. Every value is quoted for the shell that will read it.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { AGENT_KINDS, AGENT_PROFILES, AGENTS, eventsIn } from '#shared/agents/kinds'
import type { AgentKind, HookPhase } from '#shared/agents/kinds'
import { LANES, PASSED_VARIABLES } from './warm-protocol'
import { APP_FILES } from '../platform/app-files'
import type { Environment } from '../platform/places'
import { shellQuote } from '../platform/shell'
import type { Runtimes } from './runtimes'
import { BLOCKING_PHASES } from './hook-command'

export const readHookScript = (name: string) =>
  readFileSync(join(APP_FILES.resources, 'hook', name), 'utf8')

/**
 * Replaces each `{{name}}` in one pass, so that a value is never read as a template. A shell
 * script has them in single quotes, to be valid as it stands, and those are replaced too.
 */
function fill(script: string, values: Record<string, string>): string {
  return readHookScript(script).replaceAll(/('?)\{\{(\w+)\}\}\1/g, (_all, _quote, name: string) => {
    const value = values[name]
    if (value === undefined) throw new Error(`There is no value for {{${name}}} in ${script}.`)
    return value
  })
}

/** The launcher's arguments, as `AGENT EVENT`, for these agents in these phases. */
const hooksOf = (kinds: AgentKind[], ...phases: HookPhase[]) =>
  kinds.flatMap((kind) => eventsIn(kind, ...phases).map((event) => `${kind} ${event}`))

const blockingHooks = () => hooksOf(AGENT_KINDS, ...BLOCKING_PHASES)

/** The pattern of a `case` branch. With no alternatives it matches no hook. */
const anyOf = (patterns: string[]) => patterns.join(' | ') || "''"

export function launcherScript({ node, app }: Runtimes): string {
  const batching = AGENT_KINDS.filter((kind) => AGENTS[kind].hook.failureInBatch !== undefined)
  const batchesWithFailure = batching.flatMap((kind) =>
    hooksOf([kind], 'batch').map(
      (hook) => `${shellQuote(hook)}*${shellQuote(AGENTS[kind].hook.failureInBatch ?? '')}*`,
    ),
  )
  const settingsFiles = AGENT_PROFILES.map(
    ({ files }) => files.user(files.folder({}, '~'), {}, '~').hookFile,
  )
  const lanes = Object.values(LANES).map(
    ({ socket, maxCharacters }) => `${socket}=${maxCharacters}`,
  )
  return fill('perch-hook.sh', {
    node: shellQuote(node),
    app: shellQuote(app),
    settingsFiles: shellQuote([...new Set(settingsFiles)].join(', ')),
    lanes: shellQuote(lanes.join(' ')),
    passedNames: shellQuote(PASSED_VARIABLES.join(' ')),
    passedValues: PASSED_VARIABLES.map((name) => `"\${${name}+=$${name}}"`).join(' '),
    batchEvents: anyOf(hooksOf(batching, 'batch').map(shellQuote)),
    batchesWithFailure: anyOf(batchesWithFailure),
    failureEvents: anyOf(hooksOf(batching, 'failure').map(shellQuote)),
    blockingEvents: anyOf(blockingHooks().map(shellQuote)),
  })
}

/** Inside quotes only `%` is special, and a Windows path cannot hold a quote. */
const batchEscape = (text: string) => text.replaceAll('%', '%%')

/** The launcher for Windows. */
export function launcherBatch({ node, app }: Runtimes): string {
  return fill('perch-hook.cmd', {
    // chcp would swallow the event if it were given stdin.
    codePage: /[^ -~]/.test(node + app) ? 'chcp 65001 >nul <nul' : '',
    node: batchEscape(node),
    app: batchEscape(app),
    blockingEvents: blockingHooks()
      .map((hook) => `"${batchEscape(hook)}"`)
      .join(' '),
  }).replaceAll(/\r?\n/g, '\r\n')
}

/**
 * An AppImage's executable is on a mount that goes when the app does, so the hook starts the
 * image itself. Null for any other app, which can inherit these variables from a terminal.
 */
export function appImageScript(app: string, { APPIMAGE, APPDIR }: Environment): string | null {
  if (!APPIMAGE || !APPDIR || !app.startsWith(`${APPDIR}/`)) return null
  return fill('appimage.sh', { image: shellQuote(APPIMAGE) })
}

/** For an agent that loads a module. With no launcher, the module is portable. */
export function moduleScript(kind: AgentKind, module: string, launcher: string | null): string {
  const values = { agent: JSON.stringify(kind), launcher: JSON.stringify(launcher ?? '') }
  // An agent takes every file and every export for a plugin, so the client goes in whole and exports nothing.
  const client = fill('modules/guard-client.js', values).replaceAll(/^export /gm, '')
  return readHookScript(`modules/${module}`).replace(
    /^import .*'\.\/guard-client\.js'\n/,
    () => client,
  )
}
