export { CallExcerpt } from './CallExcerpt'
export { PromptExcerpt, PromptLine } from './PromptExcerpt'
