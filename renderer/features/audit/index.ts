export { AuditTrail } from './AuditTrail'
export { VerifyButton } from './VerifyButton'
