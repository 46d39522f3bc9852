export { GuardList } from './GuardList'
export { GuardNotice } from './GuardNotice'
export { GuardStatus } from './GuardStatus'
export { ProtectionSection } from './ProtectionSection'
