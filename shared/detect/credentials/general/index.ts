import type { CredentialRule } from '../rule'

export const GENERAL_RULES: CredentialRule[] = []
