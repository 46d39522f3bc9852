export { GuardList } from './GuardList'
export { GuardStatus } from './GuardStatus'
export { ProtectionSection } from './ProtectionSection'
