export { RetentionSection } from './RetentionSection'
export { useErasure } from './use-erasure'
