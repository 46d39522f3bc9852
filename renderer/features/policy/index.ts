export { AppliedPolicy } from './AppliedPolicy'
export { PolicyScreen } from './PolicyScreen'
export { PolicySection } from './PolicySection'
export { PolicyStatus } from './PolicyStatus'
