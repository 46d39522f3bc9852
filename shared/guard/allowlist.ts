import { isInside } from '../util/paths'
import { matchesPattern } from '../util/wildcards'
import type { Allowlist, Policy } from './policy'
import { toolKind } from './tool-kinds'

export function isListed({ tools }: Allowlist, name: string): boolean {
  if (toolKind(name) === 'loader' && tools.some((pattern) => pattern.startsWith('mcp__')))
    return true
  return name !== '' && tools.some((pattern) => matchesPattern(pattern, name))
}

/** The list of the innermost project that holds `folder`, or else the global one. */
export function allowlistFor(
  policy: Policy,
  folder: string | null,
): Allowlist & { folder?: string } {
  const holders = policy.projects.filter(
    (project) => folder !== null && isInside(folder, project.folder),
  )
  return holders.sort((a, b) => b.folder.length - a.folder.length)[0] ?? policy.allowlist
}

/** `FULLSEND_TOOL_ALLOWLIST`: exact names between commas. */
export function isInFullsendList(list: string, name: string): boolean {
  return name !== '' && list.split(',').some((entry) => entry.trim() === name)
}

/** Entries as users type them. Spaces and commas inside brackets do not end one. */
export const entriesIn = (text: string) => [...new Set(text.match(/(?:\([^)\n]*\)|[^\s,])+/g))]

/** Why an entry does not do what it seems to, in sentences for the user. */
export function entryWarnings(tools: string[]): string[] {
  return tools
    .filter((entry) => /[()\s]/.test(entry))
    .map(
      (entry) =>
        `“${entry}” matches no tool. A list names whole tools, such as Bash, and cannot look at their arguments. Use a rule of your own for that.`,
    )
}
