export { RulesSection } from './RulesSection'
