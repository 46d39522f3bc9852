import { TOO_COMPLEX } from '../grantable'
import { riskCheck } from './risk-check'

export const unreadableCommand = riskCheck({
  id: TOO_COMPLEX,
  class: 'untrusted_code',
  severity: 'medium',
  response: 'ask',
  explanation: {
    title: 'Command is too large to check',
    meaning:
      'The command is longer, or nested more deeply, than Perch reads. Part of it may do anything.',
    advice: 'Read the command yourself, or have the agent split it into smaller steps.',
  },
  examples: {
    hits: ['eval eval eval eval eval eval eval eval eval ls'],
    passes: [`sudo sh -c 'eval "echo $(date)"'`],
  },
  find: ({ call: { exceeded } }) =>
    exceeded === null
      ? []
      : [{ subject: `A command that ${exceeded}`, stake: 'Perch cannot tell what it would do' }],
})
