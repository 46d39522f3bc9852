// Agents' saved conversations, in the same shape whichever agent saved them. Steps are raw: mask what is shown or kept.
export { markAt } from './bytes'
export {
  findConversations,
  findConversationsAround,
  transcriptsFolder,
  type Conversation,
  type TranscriptFile,
} from './find'
export {
  firstStepOf,
  linesOf,
  START,
  type Cursor,
  type TranscriptLine,
  type TranscriptSource,
} from './lines'
export { conversationOf } from './of-agent'
