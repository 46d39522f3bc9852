export { AgentControl } from './AgentControl'
export { AgentsScreen } from './AgentsScreen'
export { HaltAll } from './HaltAll'
export { halt } from './halt-actions'
