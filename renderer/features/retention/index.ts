export { RetentionSection } from './RetentionSection'
