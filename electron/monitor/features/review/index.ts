import type { Feature } from '#electron/monitor/feature'
import { ReviewsAfterTurns } from './after-turns'
import { reviewHandlers } from './handlers'

export const reviewFeature = { handlers: reviewHandlers, task: ReviewsAfterTurns } satisfies Feature

export { planReview, runReview, type ReviewRequest } from './review'
export { askQuestions, leadingVerdict } from './review-result'
export { agreedSettings } from './settings'
