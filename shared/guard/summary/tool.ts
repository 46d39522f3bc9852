import { isInside } from '#shared/util/paths'
import { isRecord } from '#shared/util/records'
import { patchUses } from '../file-edits'
import { isChange } from '../file-use'
import { toolDestinations } from '../network'
import { commandArgument, commonArguments, toolKind } from '../tool-kinds'
import { WRITING_TOOL } from '../call'
import type { CallSummary } from './model'
import { hostIn, isPlainPath, joinWords, OMITTED, quoted } from './parts'

const PATH_ARGUMENTS = [
  'file_path',
  'notebook_path',
  'absolute_path',
  'dir_path',
  'path',
  'paths',
  'source',
  'destination',
]
const MAX_PATHS = 50

/** This machine's files, as seen from the folder that the agent is in. */
export interface ToolDisk {
  resolve(path: string): string
  exists(path: string): boolean
}

export interface ToolCall {
  toolName: string
  input: unknown
  /** Paths inside this folder are written from there. */
  project?: string | null
}

function pathsOf({ toolName, input }: ToolCall): { path: string; isChanged: boolean }[] {
  const kind = toolKind(toolName)
  const fields = isRecord(input) ? commonArguments(input) : { command: input }
  if (kind === 'patch') {
    const patch = [commandArgument(fields)].flat().filter((text) => typeof text === 'string')
    return patchUses(patch.join('\n'), (path) => path).map((file) => ({
      path: file.path,
      isChanged: isChange(file),
    }))
  }
  const isChanged =
    kind === 'edit' || (kind === undefined && WRITING_TOOL.test(toolName.split('__').at(-1)!))
  return PATH_ARGUMENTS.flatMap((name) => fields[name])
    .filter((path) => typeof path === 'string')
    .map((path) => ({ path, isChanged }))
}

const fromProject = (path: string, project: string | null | undefined) =>
  project && project.length > 1 && isInside(path, project)
    ? path.slice(project.length + 1) || '.'
    : path

/** Any tool but a shell: its name, then its paths and hosts. */
export function summarizeTool(call: ToolCall, disk: ToolDisk | null): CallSummary {
  const { toolName, input, project } = call
  const isBuiltIn = toolKind(toolName) !== undefined
  const given = pathsOf(call)
  // An unknown tool's "path" may be anything, and so may a word with a space that is not a whole path.
  const files = given
    .slice(0, MAX_PATHS)
    .filter(
      ({ path }) =>
        isPlainPath(path) &&
        ((isBuiltIn && (!path.includes(' ') || /^(?:\/|\w:\\)/.test(path))) ||
          disk?.exists(disk.resolve(path))),
    )
  const hosts = toolDestinations(call)
    .slice(0, MAX_PATHS)
    .flatMap(({ target }) => hostIn(target) ?? [])
  const shown = new Set([...files.map(({ path }) => quoted(fromProject(path, project))), ...hosts])
  const hasArguments = isRecord(input) ? Object.keys(input).length > 0 : Boolean(input)
  const isPartial = shown.size === 0 ? hasArguments : files.length < given.length
  const places = (isChanged: boolean) =>
    files
      .filter((file) => file.isChanged === isChanged)
      .map(({ path }) => disk?.resolve(path) ?? path)
  return {
    summary: joinWords([toolName, ...shown, ...(isPartial ? [OMITTED] : [])]),
    // A search or a listing is given a folder, and reads no file in particular.
    reads: /grep|glob|search|list/i.test(toolName) ? [] : places(false),
    writes: places(true),
    hosts,
  }
}
