import type { GeneralRule } from '../rule'
import { ASSIGNMENT_RULE } from './assignments'
import { CALL_RULES } from './calls'
import { COMMAND_RULES } from './commands'
import { FILE_RULES } from './files'
import { HEADER_RULES } from './headers'
import { JWT_RULE } from './jwt'
import { NETRC_RULE } from './netrc'
import { PRIVATE_KEY_RULES } from './private-keys'
import { PROGRAM_RULES } from './programs'
import { UNNAMED_RULES } from './unnamed'
import { URL_RULES } from './urls'

export const GENERAL_RULES: GeneralRule[] = [
  ...PRIVATE_KEY_RULES,
  JWT_RULE,
  ...URL_RULES,
  ...HEADER_RULES,
  NETRC_RULE,
  ...FILE_RULES,
  ...COMMAND_RULES,
  ...PROGRAM_RULES,
  ...CALL_RULES,
  ASSIGNMENT_RULE,
  ...UNNAMED_RULES,
]
