import type { Invocation } from '../../shell/invocations'
import { isUnknown } from '../../shell/words'
import { mayTakeValue, type FormMatch } from './verbs'

const MAX_NAMES = 8
/** Options whose value says what is aimed at. Any other option's value could be a password. */
const NAMING_OPTION =
  /^(?:-[ngah]|--?(?:[\w-]+-)?(?:ids?|names?|identifier|arn|namespace|context|bucket|app|project|profile|region|zone|queue-url|group|topic|stack|stage|env|environment|target|repo|repository|cluster|table|host|chdir|filename|selector|prefix))$/i
const WIDENING_FLAG = /^(?:-A|--all(?:-[a-z]+)?|--recursive)$/
const PLAIN_FLAG = /^(?:-[fyrRq]+|--confirm)$/
/** With these verbs and programs the thing that is named may itself be a credential. */
const NAMES_A_CREDENTIAL = /token|password|\blease|\b(?:api-?)?keys?\b|-cli\b/i

/** The word if it is a plain identifier, path or bucket address, and so is safe to store. */
export function plain(word: string): string {
  return /^(?:@|\.{0,2}\/)?\w[\w./:*+-]{0,120}(?:@\d[\w.-]*)?$|^[./*]$/.test(word) ? word : '…'
}

export function listed(names: string[], separator = ' '): string {
  const more = names.length - MAX_NAMES
  return names.slice(0, MAX_NAMES).join(separator) + (more > 0 ? ` and ${more} more` : '')
}

export function placeOf({ remote }: Invocation): string {
  if (!remote) return ''
  return /^[\w .:-]{1,100}$/.test(remote.place) ? ` in ${remote.place}` : ' on another host'
}

/** "kubectl delete namespace shop --context prod": the verbs, and whatever plainly names the target. */
export function subjectOf(program: string, args: string[], { words, rest }: FormMatch): string {
  const verbs = [program, ...words].join(' ')
  const showsOperands = !NAMES_A_CREDENTIAL.test(verbs)
  const names = args.flatMap((arg, at) => {
    const before = args[at - 1] ?? ''
    if (arg.startsWith('-')) {
      const [name = '', value = args[at + 1] ?? '-'] = arg.split(/=(.*)/s)
      if (words.includes(name)) return []
      if (WIDENING_FLAG.test(arg)) return arg
      // `-a` is a password to some programs.
      const isNaming =
        NAMING_OPTION.test(name) && (name !== '-a' || /^(?:heroku|fly)/.test(program))
      return isNaming && !value.startsWith('-') ? `${name} ${plain(value)}` : []
    }
    if (at < rest || (mayTakeValue(before) && !PLAIN_FLAG.test(before))) return []
    return showsOperands || isUnknown(arg) ? plain(arg) : []
  })
  return `${verbs} ${listed(names)}`.trim()
}
