export { SetupScreen } from './SetupScreen'
export { SetupSteps } from './SetupSteps'
