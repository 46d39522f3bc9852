import type { GeneralRule } from '../rule'
import { ARGUMENT, judged, judgePassword, textBefore } from './candidates'

const GAP = String.raw`\s+(?:\d+[\u2192\t]\s*)?`
const ENTRY = new RegExp(
  String.raw`(?:machine\s+\S+${GAP}(?:login|account)\s+\S+|machine\s+\S+\.\S+|default${GAP}login\s+\S+)${GAP}$`,
)

export const NETRC_RULE: GeneralRule = {
  type: 'netrc_password',
  keywords: ['password ', 'password\t'],
  pattern: new RegExp(String.raw`(?<=[\s\u2192])password[ \t]{1,16}${ARGUMENT}`, 'y'),
  read: (match) => {
    const before = textBefore(match, 256)
    const isEntry = (before.includes('machine') || before.includes('login')) && ENTRY.test(before)
    // Anonymous FTP takes an address for a password.
    if (/login\s+anonymous\s+$/.test(before)) return null
    return isEntry ? judged(judgePassword)(match) : null
  },
  examples: {
    yes: [
      'machine api.corp.io login bob password «hunter2»',
      '     1→machine corp.io\n     2→  login bob\n     3→  password «{hex:32}»\n',
      'default login bob password "«two words»"',
    ],
    no: ['machine corp.io login bob password <token>', 'the machine asks for a password first'],
  },
}
