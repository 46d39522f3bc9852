export const historyMethods = {} as const
