import type { ShellCommand } from './parse'

/** The folder that the command line starts in. */
export const START_FOLDER = '${PWD}'

export interface Variable {
  /** Null when only the running shell knows it. */
  text: string | null
  /** The commands whose output it holds. */
  sources: ShellCommand[]
}

interface Binding {
  name: string
  variable: Variable
  earlier: Binding | null
}

/** What a shell remembers between commands. It never changes, so a subshell can share it. */
export interface ShellState {
  /** As it was written: it can begin with `~`, a variable or `START_FOLDER`. */
  folder: string
  previousFolder: string
  /** Where the line would go on if its last `cd` failed. Null if it would stop. */
  folderIfCdFails: string | null
  bindings: Binding | null
}

export const INITIAL_STATE: ShellState = {
  folder: START_FOLDER,
  previousFolder: '$OLDPWD',
  folderIfCdFails: null,
  bindings: null,
}

/** `A=$A$A` doubles a value, and a few dozen of those would fill the memory. */
const MAX_VALUE_LENGTH = 8192

export function lookUp({ bindings }: ShellState, name: string): Variable | undefined {
  let binding = bindings
  while (binding && binding.name !== name) binding = binding.earlier
  return binding?.variable
}

export function withVariable(state: ShellState, name: string, variable: Variable): ShellState {
  const text = (variable.text?.length ?? 0) > MAX_VALUE_LENGTH ? null : variable.text
  return { ...state, bindings: { name, variable: { ...variable, text }, earlier: state.bindings } }
}

/** After a branch that may not have run, what it assigned is unknown. */
export function withoutValuesSince(state: ShellState, before: ShellState): ShellState {
  let result = state
  for (let at = state.bindings; at && at !== before.bindings; at = at.earlier)
    if (at.variable.text !== null)
      result = withVariable(result, at.name, { ...at.variable, text: null })
  return result
}

export function joinPath(folder: string, path: string): string {
  return /^(?:[\\/~$]|[A-Za-z]:[\\/])/.test(path) ? path : `${folder}/${path}`
}

export function inFolder(state: ShellState, path: string): ShellState {
  const folder = path === '-' ? state.previousFolder : joinPath(state.folder, path)
  return {
    ...state,
    folder: folder.length > MAX_VALUE_LENGTH ? '$DEEP_FOLDER' : folder,
    previousFolder: state.folder,
    folderIfCdFails: null,
  }
}
