export const conversationMethods = {} as const
