export { LeaksScreen } from './LeaksScreen'
export { LeaksSection } from './LeaksSection'
export { NotSensitive } from './NotSensitive'
