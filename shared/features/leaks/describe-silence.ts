import type { Silence } from '#shared/detection/leaks/settings'
import { MASK } from '#shared/detection/mask'
import { ruleTitle } from '#shared/events/explain'

const NO_FINGERPRINT = 'Perch keeps no fingerprint of it, so it cannot tell such values apart.'

/** `identity.ts` makes these keys. */
function describeValue(key: string): string {
  const [rule = '', mark = '', holder, where = ''] = key.split('\n')
  const type = `“${ruleTitle(rule)}”`
  const noFile = 'that is seen without a file, as in a prompt or a command’s output'
  if (holder === undefined && mark.startsWith('in ')) {
    const place = mark.slice('in '.length)
    const within = place ? `in ${place}` : `${noFile}, in any project`
    return `Covers every ${type} whose mask shows nothing of it (${MASK}), whatever its name, ${within}. ${NO_FINGERPRINT}`
  }
  if (holder === undefined)
    return mark.includes('•')
      ? `Covers every ${type} with the mask ${mark}, under any name and in any file or project. ${NO_FINGERPRINT}`
      : `Covers this one ${type}, wherever it is seen.`

  const looks = mark === MASK ? 'of under eight characters' : `with the mask ${mark}`
  const [kind, name] = splitWord(holder)
  const [area, path] = splitWord(where)
  const project = path ? `in the project ${path}` : 'outside any project'
  const held =
    kind === 'line'
      ? `on line ${name} of ${path}`
      : `named ${name} ${area === 'file' ? `on any line of ${path}` : `${noFile}, ${project}`}`
  return `Covers every ${type} ${looks} ${held}. ${NO_FINGERPRINT}`
}

function splitWord(text: string): [first: string, rest: string] {
  const [first = '', ...rest] = text.split(' ')
  return [first, rest.join(' ')]
}

/** Exactly what a silence covers. It is worked out from the key, so it holds for stored ones too. */
export function describeSilence({ scope, key }: Silence): string {
  if (scope === 'value') return describeValue(key)
  if (scope === 'rule') return `Covers everything that is found as “${ruleTitle(key)}”, everywhere.`
  const files = key.includes('*') ? `a file whose path matches ${key}` : `${key} or a file below it`
  return `Covers every value of any type in ${files}: what a file tool reads or writes there, what a command prints of that file alone, and the lines of a search or a diff that name it.`
}
