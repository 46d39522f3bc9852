import type { GuardHost } from '../../context'
import { codeMatches } from '../../shell/inline-code'
import { touchedPaths, type TouchedPath } from '../../touched-paths'
import { nameOf, whereOf } from '../command-forms'
import type { Risk, RiskInput } from '../risk-check'

/** A pattern for a path's place, and what a change there would do. */
export type FileForm = [place: RegExp, stake: string]

const EDITOR = /^(?:vim?|nvim|nano|emacs|ed|ex|sudoedit|patch|new-item)$/
const WRITES_IN_CODE =
  /,\s*(?:mode=)?["'](?:[wa][b+]?|>>?)["']|(?:write|append)(?:File|_text)|file_put_contents/

export function changesContent({ use, by }: TouchedPath): boolean {
  if (!by) return use === 'write'
  if (use === 'write')
    return by.writes.length > 0 || !/^(?:chmod|chown|touch|find)$/.test(by.program)
  if (use !== 'unknown') return false
  const isSudoEdit = by.program === 'sudo' && by.args[0] === '-e'
  return EDITOR.test(by.program) || isSudoEdit || codeMatches(by, WRITES_IN_CODE)
}

export const subjectOf = ({ by, place }: TouchedPath, tool: string) =>
  `${by ? nameOf(by) : tool || 'A tool'} on ${place}${whereOf(by)}`

/** People keep these in a repository of their own, and link to them from the home folder. */
const OFTEN_LINKED = ['~/.bashrc', '~/.zshrc', '~/.profile', '~/.bash_profile', '~/.gitconfig']

export function risksOfFiles(
  forms: FileForm[],
  input: RiskInput,
  host: GuardHost,
  counts = changesContent,
): Risk[] {
  const files = touchedPaths(input, host).filter((file) => file.area !== 'scratch' && counts(file))
  const seen = new Set<string>()
  return files.flatMap((file) => {
    // A copy counts as writing both its target and a file inside that target.
    if (seen.has(file.path.replace(/[\\/][^\\/]*$/, ''))) return []
    const link =
      file.area === 'elsewhere' &&
      OFTEN_LINKED.find((place) => host.resolve('/', place) === file.path)
    const stake = forms.find(
      ([pattern]) => pattern.test(file.place) || (link && pattern.test(link)),
    )?.[1]
    if (!stake) return []
    seen.add(file.path)
    return { subject: subjectOf(file, input.tool), stake }
  })
}
