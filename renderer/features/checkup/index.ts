export { CheckupScreen } from './CheckupScreen'
export { CheckupOffer, PastInterruptions } from './PastInterruptions'
