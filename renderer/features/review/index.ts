export { AgentReview } from './AgentReview'
export { ReviewSection } from './ReviewSection'
