export { PolicySection } from './PolicySection'
