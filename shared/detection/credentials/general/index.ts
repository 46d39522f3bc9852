import type { GeneralRule } from '../rule'
import { ASSIGNMENT_RULE } from './assignments'
import { COMMAND_RULES } from './commands'
import { HEADER_RULES } from './headers'
import { JWT_RULE } from './jwt'
import { NETRC_RULE } from './netrc'
import { PRIVATE_KEY_RULES } from './private-keys'
import { UNNAMED_RULES } from './unnamed'
import { URL_RULES } from './urls'

export const GENERAL_RULES: GeneralRule[] = [
  ...PRIVATE_KEY_RULES,
  JWT_RULE,
  ...URL_RULES,
  ...HEADER_RULES,
  NETRC_RULE,
  ...COMMAND_RULES,
  ASSIGNMENT_RULE,
  ...UNNAMED_RULES,
]
