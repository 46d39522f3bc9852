export { AppliedPolicy } from './AppliedPolicy'
export { PolicyScreen } from './PolicyScreen'
